import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { afterAll, describe, expect, test } from "vitest";
import { holdingsOf } from "@/lib/learners/holdings";
import { createImports } from "@/lib/learners/imports";
import { listParts } from "@/lib/learners/imports/parts";
import { createLearners } from "@/lib/learners/learners";
import { kindOf, lexicon } from "@/lib/vocabulary/lexicon";
import { openTestLegible } from "../../support/legible";
import { wordNumber } from "../../support/visitor";
import { learnersOf } from "./support";

const app = await openTestLegible();
afterAll(app.close);
const { load, click, note, take, preview, undo, past, listOf, wordsOf, exported, addText, visit } =
  learnersOf(app);

const LIST = 'word,status,note\nrivers,known,\nthwart,learning,"=1+1 <b>stop</b>"\nenzyme,unknown,\n';
const PAGE = "https://example.org/page";
const at = new Date();
const archive = (lists) => JSON.stringify({ format: "legible", version: 1, preferences: {}, ...lists });
const text = (html = "") => ({ id: randomUUID(), title: "", html, at });
const longList = (count) =>
  Readable.from(
    listParts(
      Array.from({ length: count }, (_, n) => ({ lemma: wordNumber(n), status: null })),
      "learning",
    ),
  );

test("a preview changes nothing, an import changes what it showed, and a second changes nothing", async () => {
  const id = randomUUID();
  expect(await preview(id, LIST)).toMatchObject({
    changed: 3,
    byStatus: { known: { count: 1, examples: ["river"] } },
  });
  expect(await wordsOf(id)).toEqual([]);
  expect(await take(id, LIST)).toBe(3);
  expect(await listOf(id)).toEqual(["enzyme unknown", "river known", "thwart learning =1+1 <b>stop</b>"]);
  const once = await exported(id);
  expect(await preview(id, LIST)).toMatchObject({ changed: 0, unchanged: 3 });
  expect([await take(id, LIST), await exported(id)]).toEqual([0, once]);
});

test("a list in another language shows its rows, and is imported only by another column or by force", async () => {
  const [id, czech] = [randomUUID(), "term,translation\npřístav,harbour\nlucerna,lantern\nvolavka,heron"];
  expect(await preview(id, czech)).toMatchObject({
    problem: { code: "list-not-english" },
    changed: 0,
    tables: [{ rows: expect.arrayContaining([{ word: "přístav", note: "harbour" }]) }],
  });
  await expect(take(id, czech)).rejects.toThrow("not English");
  expect((await preview(id, czech, { force: true })).changed).toBe(3);
  await take(id, czech, "known", { column: ["translation"] });
  expect(await listOf(id)).toEqual(["harbor known přístav", "heron known volavka", "lantern known lucerna"]);
});

test("the mended file replaces garbled notes if asked, keeps what was learnt meanwhile, and can be undone", async () => {
  const id = randomUUID();
  const file = Buffer.from(
    "word,note,sentence\nmountain,\x8e\x52,A \x8e\x52.\nriver,\x90\xec,A river.\nlake,,",
    "latin1",
  );
  await take(id, "lake,my own note");
  await click(id, "river", false, "Met on a page.", PAGE);
  await take(id, file, "unknown", { encoding: "windows-1252" });
  await click(id, "river", true);
  const garbled = await wordsOf(id);

  const mended = { encoding: "shift_jis", keepStatuses: true };
  expect(await preview(id, file, mended)).toMatchObject({
    changed: 0,
    otherNotes: { count: 2, examples: [{ word: "mountain", yours: "ŽR", theirs: "山" }, { word: "river" }] },
  });
  expect(await take(id, file, "unknown", { ...mended, replaceNotes: true })).toBe(2);
  expect(await listOf(id)).toEqual(["lake unknown my own note", "mountain unknown 山", "river known 川"]);
  expect((await wordsOf(id)).map(({ sentence }) => sentence)).toEqual(["", "A 山.", "Met on a page."]);
  await undo(id);
  expect(await wordsOf(id)).toEqual(garbled);

  await take(id, file, "unknown", { ...mended, replaceNotes: true });
  await undo(id, 1);
  expect(await listOf(id)).toContain("mountain unknown 山");
});

test("a list of known words does not make every word known", async () => {
  const id = randomUUID();
  const words = lexicon().lemmas.filter((lemma) => kindOf(lemma) === "word");
  await take(id, words.slice(0, 2000).join("\n"), "known");
  expect(app.words.size(await load(id)).estimate).toBeLessThan(6000);
  const csv = await exported(id, "csv");
  expect([csv.split("\r\n").length, (await preview(id, csv)).unchanged]).toEqual([2002, 2000]);
});

