import { afterAll, expect, test } from "vitest";
import { runCommand, startApp } from "../../support/app";
import { visitor } from "../../support/visitor";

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

test("a list is imported by the column that is named, and goes out for Lute by the API and the command line", async () => {
  const learner = visitor(app.url);
  const send = async (query: string) => {
    const body = "term,translation\npřístav,harbour\nlucerna,lantern";
    const { status, text } = await learner.send(`/api/vocabulary/import?${query}`, { method: "POST", body });
    return { status, ...JSON.parse(text) };
  };
  expect(await send("column=2")).toMatchObject({ status: 403, error: { code: "no-cookie" } });
  await learner.submit("signUp", { name: "Hana", password: "a long way from the harbour" });
  expect(await send("")).toMatchObject({ status: 400, error: { code: "list-not-english" } });
  expect(await send("encoding=klingon")).toMatchObject({ status: 400, error: { code: "bad-request" } });
  expect(await send("column=2&preview=1")).toMatchObject({
    changed: 2,
    problem: null,
    tables: [{ column: 2 }],
  });
  expect(await learner.words()).toEqual([]);
  expect(await send("column=translation&unstated=known")).toEqual({ status: 200, changed: 2 });

  const { text } = await learner.send("/api/vocabulary/export?format=lute");
  expect(text).toMatch(/^language,term,translation,status\r\n.*"English","harbor","přístav[^"]*","W"/s);
  expect((await runCommand(["words", "export", "Hana", "--format", "lute"], app.settings)).stdout).toBe(
    `\ufeff${text}`,
  );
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
