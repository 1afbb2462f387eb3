// The jobs that all processes share, in pg-boss. A job's id is its page's key, so a page is in a lane once.
import PgBoss from "pg-boss";
import { log } from "@/lib/log";
import type { Postgres } from "@/lib/store/store";
import type { JobOptions } from "../analysis";

/** Thumbnails have a lane of their own, so that they never hold up ranking. Each with its jobs' life in seconds. */
export const LANES = { ranking: 60, thumbnails: 600 };
export type Lane = keyof typeof LANES;

/** A job whose worker has not touched it for this long goes to another. */
const SILENCE_SECONDS = 8;
const ATTEMPTS = 3;

export type Job = { lane: Lane; key: string; url: string; options: JobOptions };

export const nameOf = ({ lane, key }: Pick<Job, "lane" | "key">): string => `${lane}/${key}`;

export type Jobs = {
  /** When the page is already in the lane, it only moves up to this wish's place. */
  add(job: Job): Promise<void>;
  take(lane: Lane, count: number): Promise<Job[]>;
  /** Says that these are still being worked on. pg-boss 10 has no heartbeat of its own. */
  touch(jobs: Job[]): Promise<void>;
  finish(job: Job): Promise<void>;
  handBack(job: Job): Promise<void>;
  /** Frees the jobs of dead workers, and drops those that nobody waits for any more. */
  sweep(): Promise<void>;
  /** Which of these names are still in their lanes, and how many pages wait to be ranked. */
  survey(names: string[]): Promise<{ present: string[]; size: number }>;
};

const NAME = "name || '/' || replace(id::text, '-', '')";

/** Times fit pg-boss's 32 bits in tenths of a second. The newest thumbnail goes first, as in the pipeline. */
const priorityOf = ({ lane, options }: Job): number =>
  Math.round((lane === "ranking" ? options.priority : options.asOf) / 100) % 2e9;

export async function openJobs({ pool, withLock }: Postgres): Promise<Jobs> {
  const db = { executeSql: (text: string, values: unknown[]) => pool.query(text, values) };
  // Its own upkeep would keep finished jobs, and with them the addresses of the pages that were asked for.
  const boss = new PgBoss({ db, supervise: false, schedule: false });
  boss.on("error", (error) => log.warn({ error }, "The shared queue failed"));
  await withLock(async () => {
    await boss.start();
    for (const lane of Object.keys(LANES)) await boss.createQueue(lane);
  });

  return {
    async add(job) {
      const { lane, key } = job;
      const priority = priorityOf(job);
      const added = await boss.send(lane, job, {
        id: key,
        priority,
        retryLimit: ATTEMPTS - 1,
        expireInSeconds: SILENCE_SECONDS,
        retentionSeconds: LANES[lane],
      });
      if (added) return;
      const moveUp = "UPDATE pgboss.job SET priority = $3 WHERE name = $1 AND id = $2 AND priority < $3";
      await pool.query(moveUp, [lane, key, priority]);
    },
    take: async (lane, batchSize) => (await boss.fetch<Job>(lane, { batchSize })).map(({ data }) => data),
    async touch(jobs) {
      const touch = `UPDATE pgboss.job SET started_on = now() WHERE state = 'active' AND ${NAME} = ANY($1)`;
      if (jobs.length > 0) await pool.query(touch, [jobs.map(nameOf)]);
    },
    finish: ({ lane, key }) => boss.deleteJob(lane, key),
    handBack: ({ lane, key }) => boss.fail(lane, key),
    async sweep() {
      await boss.expire();
      await pool.query(
        "DELETE FROM pgboss.job WHERE state > 'active' OR (state < 'active' AND keep_until < now())",
      );
    },
    async survey(names) {
      const { rows } = await pool.query(
        `SELECT ARRAY(SELECT ${NAME} FROM pgboss.job WHERE ${NAME} = ANY($1)) AS present,
          (SELECT count(*)::int FROM pgboss.job WHERE name = 'ranking') AS size`,
        [names],
      );
      return rows[0];
    },
  };
}
