// With no hub model, so passages are matched by words. tests/integration/answer.test.ts has the model.
import { afterAll, expect, test } from "vitest";
import { runCommand, startApp } from "../../support/app";
import { startSampleWeb } from "../../support/site";

const web = await startSampleWeb();
const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
afterAll(async () => {
  web.close();
  await app.stop();
});

const search = (q, params = {}) => app.get("/api/search", { q, until: "answer", ...params });
const asked = () => web.requests.flatMap(({ query }) => query.get("q") ?? []);

test("the answer is a page's own words, and comes with no page rendered", async () => {
  const { answer, results, correction } = await search("What is inflation?");
  expect(asked()).toContain("inflation");
  expect([correction, ...results.map(({ visibility }) => visibility)].filter(Boolean)).toEqual([]);
  expect(answer.text).toMatch(/inflation/i);
  expect(answer.unknownWords).not.toContain("inflation");
  const { url, title, ...passage } = answer;
  expect(results.find((result) => result.url === url)).toMatchObject({ title, passage });
  for (const result of results.filter(({ passage }) => passage)) {
    const page = await app.get("/api/page", { url: result.url, until: "text" });
    expect(page.text).toContain(result.passage.text);
    expect(result.readability.coverage).toBe(page.readability.coverage);
  }
});

test("when nothing answers there is no answer", async () => {
  const { answer, results } = await search("gravity who painted the ceiling of the chapel in Rome");
  expect([answer, results.length]).toEqual([null, 4]);
});

test("a misspelt query that finds nothing is mended, unless asked not to be", async () => {
  expect(await search("gravety", { until: "results" })).toMatchObject({
    correction: "gravity",
    searchedFor: "gravity",
    results: { length: 4 },
  });
  expect(await search("gravety", { exact: 1 })).toMatchObject({
    correction: "gravity",
    searchedFor: null,
    results: [],
  });
  expect(await search("gravity exampel")).toMatchObject({ correction: "gravity example", searchedFor: null });
});

test("a query in another language is searched for in English", async () => {
  expect(await search("光合成")).toMatchObject({
    correction: null,
    searchedFor: "photosynthesis",
    answer: { text: expect.stringMatching(/photosynthesis/i) },
  });
});

test("the command prints the answer first", async () => {
  const { answer } = await search("inflation");
  const { stdout } = await runCommand(["search", "inflation", "--until", "answer"], {
    LEGIBLE_SEARXNG_URL: web.url,
  });
  expect(stdout.split("\n")[0]).toBe(answer.text);
});
