import { log } from "@/lib/log";
import type { Settings } from "@/lib/settings";
import type { Postgres } from "@/lib/store/postgres";
import { STAGES, type Versions, type Wish } from "./analysis";
import type { AnalysisCache } from "./cache";
import type { Pipeline } from "./pipeline";

/** How many pages may wait for each process that analyses them. */
export const PAGES_PER_PROCESS = 300;
/** A priority is a turn in time. One full search puts its asker's next turn about this far ahead. */
const ONE_SEARCH_MS = 7000;

/** Carries wishes to a pipeline, whose progress shows in the cache. One address is in flight once. */
export type Queue = {
  /** Resolves when the work is done, or to false at once when there is no room for it. */
  submit(url: string, wish: Wish): Promise<boolean>;
  size(): number;
  /** How many pages this process has worked on, and how many it has turned away. */
  counts: { analysed: number; refused: number };
  /** Work that is cut short after this leaves no failure in the cache. */
  stop(): Promise<void>;
};

/** A command works for itself alone. On PostgreSQL, web processes and workers share their work. */
export type Role = "command" | "web" | "worker";

export type QueueParts = {
  pipeline: Pipeline;
  cache: AnalysisCache;
  versions: Versions;
  postgres: Postgres | undefined;
  role: Role;
  settings: Settings;
};

/** The second half of a queue is kept for people who have little in it, so one asker cannot fill it. */
export function hasRoom(size: number, capacity: number, { priority }: Wish): boolean {
  return size < (-priority - Date.now() > ONE_SEARCH_MS ? capacity / 2 : capacity);
}

function widen(wish: Wish, other: Wish): void {
  if (STAGES.indexOf(other.until) > STAGES.indexOf(wish.until)) wish.until = other.until;
  wish.priority = Math.max(wish.priority, other.priority);
  wish.asOf = Math.max(wish.asOf, other.asOf);
}

export function localQueue(pipeline: Pipeline, cache: AnalysisCache): Queue {
  const inFlight = new Map<string, { wish: Wish; done: Promise<boolean> }>();
  const counts = { analysed: 0, refused: 0 };
  let stopped = false;

  async function work(url: string, wish: Wish): Promise<boolean> {
    try {
      const before = await cache.get(cache.keyOf(url));
      await pipeline.run({ url, before, wish, onProgress: (analysis) => stopped || cache.set(analysis) });
      counts.analysed++;
      return !stopped;
    } catch (error) {
      log.error({ error }, "An analysis failed");
      return false;
    } finally {
      inFlight.delete(url);
    }
  }

  return {
    async submit(url, wish) {
      const job = inFlight.get(url);
      if (job) {
        widen(job.wish, wish);
        return job.done;
      }
      if (stopped || pipeline.isFull() || !hasRoom(inFlight.size, PAGES_PER_PROCESS, wish)) {
        counts.refused++;
        return false;
      }
      const own = { ...wish };
      const done = work(url, own);
      inFlight.set(url, { wish: own, done });
      return done;
    },
    size: () => inFlight.size,
    counts,
    async stop() {
      stopped = true;
    },
  };
}

export async function openQueue({ postgres, ...parts }: QueueParts): Promise<Queue> {
  const local = localQueue(parts.pipeline, parts.cache);
  if (!postgres || parts.role === "command") return local;
  return (await import("./shared/queue")).sharedQueue(postgres, local, parts);
}
