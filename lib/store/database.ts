import type { Prisma, PrismaClient } from "./generated/sqlite/client";
import type { Limiters } from "./limiters";
import type { Postgres } from "./postgres";

/** Both clients are generated from one schema, so SQLite's types describe PostgreSQL's too. */
export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;
export type Table = Prisma.ModelName;

export type Store = {
  db: Database;
  limiters: Limiters;
  /** What processes that share PostgreSQL need besides the data. The embedded database has none of it. */
  postgres?: Postgres;
  close(): Promise<void>;
};

export const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 60_000 };

/** Opens the database and brings it to this release's format. Only the driver that is needed is loaded. */
export async function openStore(where: { DATABASE_URL?: string; dataFolder: string }): Promise<Store> {
  return where.DATABASE_URL
    ? (await import("./postgres")).openPostgres(where.DATABASE_URL)
    : (await import("./sqlite")).openSqlite(where.dataFolder);
}
