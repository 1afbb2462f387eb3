import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { rebuildModel } from "@/lib/vocabulary/learning";
import { kindOf, lexicon } from "@/lib/vocabulary/lexicon";
import { vocabularySize } from "@/lib/vocabulary/model";
import { writeAnki, writeCsv } from "@/lib/word-lists/write";
import { openTestLegible } from "../../support/legible";

const app = await openTestLegible();
afterAll(app.close);
afterEach(() => void vi.useRealTimers());

const load = (id: string) => app.learners.load(id);
const click = async (id, lemma, known, sentence = "") =>
  app.words.click(await load(id), { lemma, known, sentence, url: "" });
const file = (text: string) => app.words.transfer.read(Buffer.from(text), "en");
const take = async (id, text, unstated = "unknown") =>
  app.words.transfer.apply(await load(id), "list", await file(text), unstated);
const undoLast = async (id) =>
  app.words.transfer.undo(await load(id), (await app.words.transfer.past(await load(id)))[0].id);
const archive = async (id) => app.words.transfer.export(await load(id), "json");
async function wordsOf(id) {
  const learner = await load(id);
  return app.words.details(learner, (await app.words.find(learner, { search: "" })).lemmas.sort());
}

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

describe("import", () => {
  const LIST = 'word,status,note\nrivers,known,\nthwart,learning,"=1+1 <b>stop</b>"\nenzyme,unknown,\n';

  test("a preview changes nothing, an import changes what it showed, and a second changes nothing", async () => {
    const id = randomUUID();
    expect((await app.words.transfer.plan(await load(id), await file(LIST), "unknown")).words).toHaveLength(
      3,
    );
    expect(await wordsOf(id)).toEqual([]);
    await take(id, LIST);
    expect((await wordsOf(id)).map(({ lemma, status }) => `${lemma} ${status}`)).toEqual([
      "enzyme unknown",
      "river known",
      "thwart learning",
    ]);
    const once = await archive(id);
    expect((await take(id, LIST)).isEmpty).toBe(true);
    expect(await archive(id)).toBe(once);
  });

  test("undo puts back what was there, but keeps later answers", async () => {
    const id = randomUUID();
    await click(id, "river", false, "The river is wide.");
    const before = await wordsOf(id);
    await take(id, LIST);
    await click(id, "enzyme", true);
    await undoLast(id);
    expect(await wordsOf(id)).toEqual([
      { lemma: "enzyme", status: "known", note: "", sentence: "", url: "", sense: null },
      ...before,
    ]);
  });

  test("an import that fails part of the way leaves nothing", async () => {
    const id = randomUUID();
    const documents = Array.from({ length: 201 }, () => ({
      id: randomUUID(),
      title: "",
      html: "",
      at: new Date(),
    }));
    const answers = [{ lemma: "river", known: true, source: "click", at: new Date() }];
    await expect(
      take(id, JSON.stringify({ ...JSON.parse(await archive(id)), answers, documents })),
    ).rejects.toThrow("at most 200");
    expect(await wordsOf(id)).toEqual([]);
  });

  test("a list of known words does not make every word known", async () => {
    const id = randomUUID();
    await take(
      id,
      lexicon()
        .lemmas.filter((lemma) => kindOf(lemma) === "word")
        .slice(0, 2000)
        .join("\n"),
      "known",
    );
    expect(app.words.size(await load(id)).estimate).toBeLessThan(6000);
  });

  test("every export imports back to the same words, and the JSON to the same state", async () => {
    const id = randomUUID();
    await click(id, "mice", false, "Two mice ran.");
    await click(id, "pigment", true);
    await click(id, "pigment", null);
    await take(id, LIST);
    await app.learners.setPreferences(id, () => ({
      firstLanguage: "ja",
      sites: [{ host: "a.org", rule: "block" }],
    }));
    await app.reader.shelf.visited(
      await load(id),
      await app.reader.shelf.addText(await load(id), "My own text."),
      "My own text.",
      0.5,
    );
    const exported = await app.words.glossed(
      await load(id),
      (await wordsOf(id)).map(({ lemma }) => lemma),
    );
    for (const text of [writeCsv(exported), writeAnki(exported), await archive(id)]) {
      const copy = randomUUID();
      await take(copy, text);
      expect(await wordsOf(copy)).toEqual(await wordsOf(id));
      expect((await take(id, text)).isEmpty).toBe(true);
      if (text.startsWith("{")) expect(await archive(copy)).toBe(text);
    }
  });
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
  expect([(await load(id)).log.length, (await wordsOf(id))[0].status]).toEqual([waits.length + 1, "known"]);
});

describe("accounts", () => {
  const visitor = (guestId = randomUUID(), more = {}) => ({ guestId, address: "here", ...more });

  test("signing up takes the guest's answers away from the guest", async () => {
    const guest = randomUUID();
    await click(guest, "river", true);
    const account = await app.accounts.signUp("Ada", "correct horse", visitor(guest));
    expect([(await wordsOf(account.learnerId)).length, (await wordsOf(guest)).length]).toEqual([1, 0]);
    await expect(app.accounts.signUp(" ADA ", "another horse", visitor())).rejects.toMatchObject({
      code: "name-taken",
    });
  });

  test("a new password ends the old sessions", async () => {
    const { learnerId, sessionEpoch } = await app.accounts.signUp("reset", "correct horse", visitor());
    const password = await app.accounts.resetPassword("reset");
    expect(await app.accounts.ofSession(learnerId, sessionEpoch)).toBeNull();
    await expect(app.accounts.signIn("reset", "correct horse", "here")).rejects.toMatchObject({
      code: "wrong-password",
    });
    expect((await app.accounts.signIn("Reset", password, "here")).learnerId).toBe(learnerId);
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
