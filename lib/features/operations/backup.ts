import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Refusal } from "@/lib/refusal";
import type { Settings } from "@/lib/settings";
import { backUp, checkBackup, hasData, restore } from "@/lib/store/backup";
import { releaseFiles, renameClosed } from "@/lib/store/closed-files";
import { openStore } from "@/lib/store/open";
import {
  automaticBackupPath,
  databaseFile,
  filesOf,
  isDamaged,
  isOpenElsewhere,
} from "@/lib/store/sqlite-file";
import type { Store } from "@/lib/store/store";
import { count } from "@/messages/en/format";
import { isInstalled } from "./installation";

type Options = { settings: Settings; replace?: boolean; tell(progress: string): void };

const found = (path: string): ReturnType<typeof statSync> => statSync(path, { throwIfNoEntry: false });

async function withStore(settings: Settings, work: (store: Store) => Promise<void>): Promise<void> {
  const store = await openStore(settings);
  await work(store).finally(store.close);
}

function notTheDatabase(given: string, { DATABASE_URL, dataFolder }: Settings): string {
  const [file, database] = [found(given), found(databaseFile(dataFolder))];
  if (!DATABASE_URL && file && file.ino === database?.ino && file.dev === database.dev)
    throw new Refusal("same-file", `${given} is the database itself.`);
  return resolve(given);
}

export async function backupTo(given: string, { settings, replace, tell }: Options): Promise<void> {
  const path = notTheDatabase(given, settings);
  if (!found(dirname(path))?.isDirectory())
    throw new Refusal("no-folder", `There is no folder at ${dirname(path)}.`);
  if (found(path)?.isFile() === false)
    throw new Refusal("no-file", `${path} is not a file. Name the file to write.`);
  if (found(path)?.size && !replace)
    throw new Refusal("exists", `${path} exists. Add --replace to write over it.`);
  // A scheduled job that lacks the server's settings would otherwise save empty backups for ever.
  if (!isInstalled(settings)) {
    const advice = "Set LEGIBLE_DATA_DIR or DATABASE_URL as the server has it.";
    throw new Refusal("no-database", `There is no database in ${settings.dataFolder}. ${advice}`);
  }
  await withStore(settings, (store) => backUp(store, settings.dataFolder, path));
  tell(`Saved ${path}`);
}

/** A damaged database can be neither backed up nor written over, so its files are moved as they are. */
async function setAside({ settings: { dataFolder }, replace, tell }: Options): Promise<void> {
  if (!replace)
    throw new Refusal("has-data", "This database is damaged. Add --replace to move it aside and replace it.");
  const kept = await automaticBackupPath(dataFolder, "restore-damaged");
  const to = filesOf(kept);
  // Closing a database may remove its log.
  await releaseFiles();
  // The database goes last, so that its log is never left beside a new one.
  for (const [at, file] of [...filesOf(databaseFile(dataFolder)).entries()].reverse()) {
    if (found(file)) await renameClosed(file, to[at] as string);
  }
  tell(`The database being replaced is damaged. It was moved to ${kept}`);
}

const inUse = (): Refusal =>
  new Refusal("in-use", "Legible is running on this database. Stop it and its workers, then restore.");

export async function restoreFrom(given: string, { settings, replace, tell }: Options): Promise<void> {
  const { DATABASE_URL, dataFolder } = settings;
  const path = notTheDatabase(given, settings);
  if (!found(path)?.isFile()) throw new Refusal("no-file", `There is no file at ${path}.`);
  const present = databaseFile(dataFolder);
  // A running server remembers learners, and the secret that signs their sessions.
  if (!DATABASE_URL && (await isOpenElsewhere(present))) throw inUse();
  if (!DATABASE_URL && found(present) && (await isDamaged(present))) {
    await checkBackup(path);
    await setAside({ settings, replace, tell });
  }

  if (!isInstalled(settings)) {
    await checkBackup(path);
    tell(`Making a new database in ${dataFolder}`);
  }

  await withStore(settings, async (store) => {
    const { db, postgres } = store;
    await restore(db, dataFolder, path, async () => {
      if ((await postgres?.servers())?.all) throw inUse();
      if (!(await hasData(db))) return;
      if (!replace)
        throw new Refusal(
          "has-data",
          "This database already has data. Add --replace to back it up and replace it.",
        );
      const kept = await automaticBackupPath(dataFolder, "restore");
      await backUp(store, dataFolder, kept);
      tell(`The data being replaced is saved in ${kept}`);
    });
    tell(
      `Restored ${count(await db.learner.count(), "learner")} and ${count(await db.answer.count(), "answer")}`,
    );
  });
}
