import type pg from "pg";
import type { Database } from "./database";
import type { Limiters } from "./limiters";
import type { Notices } from "./notices";

export type Postgres = {
  pool: pg.Pool;
  notices: Notices;
  /** Makes this process one of the installation's servers, which hear notices. */
  join(isAnalysing: boolean): Promise<void>;
  /** How many web processes and workers are running, and how many of them take jobs. */
  servers(): Promise<{ all: number; analysing: number }>;
  /** Runs set-up work that no other process may be doing. What it does with `client` is one transaction. */
  withLock(work: (client: pg.PoolClient) => Promise<unknown>): Promise<void>;
};

export type Store = {
  db: Database;
  limiters: Limiters;
  /** What processes that share PostgreSQL need besides the data. The embedded database has none of it. */
  postgres?: Postgres;
  /** Call it after deleting something private, so that the embedded database's files keep no copy of it. */
  scrub(): Promise<void>;
  close(): Promise<void>;
};
