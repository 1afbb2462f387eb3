import { log } from "@/lib/log";
import type { Settings } from "@/lib/settings";
import type { Postgres } from "@/lib/store/store";
import { type JobOptions, STAGES, type Versions } from "./analysis";
import type { AnalysisCache } from "./cache";
import { PAGES_PER_PROCESS, type Pipeline } from "./pipeline";

/** A job's priority is minus the time at which it counts as queued. The largest search reaches this far ahead. */
const ONE_SEARCH_MS = 7000;

/** Carries jobs to a pipeline, whose progress shows in the cache. One address is in flight once. */
export type Queue = {
  /** Resolves when the work is done, or to false at once when there is no room for it. */
  submit(url: string, options: JobOptions): Promise<boolean>;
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

/** The second half of a queue is kept for people who have little in it, so one learner cannot fill it. */
export function hasRoom(size: number, capacity: number, { priority }: JobOptions): boolean {
  return size < (-priority - Date.now() > ONE_SEARCH_MS ? capacity / 2 : capacity);
}

function widen(options: JobOptions, other: JobOptions): void {
  if (STAGES.indexOf(other.until) > STAGES.indexOf(options.until)) options.until = other.until;
  options.priority = Math.max(options.priority, other.priority);
  options.asOf = Math.max(options.asOf, other.asOf);
}

export function localQueue(pipeline: Pipeline, cache: AnalysisCache): Queue {
  const inFlight = new Map<string, { options: JobOptions; done: Promise<boolean> }>();
  const counts = { analysed: 0, refused: 0 };
  let stopped = false;

  async function work(url: string, options: JobOptions): Promise<boolean> {
    try {
      const before = await cache.get(cache.keyOf(url));
      await pipeline.run({ url, before, options, onProgress: (analysis) => stopped || cache.set(analysis) });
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
    async submit(url, options) {
      const job = inFlight.get(url);
      if (job) {
        widen(job.options, options);
        return job.done;
      }
      if (stopped || pipeline.isFull() || !hasRoom(inFlight.size, PAGES_PER_PROCESS, options)) {
        counts.refused++;
        return false;
      }
      const own = { ...options };
      const done = work(url, own);
      inFlight.set(url, { options: own, done });
      return done;
    },
    size: () => inFlight.size,
    counts,
    async stop() {
      stopped = true;
    },
  };
}
