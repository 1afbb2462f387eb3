// Takes shared jobs, and works on them in this process.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@/lib/log";
import type { AnalysisCache } from "../cache";
import type { Queue } from "../queue";
import type { Job, Jobs, Lane } from "./jobs";

/** A page mostly waits for the network. The model behind thumbnails does one page at a time. */
const AT_ONCE: Record<Lane, number> = { ranking: Math.min(40, 12 * availableParallelism()), thumbnails: 4 };
/** Few, so that idle workers share one search's pages. */
const TAKEN_TOGETHER = 2;
const DRAIN_MS = 3000;

export type Worker = {
  /** Looks for jobs now, in one lane or in all. */
  wake(lane?: string): void;
  inHand(): Job[];
  /** Lets jobs finish for a moment, then hands the rest back. */
  stop(): Promise<void>;
};

export function createWorker(
  jobs: Jobs,
  local: Queue,
  cache: AnalysisCache,
  onDone: (job: Job) => void,
): Worker {
  const inHand = new Map<Job, Promise<void>>();
  let stopping = false;

  async function work(job: Job): Promise<void> {
    // The notice of another worker's last step may still be on its way.
    cache.refresh(job.key);
    const done = await local.submit(job.url, job.options);
    await cache.flush(job.key);
    if (!inHand.has(job)) return;
    await (done ? jobs.finish(job).then(() => onDone(job)) : jobs.handBack(job));
  }

  function wakerOf(lane: Lane): () => void {
    const room = (): number => AT_ONCE[lane] - [...inHand.keys()].filter((job) => job.lane === lane).length;
    let mayHaveJobs = false;
    let looking = false;

    async function look(): Promise<void> {
      if (looking) return;
      looking = true;
      while (mayHaveJobs && !stopping && room() > 0) {
        mayHaveJobs = false;
        for (const job of await jobs.take(lane, Math.min(TAKEN_TOGETHER, room()))) {
          mayHaveJobs = true;
          const working = work(job)
            .catch((error) => log.warn({ error }, "A finished job could not be reported"))
            .finally(() => inHand.delete(job) && look());
          inHand.set(job, working);
        }
      }
      looking = false;
    }
    return () => {
      mayHaveJobs = true;
      void look();
    };
  }
  const wakers = (Object.keys(AT_ONCE) as Lane[]).map((lane) => ({ lane, wake: wakerOf(lane) }));

  return {
    wake(only) {
      for (const { lane, wake } of wakers) if (lane === (only ?? lane)) wake();
    },
    inHand: () => [...inHand.keys()],
    async stop() {
      stopping = true;
      await Promise.race([Promise.all(inHand.values()), sleep(DRAIN_MS, null, { ref: false })]);
      const left = [...inHand.keys()];
      inHand.clear();
      await local.stop();
      await Promise.allSettled(left.map(jobs.handBack));
    },
  };
}
