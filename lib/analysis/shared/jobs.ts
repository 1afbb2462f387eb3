// The jobs that all processes share, in pg-boss. A job's id is its page's key, so a page is in a lane once.
//
// pg-boss 10 can neither change a job nor take a heartbeat, so both replace the job with a copy. A worker's copy is
// not due for some seconds: while the worker lives it keeps putting that off, and when it dies another gets the copy.
import PQueue from "p-queue";
import type pg from "pg";
import PgBoss from "pg-boss";
import { log } from "@/lib/log";
import type { Postgres } from "@/lib/store/store";
import type { JobOptions } from "../analysis";

/** Thumbnails have a lane of their own, so that they never hold up ranking. Each with its jobs' life in seconds. */
export const LANES = { ranking: 600, thumbnails: 600 };
export type Lane = keyof typeof LANES;

/** A job whose worker has not touched it for this long goes to another. */
const SILENCE_SECONDS = 8;
const ATTEMPTS = 3;
/** PostgreSQL's code for a row that another transaction changed first. */
const CHANGED_MEANWHILE = "40001";

/** `attempts` counts the workers that have taken it. */
export type Job = { lane: Lane; key: string; url: string; options: JobOptions; attempts?: number };

export const nameOf = ({ lane, key }: Pick<Job, "lane" | "key">): string => `${lane}/${key}`;

export type Jobs = {
  /** When the page already waits in the lane, it only moves up to this job's place. */
  add(job: Job): Promise<void>;
  take(lane: Lane, count: number): Promise<Job[]>;
  /** Says that these are still being worked on. */
  touch(jobs: Job[]): Promise<void>;
  finish(job: Job): Promise<void>;
  handBack(job: Job): Promise<void>;
  /** Frees the jobs of workers that died before touching them, and drops those that nobody waits for any more. */
  sweep(): Promise<void>;
  isQueued(job: Job): Promise<boolean>;
  /** How many pages wait to be ranked, or are being ranked. */
  size(): Promise<number>;
};

/** Times fit pg-boss's 32 bits in tenths of a second. The newest thumbnail goes first, as in the pipeline. */
const priorityOf = ({ lane, options }: Job): number =>
  Math.round((lane === "ranking" ? options.priority : options.asOf) / 100) % 2e9;

const asDb = (client: pg.Pool | pg.PoolClient): PgBoss.Db => ({
  executeSql: (text, values) => client.query(text, values),
});

async function inTransaction(
  pool: pg.Pool,
  isolation: "READ COMMITTED" | "REPEATABLE READ",
  work: (db: PgBoss.Db) => Promise<void>,
): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN ISOLATION LEVEL ${isolation}`);
    await work(asDb(client));
    await client.query("COMMIT");
    client.release();
  } catch (error) {
    // Closing the connection rolls the transaction back.
    client.release(true);
    throw error;
  }
}

export async function openJobs({ pool, withLock }: Postgres): Promise<Jobs> {
  // Jobs hold the addresses of the pages that were asked for, so those that lapse are not kept in its archive.
  const boss = new PgBoss({ db: asDb(pool), supervise: false, schedule: false, deleteAfterSeconds: 1 });
  boss.on("error", (error) => log.warn({ error }, "The shared queue failed"));
  await withLock(async () => {
    await boss.start();
    for (const lane of Object.keys(LANES)) await boss.createQueue(lane);
  });

  const optionsOf = (job: Job) => ({
    id: job.key,
    priority: priorityOf(job),
    // `take` drops a job at its last attempt. One that pg-boss gave up on would keep its id in use.
    retryLimit: 100,
    expireInSeconds: SILENCE_SECONDS,
  });

  async function replace(db: PgBoss.Db, jobs: Job[], changed?: Partial<PgBoss.JobInsert>): Promise<void> {
    for (const lane of new Set(jobs.map(({ lane }) => lane))) {
      const keys = jobs.flatMap((job) => (job.lane === lane ? job.key : []));
      await boss.deleteJob(lane, keys, { db });
    }
    const copies = jobs.map((job) => ({
      ...optionsOf(job),
      name: job.lane,
      data: job,
      keepUntil: new Date(Date.now() + 1000 * LANES[job.lane]),
      ...changed,
    }));
    await boss.insert(copies, { db });
  }

  /** It fails, and changes nothing, if a worker takes the job between the look and the change. */
  const moveUp = (job: Job): Promise<void> =>
    inTransaction(pool, "REPEATABLE READ", async (db) => {
      const priority = priorityOf(job);
      const queued = await boss.getJobById<Job>(job.lane, job.key, { db, includeArchive: false });
      if (queued?.state === "created" && !queued.data.attempts && queued.priority < priority)
        await replace(db, [queued.data], { priority });
    }).catch((error) => (error.code === CHANGED_MEANWHILE ? undefined : Promise.reject(error)));

  const released = new WeakSet<Job>();
  // One change at a time, or a touch could bring back a job that has just been finished.
  const changes = new PQueue({ concurrency: 1 });
  const change = (work: (db: PgBoss.Db) => Promise<void>): Promise<void> =>
    changes.add(() => inTransaction(pool, "READ COMMITTED", work));

  return {
    async add(job) {
      const id = await boss.send(job.lane, job, { ...optionsOf(job), retentionSeconds: LANES[job.lane] });
      if (!id) await moveUp(job);
    },
    async take(lane, batchSize) {
      const jobs: Job[] = [];
      for (const { data, retryCount } of await boss.fetch<Job>(lane, { batchSize, includeMetadata: true })) {
        const attempts = (data.attempts ?? 0) + retryCount + 1;
        if (attempts <= ATTEMPTS) jobs.push({ ...data, attempts });
        // If this fails, the job lapses and is dropped when it is next taken.
        else boss.deleteJob(lane, data.key).catch(() => {});
      }
      return jobs;
    },
    async touch(jobs) {
      if (jobs.length === 0) return;
      const isHeld = (job: Job): boolean => !released.has(job);
      await change((db) => replace(db, jobs.filter(isHeld), { startAfter: `${SILENCE_SECONDS} seconds` }));
    },
    async finish(job) {
      released.add(job);
      await changes.add(() => boss.deleteJob(job.lane, job.key));
    },
    handBack(job) {
      released.add(job);
      return change((db) => replace(db, [job]));
    },
    sweep: () => boss.maintain(),
    isQueued: async ({ lane, key }) => (await boss.getJobById(lane, key)) !== null,
    size: () => boss.getQueueSize("ranking", { before: "completed" }),
  };
}
