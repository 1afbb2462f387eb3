// The data folder: whether it is the one that was meant, and whether it can be written to.
import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Refusal } from "@/lib/refusal";
import type { Settings } from "@/lib/settings";
import { removeClosed } from "@/lib/store/closed-files";
import type { Database } from "@/lib/store/database";
import { databaseFile } from "@/lib/store/sqlite-file";
import { SAVED_FILE } from "./saved-settings";

/** What a data folder may hold before it has a database. */
const EARLY_FILES = [SAVED_FILE, "builds", "cache", "dictionaries", "models", "lost+found"];

/** A mistyped `DATABASE_URL` fails by itself, but a mistyped data folder would be made. */
export const isInstalled = ({ DATABASE_URL, dataFolder }: Settings): boolean =>
  Boolean(DATABASE_URL) || existsSync(databaseFile(dataFolder));

/** It holds nobody else's files, so it was made for the purpose. */
export const isPrepared = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).every((name) => EARLY_FILES.includes(name));

/** The data folder was named, and is not there. */
export const isMistyped = ({ LEGIBLE_DATA_DIR, dataFolder }: Settings): boolean =>
  LEGIBLE_DATA_DIR !== undefined && !existsSync(dataFolder);

/** The same settings with a temporary data folder, and the way to delete that. */
export async function temporaryFolder(
  given: Settings,
): Promise<{ settings: Settings; remove(): Promise<void> }> {
  const dataFolder = await mkdtemp(join(tmpdir(), "legible-temporary-"));
  const cacheFolder = given.LEGIBLE_CACHE_DIR ? given.cacheFolder : join(dataFolder, "cache");
  return { settings: { ...given, dataFolder, cacheFolder }, remove: () => removeClosed(dataFolder) };
}

/** Whether this user may change the file or folder, or make it if it is missing. */
export function isWritable(path: string): boolean {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) return dirname(path) !== path && isWritable(dirname(path));
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export const readOnly = (path: string): Refusal =>
  new Refusal(
    "read-only",
    `This user cannot write to ${path}. Change its owner or mode, or set LEGIBLE_DATA_DIR to another folder.`,
  );

/** SQLite would open a read-only database without a word, and fail at a learner's first answer. */
export function requireWritable({ DATABASE_URL, dataFolder }: Settings): void {
  const locked = [dataFolder, databaseFile(dataFolder)].find((path) => !isWritable(path));
  if (locked && !DATABASE_URL) throw readOnly(locked);
}

/** A write that changes nothing, so a full disk allows it. A read-only database does not. */
export const tryWriting = (db: Database): Promise<unknown> =>
  db.$executeRaw`DELETE FROM "Setting" WHERE 1 = 0`;
