// PostgreSQL, shared by any number of web and worker processes.

import { createHash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { RateLimiterMemory, RateLimiterPostgres } from "rate-limiter-flexible";
import { Refusal } from "@/lib/refusal";
import { type Database, TRANSACTION_LIMITS } from "./database";
import { PrismaClient } from "./generated/postgresql/client";
import { asLimiter, type Limiters } from "./limiters";
import { migrationsAfter, shippedMigrations } from "./migrations";
import { createNotices } from "./notices";
import type { Postgres, Store } from "./store";

const CONNECTIONS = 10;
/** Any number does, as long as every Legible uses the same. */
const SET_UP_LOCK = 0x1e61b1e;

// Counters need not survive a crash, and an unlogged table spares each request a write to disk.
const OWN_TABLES = `
  CREATE TABLE IF NOT EXISTS "_format" (format integer NOT NULL);
  CREATE UNLOGGED TABLE IF NOT EXISTS "_limits" (key text PRIMARY KEY, points integer NOT NULL, expire bigint);`;

const COUNT_SERVERS = `
  SELECT count(*)::int AS all, count(*) FILTER (WHERE application_name = 'legible-analysing')::int AS analysing
  FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE 'legible-%'`;

async function migrate(client: pg.PoolClient): Promise<void> {
  const migrations = shippedMigrations("postgresql");
  await client.query(OWN_TABLES);
  const { rows } = await client.query(`SELECT max(format) AS format FROM "_format"`);
  const steps = migrationsAfter(rows[0].format ?? 0, migrations);
  if (steps.length === 0) return;
  await client.query(`${steps.join("\n")}\nINSERT INTO "_format" VALUES (${migrations.length})`);
}

function sharedLimiters(pool: pg.Pool): Limiters {
  return (name, { requests, seconds }) => {
    const pace = { keyPrefix: name, points: requests, duration: seconds };
    const limiter = new RateLimiterPostgres({
      ...pace,
      storeClient: pool,
      storeType: "pool",
      tableName: "_limits",
      tableCreated: true,
      // While PostgreSQL is away, each process counts for itself.
      insuranceLimiter: new RateLimiterMemory(pace),
    });
    const { take, rest, reset } = asLimiter(limiter);
    // Keys hold learners' addresses and the names that they typed, which the database should not keep.
    const hashed = (key: string): string => createHash("sha256").update(key).digest("base64url");
    return {
      take: (key) => take(hashed(key)),
      rest: (key, restSeconds) => rest(hashed(key), restSeconds),
      reset: (key) => reset(hashed(key)),
    };
  };
}

export async function openPostgres(connectionString: string): Promise<Store> {
  const config = {
    connectionString,
    application_name: "legible",
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  // A lost connection fails its query and is replaced. Unheard, its error event would end the process.
  const pool = new pg.Pool({ ...config, max: CONNECTIONS })
    .on("error", () => {})
    .on("connect", (client) => client.on("error", () => {}));

  const withLock: Postgres["withLock"] = async (work) => {
    const client = await pool.connect();
    try {
      await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${SET_UP_LOCK})`);
      await work(client);
      await client.query("COMMIT");
    } finally {
      // Closing the connection also rolls back what failed.
      client.release(true);
    }
  };

  await withLock(migrate).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "no-database",
      `PostgreSQL cannot be used: ${error.message || error.code}. ` +
        "Check DATABASE_URL, that the server runs, and that its user owns the database.",
    );
  });

  const adapter = new PrismaPg(pool);
  const db = new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS }) as unknown as Database;
  const notices = createNotices(pool, config);
  return {
    db,
    limiters: sharedLimiters(pool),
    postgres: {
      pool,
      notices,
      withLock,
      join: (isAnalysing) => notices.listen(isAnalysing ? "legible-analysing" : "legible-web"),
      servers: async () => (await pool.query(COUNT_SERVERS)).rows[0],
    },
    // Its files and its log are its operator's.
    scrub: async () => {},
    async close() {
      await Promise.all([notices.close(), db.$disconnect()]);
      await pool.end();
    },
  };
}
