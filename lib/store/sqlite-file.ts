// Work on an SQLite file as a whole: copying it and migrating it.
import { existsSync } from "node:fs";
import { chmod, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "libsql";
import { log } from "@/lib/log";
import { migrationsAfter, shippedMigrations } from "./migrations";
import { writeWhole } from "./write-whole";

/** Long enough for another process to back up and migrate a large database. */
const LOCK_PATIENCE_MS = 10 * 60_000;

export const databaseFile = (dataFolder: string): string => join(dataFolder, "legible.db");

export const isBusy = (error: unknown): boolean =>
  /^SQLITE_BUSY/.test(`${(error as { code?: string }).code}`);

export const pragma = (file: Sqlite.Database, name: string): unknown =>
  (file.prepare(`PRAGMA ${name}`).raw().all() as unknown[][])[0]?.[0];

export async function withFile<Result>(
  path: string,
  work: (file: Sqlite.Database) => Result | Promise<Result>,
): Promise<Result> {
  const file = new Sqlite(path, { timeout: LOCK_PATIENCE_MS });
  try {
    return await work(file);
  } finally {
    if (file.inTransaction) file.exec("ROLLBACK");
    file.close();
  }
}

/** Ask before this process opens the database, or its own connection counts. */
export async function isOpenElsewhere(path: string): Promise<boolean> {
  if (!existsSync(path)) return false;
  const claim = "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
  return withFile(path, (file) => file.exec(claim)).then(() => false, isBusy);
}

export const isDamaged = (path: string): Promise<boolean> =>
  withFile(path, (file) => pragma(file, "integrity_check") !== "ok").catch(() => true);

/** Copies the database as it is at one moment, without holding up its writers. */
export function snapshot(from: string, to: string): Promise<unknown> {
  return withFile(from, (file) => file.exec(`VACUUM INTO '${to.replaceAll("'", "''")}'`));
}

/** Where to put a backup that Legible makes by itself, before a change that cannot be undone. */
export async function automaticBackupPath(dataFolder: string, before: string): Promise<string> {
  const folder = join(dataFolder, "backups");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return join(folder, `${new Date().toISOString().replaceAll(":", "-")}-before-${before}.db`);
}

/** Applies all missing migrations or none. `beforeChange` runs first, unless the database is new. */
export function migrateFile(
  path: string,
  migrations = shippedMigrations("sqlite"),
  beforeChange?: () => Promise<void>,
): Promise<void> {
  return withFile(path, async (file) => {
    const missing = (): string[] => migrationsAfter(Number(pragma(file, "user_version")), migrations);
    if (missing().length === 0) return;
    // SQLite changes a table by dropping it and making it again, which would take its children's rows with it.
    file.exec("PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE");
    // Another process may have done the work while this one waited for the lock.
    const steps = missing();
    if (steps.length === 0) return;
    if (steps.length < migrations.length) await beforeChange?.();
    file.exec(`${steps.join("\n")}\nPRAGMA user_version = ${migrations.length}; COMMIT`);
  });
}

/** The database with its log and that log's index. */
export const filesOf = (path: string): string[] => [path, `${path}-wal`, `${path}-shm`];

/** Makes the embedded database if there is none, and upgrades an older one after backing it up. */
export async function prepareFile(path: string, migrations?: string[]): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  let isUpgraded = false;
  await migrateFile(path, migrations, async () => {
    isUpgraded = true;
    const backup = await automaticBackupPath(dirname(path), "upgrade");
    await writeWhole(backup, (partial) => snapshot(path, partial));
    log.info({ backup }, "Saved a backup before upgrading the database");
  });
  // They hold the secret, and the folder may be open to others. One that is missing gets the database's mode when made.
  await Promise.allSettled(filesOf(path).map((name) => chmod(name, 0o600)));
  // Format 1 left what was deleted in the file's free pages.
  if (isUpgraded) await withFile(path, (file) => file.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"));
  await withFile(path, async (file) => {
    // SQLite does not wait for the lock that this change needs.
    for (;;) {
      try {
        return void file.exec("PRAGMA journal_mode = WAL");
      } catch (error) {
        if (!isBusy(error)) throw error;
        await sleep(20);
      }
    }
  });
}
