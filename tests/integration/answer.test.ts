// The answer with the real cross-encoder, in its child process.
import { afterAll, expect, test } from "vitest";
import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { startApp } from "../support/app";
import { article, json, startSite } from "../support/site";

const TEXTS = {
  Bees: `<p>Many farmers keep bees near their fields. A bee visits hundreds of flowers in a day.</p>
    <p>Bees survive the cold months by crowding together and shivering, which keeps the hive warm.</p>
    <p>Winter honey is dark. Some people do not like it in winter tea.</p>`,
  Winter:
    "<p>Winter is the coldest season of the year. The days are short, and many shops sell honey and candles made by bees.</p>",
};
const web = await startSite(
  Object.fromEntries(Object.entries(TEXTS).map(([title, body]) => [`/${title}`, article(body, title)])),
);
web.routes["/search"] = json({
  results: ["Winter", "Bees"].map((title) => ({ url: `${web.url}/${title}`, title })),
});
const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_MODELS_DIR: await hubModelsFolder() });
afterAll(async () => {
  web.close();
  await app.stop();
});

test("a question is answered by meaning, and its page comes first", async () => {
  const { answer, results } = await app.get("/api/search", {
    q: "how do bees stay alive in winter",
    until: "answer",
  });
  expect(answer.text).toContain("crowding together");
  expect(results[0].title).toBe("Bees");
});

test("shared words alone are no answer", async () => {
  expect(
    (await app.get("/api/search", { q: "how many eggs does a queen lay in winter", until: "answer" })).answer,
  ).toBeNull();
});
