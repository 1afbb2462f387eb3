import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chmodSync, statSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { Prisma } from "@/lib/store/generated/sqlite/client";
import { databaseFile, filesOf } from "@/lib/store/sqlite-file";
import { scratchFolder } from "../../support/app";
import { openTestLegible } from "../../support/legible";
import { learnersOf } from "./support";

const folder = scratchFolder();
chmodSync(folder, 0o755);
const app = await openTestLegible({ LEGIBLE_DATA_DIR: folder });
afterAll(app.close);
const { load, click, take, undo, exported, addText, visit, wordsOf } = learnersOf(app);
const files = app.store.postgres ? [] : filesOf(databaseFile(folder));

/** Whether any row holds the words, or any byte of the embedded database's files. */
async function isStored(words: string) {
  const tables = Object.keys(Prisma.ModelName).map((name) => name[0].toLowerCase() + name.slice(1));
  const rows = await Promise.all(tables.map((table) => app.db[table].findMany()));
  // Another process reads the files, as closing them here would drop this one's locks on them.
  return (
    JSON.stringify(rows).includes(words) ||
    (files.length > 0 && spawnSync(process.execPath, ["-e", FIND, words, ...files]).status === 0)
  );
}
const FIND =
  "const [, words, ...files] = process.argv; process.exit(+!files.some((file) => fs.readFileSync(file).includes(words)))";

test.runIf(files.length > 0)("only its owner can read the database, in a folder that others can", () =>
  expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]),
);

test("a deleted text is nowhere, whether it was pasted or imported", async () => {
  const [from, id] = [randomUUID(), randomUUID()];
  const target = await addText(from, `My secret diary.\n\n${"The secret diary goes on. ".repeat(2000)}`);
  await app.reader.shelf.visited(await load(from), target, "My secret diary.", 0.5);
  await take(id, await exported(from));
  for (const owner of [from, id]) {
    expect(await isStored("secret diary")).toBe(true);
    await app.reader.shelf.removeDocument(await load(owner), target.split(":")[1]);
  }
  expect(await isStored("secret diary")).toBe(false);
});

test("cleared history is nowhere, and no undo brings it back", async () => {
  const [from, id, page] = [randomUUID(), randomUUID(), "https://clinic.example/"];
  await click(from, "lake", false, "A lake.", `${page}1`);
  await visit(from, `${page}2`);
  await app.db.senseChoice.create({ data: { learnerId: from, target: `${page}3`, lemma: "a", sense: "b" } });
  await click(id, "river", false, "A river.", `${page}4`);
  await visit(id, `${page}5`);
  await take(id, await exported(from));
  await take(id, `word,status,url\nriver,known,\nsea,known,${page}6`);
  await app.learners.erase(from);
  expect(await isStored(page)).toBe(true);
  await app.reader.shelf.clearHistory(await load(id));
  expect(await isStored(page)).toBe(false);
  for (const _ of [1, 2]) await undo(id);
  expect(await wordsOf(id)).toMatchObject([
    { lemma: "river", status: "unknown", sentence: "A river.", url: "" },
  ]);
});

test("a deleted learner is nowhere", async () => {
  const id = randomUUID();
  await addText(id, "A private letter.");
  await take(id, "word,note\nriver,a private note");
  await app.learners.erase(id);
  expect(await isStored(" private ")).toBe(false);
});