describe("all or nothing", () => {
  const answers = [{ lemma: "river", known: true, source: "click", at }];
  test.each([
    [
      "too many texts",
      archive({ answers, documents: Array.from({ length: 201 }, () => text()) }),
      "at most 200",
    ],
    ["too long a text", archive({ answers, documents: [text("a".repeat(8_000_001))] }), "documents.0.html"],
    ["its end missing", archive({ answers, documents: [text()] }).slice(0, -2), "Legible"],
    ["a newer version", archive({ version: 2, answers: [{}] }), "newer Legible"],
    ["another format", JSON.stringify({ answers }), "format"],
  ])("an archive with %s leaves nothing", async (_, file, message) => {
    const id = randomUUID();
    await expect(take(id, file)).rejects.toThrow(message);
    expect([
      await holdingsOf(app.db, await load(id)),
      await app.db.import.count({ where: { learnerId: id } }),
    ]).toEqual([null, 0]);
  });

  /** The imports of another process, which dies after that many slices. */
  function dyingAfter(slices) {
    const learners = createLearners(app.store, () => undefined);
    const advance = (id, work) =>
      slices-- > 0 ? learners.advance(id, work) : Promise.reject(new Error("Killed"));
    return createImports(app.db, { ...learners, advance });
  }

  test("an import or an undo that is cut short is finished before its learner is seen again", async () => {
    const id = randomUUID();
    const stored = () => app.db.savedWord.count({ where: { learnerId: id } });
    await expect(dyingAfter(1).apply(await load(id), "list", longList(1200))).rejects.toThrow("Killed");
    expect(await stored()).toBe(500);
    expect([(await load(id)).log.length, await stored()]).toEqual([1200, 1200]);
    const [{ id: importId, changed }] = await past(id);
    await expect(dyingAfter(1).undo(await load(id), importId)).rejects.toThrow("Killed");
    expect([changed, await stored()]).toEqual([1200, 700]);
    expect([await wordsOf(id), await stored(), await past(id)]).toEqual([[], 0, []]);
  });

  test("an import that passes its allowance leaves nothing", async () => {
    let [id, left] = [randomUUID(), 400_000];
    async function allow(_, bytes) {
      left -= bytes;
      if (left < 0) throw new Error("Full");
    }
    const imports = createImports(
      app.db,
      createLearners(app.store, () => undefined, allow),
    );
    await expect(imports.apply(await load(id), "list", longList(2000))).rejects.toThrow("Full");
    expect([await wordsOf(id), await app.db.import.count({ where: { learnerId: id } })]).toEqual([[], 0]);
  });

  test("imports at once, from two processes, are each applied once", async () => {
    const [id, other] = [
      randomUUID(),
      createImports(
        app.db,
        createLearners(app.store, () => undefined),
      ),
    ];
    const learner = await load(id);
    const changed = await Promise.all(
      [createImports(app.db, app.learners), other].map((imports) =>
        imports.apply(learner, "list", longList(700)),
      ),
    );
    expect([changed.sort(), (await load(id)).log.length]).toEqual([[0, 700], 700]);
  });
});

