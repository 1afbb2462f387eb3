// The embedded database. libSQL syncs its log at every commit, so what was acknowledged survives a power cut.
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { type Database, TRANSACTION_LIMITS } from "./database";
import { PrismaClient } from "./generated/sqlite/client";
import { memoryLimiters } from "./limiters";
import { databaseFile, isBusy, prepareFile } from "./sqlite-file";
import type { Store } from "./store";

const ZERO_WHAT_IS_DELETED = "PRAGMA secure_delete = ON";

type Client = ReturnType<PrismaLibSql["createClient"]>;

/**
 * libSQL's client opens a connection for each transaction and leaves it to the garbage collector.
 * The adapter lets nothing else run during a transaction, so one connection is enough.
 */
class OneConnection extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql["createClient"]>[0]): Client {
    const client = super.createClient(config);
    const run = client.execute.bind(client) as (statement: unknown) => Promise<never>;
    // A script that leaves a transaction open is rolled back.
    const rollback = (): Promise<void> => client.executeMultiple("");
    let configured = run(ZERO_WHAT_IS_DELETED);
    function reconnect(): void {
      client.reconnect();
      configured = run(ZERO_WHAT_IS_DELETED);
    }
    const execute = (statement: unknown): Promise<never> =>
      configured
        .then(() => run(statement))
        .catch(async (error) => {
          // A statement that found the database locked stays open, and would block every later commit.
          if (isBusy(error)) await rollback().finally(reconnect);
          throw error;
        });
    const commit = (): Promise<unknown> => execute("COMMIT").finally(rollback);
    return Object.assign(client, {
      execute,
      transaction: () => execute("BEGIN").then(() => ({ execute, commit, rollback })),
    });
  }
}

export function connectTo(path: string): Database {
  // Without the timeout, a write fails at once while another process is writing.
  const adapter = new OneConnection({ url: pathToFileURL(path).href, timeout: 5000 });
  return new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS });
}

export async function openSqlite(dataFolder: string): Promise<Store> {
  const path = databaseFile(dataFolder);
  await prepareFile(path);
  const db = connectTo(path);
  // The log holds pages as they were before a deletion. On a full disk it cannot be emptied, and still holds everything.
  const emptyLog = async (): Promise<void> =>
    void (await db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`.catch(() => {}));
  return {
    db,
    scrub: emptyLog,
    limiters: memoryLimiters,
    async close() {
      // So that the one file of a stopped server holds everything. On a full disk, the log beside it still does.
      await db.$queryRaw`PRAGMA wal_checkpoint`.catch(() => {});
      await db.$disconnect();
    },
  };
}
