import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shippedMigrations } from "@/lib/store/migrations";
import { connectTo, openSqlite } from "@/lib/store/sqlite";
import { databaseFile, pragma, prepareFile, withFile } from "@/lib/store/sqlite-file";
import { runCommand, scratchFolder } from "../../support/app";

const migrations = shippedMigrations("sqlite");
const formatOf = (path: string) => withFile(path, (file) => pragma(file, "user_version"));

function oldInstallation() {
  const folder = scratchFolder();
  copyFileSync(join(import.meta.dirname, "formats/1.db"), databaseFile(folder));
  return { folder, path: databaseFile(folder) };
}

test("both databases have the same migrations", () =>
  expect(shippedMigrations("postgresql")).toHaveLength(migrations.length));

test("an upgrade backs up first, and remaking a table keeps its children's rows", async () => {
  const { folder, path } = oldInstallation();
  const remake = `CREATE TABLE new (id TEXT PRIMARY KEY, createdAt DATETIME, preferences TEXT, answerCount INTEGER);
    INSERT INTO new SELECT id, createdAt, preferences, answerCount FROM Learner; DROP TABLE Learner; ALTER TABLE new RENAME TO Learner;`;
  await prepareFile(path, [...migrations, remake]);
  await prepareFile(path, [...migrations, remake]);
  const backups = readdirSync(join(folder, "backups")).map((name) => join(folder, "backups", name));
  expect(await Promise.all([path, ...backups].map(formatOf))).toEqual([migrations.length + 1, 1]);
  expect(await connectTo(path).answer.count()).toBeGreaterThan(0);
});

test("an upgrade that fails changes nothing", async () => {
  const { path } = oldInstallation();
  await expect(prepareFile(path, [...migrations, "DELETE FROM Answer;", "NOT SQL;"])).rejects.toThrow();
  expect(await formatOf(path)).toBe(1);
  expect(await connectTo(path).answer.count()).toBeGreaterThan(0);
});

test("a newer release's database is refused untouched", async () => {
  const { folder, path } = oldInstallation();
  await withFile(path, (file) => file.exec("PRAGMA user_version = 999"));
  const before = readFileSync(path);
  expect(await runCommand([], { LEGIBLE_DATA_DIR: folder })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("newer Legible"),
  });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("processes that start at once on an empty folder all succeed", async () => {
  const settings = { LEGIBLE_DATA_DIR: scratchFolder() };
  const results = await Promise.all([1, 2, 3].map(() => runCommand(["users", "invite"], settings)));
  for (const { status, stderr } of results) {
    expect(stderr).toMatch(/^(Legible: making a new database in .*\n)?$/);
    expect(status).toBe(0);
  }
});

test.runIf(existsSync("/proc/self/fd"))("transactions are synced, and share one connection", async () => {
  const { db, close } = await openSqlite(scratchFolder());
  const write = (name: string) => db.$transaction((tx) => tx.setting.create({ data: { name, value: "" } }));
  await write("first");
  const openFiles = readdirSync("/proc/self/fd").length;
  for (let number = 0; number < 100; number++) await write(`${number}`);
  expect(readdirSync("/proc/self/fd").length).toBeLessThanOrEqual(openFiles);
  const FULL = 2;
  expect(Number((await db.$queryRaw`PRAGMA synchronous`)[0].synchronous)).toBe(FULL);
  await close();
});

test("writing works again after a write found the database locked", async () => {
  const folder = scratchFolder();
  const { db, close } = await openSqlite(folder);
  await db.$queryRaw`PRAGMA busy_timeout = 10`;
  const write = () => db.$transaction((tx) => tx.invitation.create({ data: { code: "one", usesLeft: 1 } }));
  await withFile(databaseFile(folder), async (file) => {
    file.exec("BEGIN IMMEDIATE");
    await expect(write()).rejects.toThrow();
  });
  await write();
  expect(await connectTo(databaseFile(folder)).invitation.count()).toBe(1);
  await close();
});