describe("what was stored comes back", () => {
  test("every export gives the same words, and the JSON the same state", async () => {
    const id = randomUUID();
    await app.words.click(await load(id), {
      lemma: "mice",
      known: false,
      sentence: "Two mice ran.",
      url: PAGE,
      sense: "mouse%1:05:00::",
    });
    await click(id, "pigment", true);
    await click(id, "pigment", null);
    await take(id, LIST);
    await take(
      id,
      `word,note,sentence,url\nlake,${"n".repeat(6000)},${"A lake. ".repeat(200)},${PAGE}?${"q".repeat(3000)}`,
    );
    await app.words.study(await load(id), [{ lemma: "harbor", sentence: "", url: "" }]);
    await app.learners.setPreferences(id, () => ({
      firstLanguage: "ja",
      sites: [{ host: "a.org", rule: "block" }],
    }));
    await visit(id, await addText(id, "My own text."), 0.5);
    await app.db.senseChoice.create({
      data: { learnerId: id, target: PAGE, lemma: "give up", sense: "give_up%2:40:00::" },
    });
    const inLists = async (id) => (await wordsOf(id)).map(({ sense, ...word }) => word);
    expect((await inLists(id)).map(({ sentence }) => sentence.length)).toContain(1599);

    for (const format of ["csv", "anki", "json"]) {
      const [copy, file] = [randomUUID(), await exported(id, format)];
      await take(copy, file);
      expect(await inLists(copy)).toEqual(await inLists(id));
      expect(await preview(id, file)).toMatchObject({ changed: 0, others: 0 });
      if (format !== "json") continue;
      expect(JSON.parse(await exported(copy))).toEqual(JSON.parse(file));
      expect(app.words.size(await load(copy))).toEqual(app.words.size(await load(id)));
    }
  });

  test("a file may come in pieces, which belong to their learner alone and are not kept", async () => {
    const [learner, file] = [
      await load(randomUUID()),
      Buffer.from(archive({ documents: [text("é".repeat(99))] })),
    ];
    const { addPiece, apply } = app.words.transfer;
    const upload = await addPiece(learner, { piece: 0 }, file.subarray(0, 201));
    await expect(addPiece(await load(randomUUID()), { upload, piece: 1 }, file)).rejects.toMatchObject({
      code: "no-file",
    });
    for (const _ of [1, 2]) await addPiece(learner, { upload, piece: 1 }, file.subarray(201));
    const given = { upload, name: "legible.json", options: {} };
    await expect(apply(await load(randomUUID()), given)).rejects.toMatchObject({ code: "no-file" });
    await apply(learner, given);
    expect(JSON.parse(await exported(learner.id)).documents[0].html).toBe("é".repeat(99));
    expect(await app.db.importPart.count({ where: { importId: upload } })).toBe(0);
  });

  test("rows that a database would refuse, or that come twice, do not stop an archive", async () => {
    const [id, document] = [randomUUID(), text("a\0b")];
    const page = (target) => ({ target, title: "\ud83d", place: 0, at: "0000-01-01T00:00:00Z" });
    const long = PAGE + Array.from({ length: 200 }, () => randomUUID()).join("");
    await take(id, archive({ documents: [document, document], visits: [PAGE, PAGE, long].map(page) }));
    expect(JSON.parse(await exported(id))).toMatchObject({
      documents: [{ html: "ab" }],
      visits: [{ target: PAGE }],
    });
  });

  test("with history off, no file brings an address or turns history on", async () => {
    const [from, id] = [randomUUID(), randomUUID()];
    await click(from, "river", false, "A river.", PAGE);
    await visit(from, PAGE);
    await app.learners.setPreferences(id, () => ({ keepHistory: false }));
    await take(id, await exported(from));
    await take(id, `word,url\nlake,${PAGE}`);
    expect([await listOf(id), (await load(id)).preferences.keepHistory]).toEqual([
      ["lake unknown", "river unknown"],
      false,
    ]);
    expect(await exported(id)).not.toContain(PAGE);
  });
});

describe("merging a guest", () => {
  async function busyGuest() {
    const guest = randomUUID();
    await click(guest, "river", false, "A river.", PAGE);
    await note(guest, "river", "the guest's");
    await click(guest, "hill", true);
    await click(guest, "hill", null);
    await app.words.study(await load(guest), [{ lemma: "lake", sentence: "", url: "" }]);
    await visit(guest, await addText(guest, "My text."));
    await visit(guest, PAGE);
    await app.learners.setPreferences(guest, () => ({ firstLanguage: "ja", pickedSize: 2000 }));
    return guest;
  }
  const merge = async (guest, id) => app.accounts.merge(await load(guest), await load(id));

  test("moves all that it has, with its level and language, and loses nothing of the account's", async () => {
    const id = randomUUID();
    await take(id, "word,status\nriver,unknown");
    await note(id, "river", "the account's");
    await click(id, "hill", false);
    const guest = await busyGuest();
    expect(await holdingsOf(app.db, await load(guest))).toEqual({
      words: 2,
      notes: 1,
      texts: 1,
      history: 1,
      settings: true,
    });
    await merge(guest, id);
    await undo(id);
    expect(await listOf(id)).toEqual([
      "hill unknown",
      "lake learning",
      "river unknown the account's\nthe guest's",
    ]);
    expect(await holdingsOf(app.db, await load(id))).toMatchObject({ texts: 1, history: 1 });
    expect((await load(id)).preferences).toMatchObject({ firstLanguage: "ja", pickedSize: 2000 });
    expect([
      await holdingsOf(app.db, await load(guest)),
      await app.db.import.count({ where: { learnerId: id } }),
    ]).toEqual([null, 0]);
  });

  test("leaves the account's own level and language, and respects “history off”", async () => {
    const [id, own] = [randomUUID(), { keepHistory: false, firstLanguage: "es", pickedSize: 8000 }];
    await app.learners.setPreferences(id, () => own);
    await merge(await busyGuest(), id);
    expect(JSON.parse(await exported(id))).toMatchObject({ preferences: own, documents: [{}], visits: [{}] });
    expect(await exported(id)).not.toContain(PAGE);
  });
});
