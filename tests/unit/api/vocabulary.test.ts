import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app";

const app = await startApp();
afterAll(app.stop);

const answersOf = async (cookie = "") =>
  (await (await fetch(`${app.url}/api/vocabulary`, { headers: { cookie } })).json()).answers;

test("answers make a guest, the latest for each lemma stands, and nobody else sees them", async () => {
  const first = await app.post("/api/vocabulary/answers", {
    answers: [
      { word: "Mice", known: true },
      { word: "thwart", known: false },
    ],
  });
  const cookie = first.headers.getSetCookie()[0].split(";")[0];
  await app.post("/api/vocabulary/answers", { answers: [{ word: "mouse", known: false }] }, { cookie });
  expect(await answersOf(cookie)).toEqual(
    expect.arrayContaining([
      { word: "mouse", known: false },
      { word: "thwart", known: false },
    ]),
  );
  expect([(await answersOf(cookie)).length, await answersOf()]).toEqual([2, []]);
});

test("one bad answer stores none of them", async () => {
  const response = await app.post("/api/vocabulary/answers", {
    answers: [
      { word: "river", known: true },
      { word: "lake", known: "yes" },
    ],
  });
  expect([response.status, (await response.json()).error.message]).toEqual([
    400,
    expect.stringContaining("answers.1.known"),
  ]);
  expect(await answersOf(response.headers.getSetCookie()[0].split(";")[0])).toEqual([]);
});

test("predictions come in the order asked, for any word", async () => {
  const words = ["the", "ubiquitous", "Chloroplasts", "zorblatting", "constructor", "123", ""];
  const reply = await (
    await app.post("/api/vocabulary/predict", {
      answers: [{ word: "chloroplast", known: true }],
      words,
      firstLanguage: "ja",
    })
  ).json();
  const [the, ubiquitous, answered] = reply.words;
  expect(reply.words.map(({ word }) => word)).toEqual(words);
  expect(reply.words.every(({ probability }) => probability >= 0 && probability <= 1)).toBe(true);
  expect([the.probability > 0.98, ubiquitous.probability < the.probability, answered]).toEqual([
    true,
    true,
    { word: "Chloroplasts", lemma: "chloroplast", probability: 1 },
  ]);
  expect((await app.post("/api/vocabulary/predict", { words: Array(20_001).fill("a") })).status).toBe(400);
});
