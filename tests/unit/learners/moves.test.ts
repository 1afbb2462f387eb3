import { randomUUID } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { newCard, reviewed } from "@/lib/learners/cards";
import { databaseFile, withFile } from "@/lib/store/sqlite-file";
import { runCommand, scratchFolder, testSettings } from "../../support/app";
import { openTestLegible } from "../../support/legible";
import { learnersOf } from "./support";

const [id, at] = [randomUUID(), "2026-01-01T00:00:00.000Z"];
const fresh = newCard().card;
const practised = reviewed(fresh, "good", new Date()).card;

/** As a lexicon that held these forms as lemmas stored them. */
const answers = [
  ["goose", false, "click"],
  ["geese", false, "click"],
  ["stride", true, "placement"],
  ["strode", false, "click"],
  ["strode", null, "click"],
  ["swum", false, "click"],
  ["swim", true, "click"],
  ["louse", true, "click"],
  ["oxen", false, "import"],
  ["lice", true, "import"],
].map(([lemma, known, source]) => ({ lemma, known, source, at }));
const words = [
  { lemma: "geese", note: "many", sentence: "Geese fly.", card: practised },
  { lemma: "goose", note: "one", sentence: "A goose swims.", card: fresh },
  { lemma: "swum", note: "泳いだ", sentence: "We have swum.", card: null },
].map((word) => ({ ...word, url: "" }));

async function oldDatabase() {
  const path = databaseFile(scratchFolder());
  copyFileSync(join(import.meta.dirname, "../operation/formats/1.db"), path);
  const stored = (time: string) => time.replace("Z", "+00:00");
  const row = (table: string, ...cells: unknown[]) =>
    `INSERT INTO ${table} VALUES (${cells.map((cell) => (typeof cell === "string" ? `'${cell}'` : `${cell}`))});`;
  const imported = ["oxen", "lice"].map((lemma) => {
    const saved = { lemma, note: "", sentence: "", url: "", card: null, dueAt: null };
    return { known: null, before: saved, after: saved };
  });
  const undo = { logLength: answers.length, words: imported, preferences: null, documents: [], visits: [] };
  const sql = [
    row("Learner", id, stored(at), "{}", answers.length),
    ...answers.map(({ lemma, known, source }, n) => row("Answer", id, n, lemma, known, source, stored(at))),
    ...words.map(({ lemma, note, sentence, card }) =>
      row("SavedWord", id, lemma, note, sentence, "", card, card && stored(JSON.parse(card).due)),
    ),
    row("Import", randomUUID(), id, "list.csv", stored(at), 2, JSON.stringify(undo)),
  ];
  await withFile(path, (file) => file.exec(sql.join("")));
  return path;
}

async function open(settings = {}) {
  const app = await openTestLegible(settings);
  onTestFinished(app.close);
  return { app, ...learnersOf(app) };
}

async function restored() {
  const settings = await testSettings();
  // The database has been opened by this release before the backup arrives.
  await runCommand(["users", "invite"], settings);
  expect(await runCommand(["restore", "--replace", await oldDatabase()], settings)).toMatchObject({
    status: 0,
  });
  return open(settings);
}

const WAYS = {
  "a data folder": async () =>
    open({ LEGIBLE_DATA_DIR: join(await oldDatabase(), ".."), DATABASE_URL: undefined }),
  "a backup": restored,
  "a JSON export": async () => {
    const opened = await open();
    const rows = words.map(({ card, ...word }) => ({ ...word, card: JSON.parse(card) }));
    await opened.take(
      id,
      JSON.stringify({ format: "legible", version: 1, preferences: {}, answers, words: rows }),
    );
    return opened;
  },
};

describe("words stored under what is now a form of another", () => {
  test.each(Object.keys(WAYS))("count for the lemma, with all that was kept, from %s", async (way) => {
    const { app, load, listOf, wordsOf } = await WAYS[way]();
    expect(await listOf(id)).toEqual([
      "goose learning one\nmany\nGeese fly.",
      "louse known",
      "ox unknown",
      "stride known",
      "swim known 泳いだ",
    ]);
    expect((await wordsOf(id)).flatMap(({ sentence }) => sentence || [])).toEqual([
      "A goose swims.",
      "We have swum.",
    ]);
    const { card, dueAt } = await app.db.savedWord.findFirst({ where: { learnerId: id, lemma: "goose" } });
    expect([JSON.parse(card), dueAt]).toEqual([JSON.parse(practised), new Date(JSON.parse(practised).due)]);
    expect((await load(id)).log).toHaveLength(answers.length);
  });

  test("leave with their import, unless the learner has another form too", async () => {
    const { undo, listOf } = await restored();
    await undo(id);
    expect(await listOf(id)).not.toContain("ox unknown");
    expect(await listOf(id)).toContain("louse known");
  });
});
