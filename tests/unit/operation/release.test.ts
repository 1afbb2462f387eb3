// Data that release 0.1.0 made opens whole. formats/0.1.0/README.md says what was done to make it.
import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isPassword } from "@/lib/features/accounts/passwords";
import { databaseFile } from "@/lib/store/sqlite-file";
import { runCommand, testSettings } from "../../support/app";
import { openTestLegible } from "../../support/legible";
import { query } from "../../support/postgres";
import { learnersOf } from "../learners/support";

const DATABASE = process.env.TEST_POSTGRES ? "postgresql" : "sqlite";
const madeOn = (database: string, name: string) => join(import.meta.dirname, "formats/0.1.0", database, name);
const exportOf = (database: string) => readFileSync(madeOn(database, "export.json"), "utf8");

async function open(settings) {
  const app = await openTestLegible(settings);
  onTestFinished(app.close);
  return { app, ...learnersOf(app), pupil: (await app.db.account.findFirst())?.learnerId };
}

async function upgraded() {
  const settings = await testSettings();
  if (settings.DATABASE_URL)
    await query(settings.DATABASE_URL, readFileSync(madeOn(DATABASE, "dump.sql"), "utf8"));
  else copyFileSync(madeOn(DATABASE, "legible.db"), databaseFile(settings.LEGIBLE_DATA_DIR));
  return settings;
}

async function restored(database: string) {
  const settings = await testSettings();
  expect(await runCommand(["restore", madeOn(database, "backup.db")], settings)).toMatchObject({ status: 0 });
  return settings;
}

test.each([
  ["its own data", DATABASE, upgraded],
  ["a backup of SQLite", "sqlite", restored],
  ["a backup of PostgreSQL", "postgresql", restored],
])("%s opens whole, and its imports are undone without losing later work", async (_, database, install) => {
  const { app, pupil, exported, listOf, undo } = await open(await install(database));
  expect(JSON.parse(await exported(pupil))).toMatchObject(JSON.parse(exportOf(database)));
  expect(await isPassword("a long enough password", (await app.db.account.findFirst()).passwordHash)).toBe(
    true,
  );
  const guest = await app.db.learner.findFirst({ where: { account: null } });
  expect([await listOf(guest.id), await app.db.invitation.count()]).toEqual([["ocelot unknown"], 1]);
  expect(Math.abs(guest.seenAt - Date.now())).toBeLessThan(600_000);

  const own = [
    "brook unknown",
    "lake unknown my own note",
    "marsh learning",
    "pond learning",
    "river known",
    "stream known",
    "thwart unknown",
  ];
  await undo(pupil, -1);
  expect(await listOf(pupil)).toEqual([...own, "field known", "hill known"].sort());
  await undo(pupil);
  expect(await listOf(pupil)).toEqual(own);
});

test("its JSON export imports whole", async () => {
  const [{ take, exported }, id] = [await open({}), randomUUID()];
  await take(id, exportOf(DATABASE));
  expect(JSON.parse(await exported(id))).toMatchObject({ ...JSON.parse(exportOf(DATABASE)), account: null });
});

test("clearing history reaches the addresses in its imports", async () => {
  const { app, pupil, load } = await open(await upgraded());
  const records = async () =>
    JSON.stringify([await app.db.import.findMany(), await app.db.importedItem.findMany()]);
  expect(await records()).toContain("example.org");
  await app.reader.shelf.clearHistory(await load(pupil));
  expect(await records()).not.toContain("example.org");
});

test.runIf(DATABASE === "sqlite")(
  "an upgrade removes what it left of a deleted text, and makes the file private",
  async () => {
    const settings = await upgraded();
    const path = databaseFile(settings.LEGIBLE_DATA_DIR);
    expect(readFileSync(path).includes("deleted diary")).toBe(true);
    await (await openTestLegible(settings)).close();
    expect([readFileSync(path).includes("deleted diary"), statSync(path).mode & 0o777]).toEqual([
      false,
      0o600,
    ]);
  },
);
