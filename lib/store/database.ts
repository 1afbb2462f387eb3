import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { shippedPath } from "@/lib/paths";
import { Refusal } from "@/lib/refusal";
import { type Prisma, PrismaClient } from "./generated/sqlite/client";

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

const MIGRATIONS = shippedPath("prisma/migrations/sqlite");

async function migrate(adapter: PrismaLibSql): Promise<void> {
  const connection = await adapter.connect();
  try {
    const { rows } = await connection.queryRaw({ sql: "PRAGMA user_version", args: [], argTypes: [] });
    const applied = Number(rows[0]?.[0]);
    const files = (await readdir(MIGRATIONS)).sort();
    if (applied > files.length) {
      throw new Refusal("newer-database", "This database was made by a newer Legible. Upgrade to open it.");
    }
    await connection.executeScript("PRAGMA journal_mode = WAL");
    for (const [index, file] of [...files.entries()].slice(applied)) {
      const sql = await readFile(join(MIGRATIONS, file), "utf8");
      await connection.executeScript(`BEGIN IMMEDIATE; ${sql}; PRAGMA user_version = ${index + 1}; COMMIT;`);
    }
  } finally {
    await connection.dispose();
  }
}

export async function openDatabase(dataFolder: string): Promise<Database> {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  // Without the timeout, a write fails at once while another process is writing.
  const adapter = new PrismaLibSql({
    url: pathToFileURL(join(dataFolder, "legible.db")).href,
    timeout: 5000,
  });
  await migrate(adapter);
  return new PrismaClient({ adapter, transactionOptions: { maxWait: 30_000, timeout: 60_000 } });
}
