// A backup is an SQLite database, whichever database it was taken from. Old ones are upgraded like any other.
import { mkdir, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "@/lib/refusal";
import { removeClosed } from "./closed-files";
import type { Database, Table, Transaction } from "./database";
import { insertRows } from "./insert";
import { connectTo } from "./sqlite";
import { databaseFile, migrateFile, pragma, snapshot, withFile } from "./sqlite-file";
import type { Store } from "./store";
import { writeWhole } from "./write-whole";

/** Every table, parents first, with how many of its rows fit in memory with ease. */
const ROWS_AT_ONCE: Record<Table, number> = {
  Setting: 10,
  DailyCount: 1000,
  Invitation: 1000,
  LibrarySource: 1000,
  LibraryPage: 100,
  Learner: 1000,
  Account: 1000,
  Session: 1000,
  Answer: 1000,
  SavedWord: 1000,
  SenseChoice: 1000,
  Import: 5,
  ImportPart: 2,
  ImportedItem: 1000,
  Visit: 1000,
  Document: 5,
  FilePiece: 5,
};
const TABLES = Object.keys(ROWS_AT_ONCE) as Table[];
const AS_LONG_AS_IT_TAKES = { timeout: 24 * 3600_000 };

type Row = Record<string, unknown>;
type Rows = (from: Transaction, table: Table) => AsyncIterable<Row[]>;

const sqliteRows: Rows = async function* (from, table) {
  const query = `SELECT rowid AS _row, * FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE[table]}`;
  for (let last: unknown = 0; ; ) {
    const rows = await from.$queryRawUnsafe<Row[]>(query, last);
    if (rows.length === 0) return;
    last = rows.at(-1)?._row;
    yield rows.map(({ _row, ...row }) => row);
  }
};

const postgresRows: Rows = async function* (from, table) {
  await from.$executeRawUnsafe(`DECLARE "all${table}" CURSOR FOR SELECT * FROM "${table}"`);
  for (;;) {
    const rows = await from.$queryRawUnsafe<Row[]>(`FETCH ${ROWS_AT_ONCE[table]} FROM "all${table}"`);
    if (rows.length === 0) return;
    yield rows;
  }
};

async function copy(rowsOf: Rows, from: Transaction, to: Transaction): Promise<void> {
  for (const table of TABLES) {
    for await (const rows of rowsOf(from, table)) {
      await insertRows(to, table, rows);
      // libSQL frees a statement's memory only between turns of the event loop.
      await new Promise(setImmediate);
    }
  }
}

async function withCopy(path: string, work: (db: Database) => Promise<void>): Promise<void> {
  await migrateFile(path);
  const db = connectTo(path);
  await work(db).finally(() => db.$disconnect());
}

/** Writes the data as it is at one moment, while servers go on changing it. */
export function backUp({ db, postgres }: Store, dataFolder: string, path: string): Promise<void> {
  const oneMoment = { ...AS_LONG_AS_IT_TAKES, isolationLevel: "RepeatableRead" as never };
  const fromPostgres = (to: Transaction): Promise<void> =>
    db.$transaction((from) => copy(postgresRows, from, to), oneMoment);
  return writeWhole(path, (partial) =>
    postgres
      ? withCopy(partial, (file) => file.$transaction(fromPostgres, AS_LONG_AS_IT_TAKES))
      : snapshot(databaseFile(dataFolder), partial),
  );
}

export async function hasData(db: Transaction): Promise<boolean> {
  const found = [db.learner.findFirst(), db.librarySource.findFirst(), db.invitation.findFirst()];
  return (await Promise.all(found)).some(Boolean);
}

export async function checkBackup(path: string): Promise<void> {
  const isSound = await withFile(path, (file) => {
    const hasTables = pragma(file, "table_info(Learner)") !== undefined;
    return hasTables && Number(pragma(file, "user_version")) > 0 && pragma(file, "integrity_check") === "ok";
  }).catch(() => false);
  if (!isSound) throw new Refusal("bad-backup", `${path} is damaged, or is not a backup of Legible.`);
}

/**
 * Makes the database the same as the backup, in one transaction.
 * `beforeChange` runs once the backup is known to be good, and may refuse.
 */
export async function restore(
  db: Database,
  dataFolder: string,
  path: string,
  beforeChange: () => Promise<void>,
): Promise<void> {
  await checkBackup(path);
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(dataFolder, "restoring-"));
  try {
    // An older backup is upgraded in a copy, so the file itself is never changed.
    await snapshot(path, databaseFile(folder));
    await withCopy(databaseFile(folder), async (backup) => {
      await beforeChange();
      await db.$transaction(async (to) => {
        for (const table of TABLES.toReversed()) await to.$executeRawUnsafe(`DELETE FROM "${table}"`);
        await copy(sqliteRows, backup, to);
      }, AS_LONG_AS_IT_TAKES);
    });
  } finally {
    await removeClosed(folder);
  }
}
