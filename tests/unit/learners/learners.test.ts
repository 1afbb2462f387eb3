import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { shippedPath } from "@/lib/paths";
import { rebuildModel } from "@/lib/vocabulary/learning";
import { vocabularySize } from "@/lib/vocabulary/model";
import { openTestLegible } from "../../support/legible";
import { learnersOf } from "./support";

const app = await openTestLegible();
afterAll(app.close);
afterEach(() => void vi.useRealTimers());

const { load, click, take, wordsOf } = learnersOf(app);

test("answers sent at once, from any number of tabs, all count and the last stands", async () => {
  const answers = fc.array(fc.tuple(fc.constantFrom("river", "thwart", "enzyme"), fc.option(fc.boolean())), {
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(answers, async (clicks) => {
      const id = randomUUID();
      await Promise.all(clicks.map(([lemma, known]) => click(id, lemma, known).then(() => load(id))));
      const { log, model } = await load(id);
      const rebuilt = rebuildModel(log);
      expect([log.length, model.answers]).toEqual([clicks.length, rebuilt.answers]);
      expect(
        Math.abs(Math.log(vocabularySize(model).estimate / vocabularySize(rebuilt).estimate)),
      ).toBeLessThan(0.1);
    }),
    { numRuns: 15 },
  );
});

test("what many learners say of a word changes what is expected of the next", async () => {
  const predicted = () => app.words.predict({ words: ["thwart"] }).words[0].probability;
  const before = predicted();
  const easy = ["house", "water", "school", "happy", "river"].map((word) => ({ word, known: true }));
  const hard = ["obfuscate", "perfidy", "lachrymose", "sinecure"].map((word) => ({ word, known: false }));
  for (let n = 0; n < 40; n++)
    await app.words.answer(await load(randomUUID()), {
      answers: [...easy, ...hard, { word: "thwart", known: true }],
    });
  await app.crowd.refresh();
  expect(predicted()).toBeGreaterThan(before + 0.15);
});

test("reviews space out, feed the model, and count once when sent twice", async () => {
  const id = randomUUID();
  await app.words.study(await load(id), [{ lemma: "thwart", sentence: "Rain may thwart us.", url: "" }]);
  const waits: number[] = [];
  for (
    let next = await app.words.review.next(await load(id));
    next.nextAt;
    next = await app.words.review.next(await load(id))
  ) {
    vi.useFakeTimers({ toFake: ["Date"], now: next.nextAt, shouldAdvanceTime: true });
    const { word } = await app.words.review.next(await load(id));
    for (const _ of [1, 2]) await app.words.review.grade(await load(id), { ...word, grade: "good" });
    waits.push(word.waits.good ?? Infinity);
    expect((await load(id)).model.answers.get("thwart")).toBe(
      word.waits.good === null || word.waits.good >= 1440,
    );
  }
  expect(waits).toEqual(waits.toSorted((a, b) => a - b));
  expect([(await load(id)).log.length, (await wordsOf(id))[0].status]).toEqual([waits.length, "known"]);
});

test("a word that is clicked as known leaves the review, and taking the click back loses no progress", async () => {
  const id = randomUUID();
  const next = async () => (await app.words.review.next(await load(id))).word;
  await app.words.study(await load(id), [{ lemma: "thwart", sentence: "", url: "" }]);
  await app.words.review.grade(await load(id), { ...(await next()), grade: "good" });
  const due = await next();
  await click(id, "thwart", true);
  expect([await next(), (await wordsOf(id))[0].status]).toEqual([null, "known"]);
  await click(id, "thwart", false);
  expect([await next(), (await wordsOf(id))[0].status]).toEqual([due, "learning"]);
  await app.words.answer(await load(id), { answers: [{ word: "thwarted", known: true }] });
  expect(await next()).toBeNull();
});

test("studying a word keeps the sentence in which it was first met, with that sentence's sense", async () => {
  const id = randomUUID();
  const first = { lemma: "crane", sentence: "A crane flew by.", url: "", sense: "crane%1:05:00::" };
  await app.words.study(await load(id), [first]);
  await app.words.study(await load(id), [
    { ...first, sentence: "A crane lifts it.", sense: "crane%1:06:00::" },
  ]);
  expect(await wordsOf(id)).toMatchObject([first]);
});

test("adding “Before you read” puts its words in the review and changes no prediction", async () => {
  const id = randomUUID();
  const text = readFileSync(shippedPath("samples/photosynthesis-two-stages.html"));
  const target = await app.reader.shelf.addFile(await load(id), "page.html", text);
  const opened = async () => app.reader.open({ target, part: 1 }, await load(id));
  const [before, words] = [await opened(), await app.reader.keyWords(await load(id), { target, part: 1 })];
  await app.words.study(
    await load(id),
    words.map((word) => ({ ...word, url: "" })),
  );
  expect(words.length).toBeGreaterThan(10);
  const { due, waiting } = await app.words.review.next(await load(id));
  expect(due + waiting.words).toBe(words.length);
  expect((await wordsOf(id)).map(({ status }) => status)).toEqual(words.map(() => "learning"));
  expect((await opened()).probabilities).toEqual(before.probabilities);
  await app.words.setStatus(
    await load(id),
    words.map(({ lemma }) => lemma),
    "forget",
  );
  expect(await wordsOf(id)).toEqual([]);
});

describe("accounts", () => {
  const visitor = () => ({ address: "here" });

  test("a name is taken however it is written", async () => {
    await app.accounts.signUp("Ada", "correct horse", visitor());
    await expect(app.accounts.signUp(" ADA ", "another horse", visitor())).rejects.toMatchObject({
      code: "name-taken",
    });
  });

  test("a new password ends the old sessions", async () => {
    const account = await app.accounts.signUp("reset", "correct horse", visitor());
    const session = await app.accounts.sessions.start(account);
    const password = await app.accounts.resetPassword("reset");
    expect(await app.accounts.sessions.use(session)).toBeNull();
    await expect(app.accounts.signIn("reset", "correct horse", "here")).rejects.toMatchObject({
      code: "wrong-password",
    });
    expect((await app.accounts.signIn("Reset", password, "here")).learnerId).toBe(account.learnerId);
  });

  test("guessing is limited, without locking the owner out elsewhere", async () => {
    const limited = await openTestLegible({ LEGIBLE_RATE_LIMIT: "" });
    await limited.accounts.signUp("target", "correct horse", visitor());
    const guess = (password, address) =>
      limited.accounts.signIn("target", password, address).then(
        () => "in",
        ({ code }) => code,
      );
    await Promise.all(Array.from({ length: 10 }, () => guess("wrong", "there")));
    expect([await guess("correct horse", "there"), await guess("correct horse", "home")]).toEqual([
      "too-many-attempts",
      "in",
    ]);
    await limited.close();
  });

  test("deleting leaves no row", async () => {
    const { learnerId } = await app.accounts.signUp("leaver", "correct horse", visitor());
    await take(learnerId, "word,note\nriver,wide\n");
    await app.reader.shelf.visited(
      await load(learnerId),
      await app.reader.shelf.addText(await load(learnerId), "Text."),
      "Text",
      0,
    );
    await app.learners.erase(learnerId);
    for (const table of ["account", "answer", "savedWord", "import", "visit", "document"])
      expect(await app.db[table].count({ where: { learnerId } })).toBe(0);
  });
});
