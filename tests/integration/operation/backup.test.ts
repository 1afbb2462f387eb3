import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { restore } from "@/lib/store/backup";
import { Prisma } from "@/lib/store/generated/sqlite/client";
import { shippedMigrations } from "@/lib/store/migrations";
import { openStore } from "@/lib/store/open";
import { connectTo } from "@/lib/store/sqlite";
import { databaseFile, withFile } from "@/lib/store/sqlite-file";
import { runCommand, scratchFolder, startApp, testSettings } from "../../support/app";
import { visitor, wordNumber } from "../../support/visitor";

const formatFile = (format: number) => join(import.meta.dirname, `../../unit/operation/formats/${format}.db`);
const LATEST = formatFile(shippedMigrations("sqlite").length);

/** Every table of the schema, in an order that does not depend on the database. */
async function contentsOf(db) {
  const tables = Object.keys(Prisma.ModelName).map((name) => name[0].toLowerCase() + name.slice(1));
  const rows = await Promise.all(tables.map((table) => db[table].findMany()));
  return Object.fromEntries(
    tables.map((table, at) => [table, rows[at].map((row) => JSON.stringify(row)).sort()]),
  );
}

function copyOf(file: string, change = (bytes: Buffer) => bytes) {
  const path = join(scratchFolder(), "copy.db");
  writeFileSync(path, change(readFileSync(file)));
  return path;
}

async function changedCopy(sql: string) {
  const path = copyOf(LATEST);
  await withFile(path, (file) => file.exec(sql));
  return path;
}

test("every row of every table survives restore and backup", async () => {
  const [settings, file] = [await testSettings(), join(scratchFolder(), "it's a backup")];
  const original = await contentsOf(connectTo(LATEST));
  for (const [table, rows] of Object.entries(original)) expect(rows.length, table).toBeGreaterThan(0);
  expect(await runCommand(["restore", LATEST], settings)).toMatchObject({ status: 0, stderr: "" });
  expect(await runCommand(["backup", file], settings)).toMatchObject({ status: 0, stderr: "" });
  expect(await contentsOf(connectTo(file))).toEqual(original);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect((await runCommand(["backup", file], settings)).stderr).toContain("--replace");
});

test.each(shippedMigrations("sqlite").map((_, at) => at + 1))(
  "a backup of format %i restores, and its learner signs in",
  async (format) => {
    const settings = await testSettings({ LEGIBLE_BROWSER: "/no/browser" });
    expect((await runCommand(["restore", formatFile(format)], settings)).status).toBe(0);
    const app = await startApp(settings);
    const model = visitor(app.url);
    await model.submit("signInByPassword", { name: "Pupil", password: "a long enough password" });
    const words = await model.words().finally(app.stop);
    expect(words).toContain("thwart");
  },
);

test("a backup made during a stream of clicks is whole, and restoring waits for the server to stop", async () => {
  const app = await startApp({ LEGIBLE_BROWSER: "/no/browser" });
  const [model, file] = [visitor(app.url), join(scratchFolder(), "backup")];
  let clicks = 0;
  let backup: unknown;
  try {
    while (clicks < 5) await model.click(wordNumber(clicks++));
    void runCommand(["backup", file], app.settings).then((result) => (backup = result));
    while (!backup) expect((await model.click(wordNumber(clicks++))).ok).toBe(true);
    expect((await runCommand(["restore", file, "--replace"], app.settings)).stderr).toContain("Stop it");
  } finally {
    await app.stop();
  }
  const saved = connectTo(file);
  const answers = await saved.answer.count();
  expect(answers).toBeGreaterThanOrEqual(5);
  expect((await saved.learner.findFirst())?.answerCount).toBe(answers);

  expect((await runCommand(["restore", LATEST], app.settings)).stderr).toContain("--replace");
  expect((await runCommand(["restore", LATEST, "--replace"], app.settings)).status).toBe(0);
  const backups = join(app.settings.LEGIBLE_DATA_DIR as string, "backups");
  expect(await connectTo(join(backups, readdirSync(backups)[0])).answer.count()).toBe(clicks);
});

test.skipIf(process.env.TEST_POSTGRES).each([
  ["its header", (bytes: Buffer) => bytes.fill(7, 0, 100)],
  ["its pages", (bytes: Buffer) => bytes.fill(7, bytes.length / 2)],
])(
  "a database that is damaged in %s is moved aside and replaced, but only by a good backup",
  async (_, damage) => {
    const [folder, damaged] = [scratchFolder(), damage(readFileSync(LATEST))];
    const restoring = (...args: string[]) => runCommand(["restore", ...args], { LEGIBLE_DATA_DIR: folder });
    writeFileSync(databaseFile(folder), damaged);
    expect((await restoring(LATEST)).stderr).toMatch(/damaged.*--replace/);
    expect((await restoring(copyOf(LATEST, damage), "--replace")).stderr).toContain("not a backup");
    expect(await restoring(LATEST, "--replace")).toMatchObject({ status: 0, stderr: "" });
    expect(await contentsOf(connectTo(databaseFile(folder)))).toEqual(await contentsOf(connectTo(LATEST)));
    const [kept] = readdirSync(join(folder, "backups"));
    expect(readFileSync(join(folder, "backups", kept)).equals(damaged)).toBe(true);
  },
);

test.each([
  ["cut short", async () => copyOf(LATEST, (bytes) => bytes.subarray(0, bytes.length / 2)), /damaged/],
  ["empty", async () => copyOf(LATEST, () => Buffer.alloc(0)), /not a backup/],
  ["no database", async () => copyOf(LATEST, () => Buffer.from("word,status\n".repeat(99))), /not a backup/],
  ["from a newer release", () => changedCopy("PRAGMA user_version = 999"), /newer Legible/],
  [
    "wrong in its last table",
    () =>
      changedCopy("PRAGMA foreign_keys = OFF; DELETE FROM Answer; UPDATE Document SET learnerId = 'gone'"),
    /foreign key/i,
  ],
])("a backup that is %s changes nothing", async (_, damaged, message) => {
  const settings = readSettings(await testSettings());
  const { db, close } = await openStore(settings);
  await restore(db, settings.dataFolder, LATEST, async () => {});
  await expect(restore(db, settings.dataFolder, await damaged(), async () => {})).rejects.toThrow(message);
  expect(await contentsOf(db).finally(close)).toEqual(await contentsOf(connectTo(LATEST)));
});
