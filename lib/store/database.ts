import type { Prisma, PrismaClient } from "./generated/sqlite/client";

/** Both clients are generated from one schema, so SQLite's types describe PostgreSQL's too. */
export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;
export type Table = Prisma.ModelName;

export const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 60_000 };
