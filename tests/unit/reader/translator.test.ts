import { json as bodyOf } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { createTranslator } from "@/lib/features/reader/translator";
import { readSettings } from "@/lib/settings";
import { serviceClient } from "@/lib/web/web";
import { json, startSite } from "../../support/site";

const server = await startSite();
afterAll(server.close);
const settings = readSettings({
  LEGIBLE_OFFLINE: "1",
  LEGIBLE_LIBRETRANSLATE_URL: server.url,
  LEGIBLE_LIBRETRANSLATE_KEY: "k",
});
const translator = createTranslator({ settings, web: { services: serviceClient(settings) } }, 500);
const learner = { preferences: { glossLanguage: "en", firstLanguage: "pt-BR" }, locale: "en" };
const translate = () => translator.translate(learner, { sentence: "Cats <b>purr</b>." });

test("a sentence goes as text, into the learner's first language", async () => {
  let sent: unknown;
  server.routes["/translate"] = async (response, request, url) => {
    sent = await bodyOf(request);
    json({ translatedText: "Gatos ronronam." })(response, request, url);
  };
  expect(await translate()).toEqual({ text: "Gatos ronronam." });
  expect(sent).toEqual({ q: "Cats <b>purr</b>.", source: "en", target: "pt", format: "text", api_key: "k" });
});

test.each([
  ["language", json({ error: "pt is not supported" }, 400)],
  ["key", json({ error: "Please contact the server operator to get an API key" }, 400)],
  ["key", json({ error: "Invalid API key" }, 403)],
  ["busy", json({ error: "Slowdown" }, 429)],
  ["server", json({ error: "Cannot translate text" }, 500)],
  ["server", "<h1>A school's sign-in page</h1>"],
  ["server", (response) => response.destroy()],
  ["slow", () => {}],
])("a server that fails is named: %s", async (problem, route) => {
  server.routes["/translate"] = route;
  expect(await translate()).toEqual({ problem });
});

test("with no language but English, nothing is offered or sent", async () => {
  const english = { preferences: {}, locale: "en" };
  expect(translator.offerFor(english).language).toBeNull();
  await expect(translator.translate(english, { sentence: "Hello." })).rejects.toMatchObject({ status: 404 });
});
