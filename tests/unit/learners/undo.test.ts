import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { createImports } from "@/lib/learners/imports";
import { listParts } from "@/lib/learners/imports/parts";
import { openTestLegible } from "../../support/legible";
import { learnersOf } from "./support";

const app = await openTestLegible();
afterAll(app.close);
const { load, click, mark, note, take, undo, past, listOf, wordsOf, exported, addText, visit } =
  learnersOf(app);

test("a status and a note given since the import stay", async () => {
  const id = randomUUID();
  await click(id, "hill", true);
  await take(id, "river\nlake\nsea\nhill");
  await mark(id, "river", "known");
  await note(id, "lake", "mine");
  await note(id, "hill", "mine too");
  await undo(id);
  expect(await listOf(id)).toEqual(["hill known mine too", "lake unknown mine", "river known"]);
});

test.each(["known", "unknown"])(
  "undoing the first of two imports leaves the second's word, %s",
  async (status) => {
    const id = randomUUID();
    await take(id, "word,status,note\nriver,unknown,first\nlake,unknown,");
    await take(id, `word,status,note\nriver,${status},second`);
    await undo(id, -1);
    expect(await listOf(id)).toEqual([`river ${status} second`]);
    await undo(id);
    expect(await listOf(id)).toEqual([]);
  },
);

test("undoing an archive takes back its texts, history and settings, but for those changed since", async () => {
  const [from, id] = [randomUUID(), randomUUID()];
  await click(id, "river", false, "The river is wide.");
  const [before, size] = [await wordsOf(id), app.words.size(await load(id))];
  for (const lemma of ["river", "perfidy"]) await click(from, lemma, true, "Another sentence.");
  await visit(from, await addText(from, "My text."), 0.5);
  for (const page of ["a", "b"]) await visit(from, `https://example.org/${page}`);
  await app.learners.setPreferences(from, () => ({ locale: "ja", wordsWeight: 2 }));

  await take(id, await exported(from));
  await visit(id, "https://example.org/b", 0.7);
  await app.learners.setPreferences(id, () => ({ wordsWeight: 0.5 }));
  await undo(id);
  expect([await wordsOf(id), app.words.size(await load(id))]).toEqual([before, size]);
  expect(JSON.parse(await exported(id))).toMatchObject({
    documents: [],
    visits: [{ target: "https://example.org/b", place: 0.7 }],
    preferences: { locale: null, wordsWeight: 0.5 },
  });
  await take(id, await exported(from));
  expect(await listOf(id)).toEqual(["perfidy known", "river known"]);
});

test("a text that two archives brought goes with the last of them", async () => {
  const [from, id] = [randomUUID(), randomUUID()];
  await addText(from, "My text.");
  for (const _ of [1, 2]) await take(id, await exported(from));
  for (const left of [1, 0]) {
    await undo(id, -1);
    expect(await app.reader.shelf.documents(await load(id))).toHaveLength(left);
  }
});

test("the last ten imports can be undone, and nothing is kept of older ones", async () => {
  const id = randomUUID();
  for (let round = 0; round < 12; round++) await take(id, "river");
  expect(await past(id)).toHaveLength(10);
  expect(await app.db.importedItem.count({ where: { import: { learnerId: id } } })).toBe(10);
});

test("in any order of imports, edits, clicks, reviews and undos, the words are as if the undone imports had never come", async () => {
  const LEMMAS = ["lake", "river"];
  const [lemma, status] = [fc.constantFrom(...LEMMAS), fc.constantFrom("known", "learning", "unknown")];
  const words = fc.uniqueArray(fc.record({ lemma, status, noted: fc.boolean() }), {
    minLength: 1,
    selector: (word) => word.lemma,
  });
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.record({ words }) },
    { weight: 3, arbitrary: fc.record({ undo: fc.nat() }) },
    fc.record({ lemma, click: fc.option(fc.boolean()) }),
    fc.record({ lemma, mark: fc.oneof(status, fc.constant("forget")) }),
    fc.record({ lemma, note: fc.boolean() }),
    fc.record({ grade: fc.constantFrom("again", "easy") }),
  );

  /** What the history says of a word: imports set its status and fill an empty note, and the learner sets either. */
  function expected(history, lemma) {
    const word = { status: undefined, note: "", isNotedSince: false };
    for (const { entries = [], undone, ...own } of history) {
      const entry = !undone && entries.find((entry) => entry.lemma === lemma);
      if (entry) Object.assign(word, { status: entry.status, note: word.note || entry.note });
      if (own.lemma === lemma) Object.assign(word, own.change);
    }
    return word;
  }

  const imports = createImports(app.db, app.learners);
  const holds = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
    const [id, history] = [randomUUID(), []];
    const actual = async (lemma) => (await wordsOf(id)).find((word) => word.lemma === lemma);
    const answered = async (lemma, more = {}) =>
      history.push({
        lemma,
        change: { status: (await actual(lemma))?.status, isNotedSince: false, ...more },
      });

    for (const [at, step] of [...steps, { undo: 0 }, { undo: 0 }].entries()) {
      const live = history.filter(({ entries, undone }) => entries && !undone).reverse();
      if (step.words) {
        const entries = step.words.map(({ noted, ...word }) => ({
          ...word,
          note: noted ? `file ${at}` : "",
        }));
        await imports.apply(await load(id), "list", Readable.from(listParts(entries, "unknown")));
        history.push({ entries });
      } else if ("undo" in step && live.length > 0) {
        await undo(id, (step.undo % live.length) - 1);
        live.at((step.undo % live.length) - 1).undone = true;
      } else if ("click" in step) {
        await click(id, step.lemma, step.click);
        await answered(step.lemma);
      } else if (step.mark && (await actual(step.lemma))) {
        await mark(id, step.lemma, step.mark);
        await answered(step.lemma, step.mark === "forget" && { note: "" });
      } else if ("note" in step && (await actual(step.lemma))) {
        const text = step.note ? `mine ${at}` : "";
        await note(id, step.lemma, text);
        history.push({ lemma: step.lemma, change: { note: text, isNotedSince: true } });
      } else if (step.grade) {
        const { word } = await app.words.review.next(await load(id));
        if (word) await app.words.review.grade(await load(id), { ...word, grade: step.grade });
        if (word) await answered(word.lemma);
      }

      for (const lemma of LEMMAS) {
        const [{ status, note, isNotedSince }, word] = [expected(history, lemma), await actual(lemma)];
        // A word that only an undone import listed stays for the sake of the learner's note.
        if (status === undefined && isNotedSince) expect(word?.note ?? "").toBe(note);
        else expect(word && [word.status, word.note]).toEqual(status && [status, note]);
      }
    }
  });
  await fc.assert(holds, { numRuns: 25 });
});
