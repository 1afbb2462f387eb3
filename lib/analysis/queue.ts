import { log } from "@/lib/log";
import { STAGES, type Wish } from "./analysis";
import type { AnalysisCache } from "./cache";
import type { Pipeline } from "./pipeline";

/** Carries wishes to a pipeline, whose progress shows in the cache. One address is in flight once. */
export type Queue = {
  /** Resolves when the work is done, or to false at once when there is no room for it. */
  submit(url: string, wish: Wish): Promise<boolean>;
  size(): number;
};

function widen(wish: Wish, other: Wish): void {
  if (STAGES.indexOf(other.until) > STAGES.indexOf(wish.until)) wish.until = other.until;
  wish.priority = Math.max(wish.priority, other.priority);
  wish.asOf = Math.max(wish.asOf, other.asOf);
}

export function localQueue(pipeline: Pipeline, cache: AnalysisCache): Queue {
  const inFlight = new Map<string, { wish: Wish; done: Promise<boolean> }>();

  async function work(url: string, wish: Wish): Promise<boolean> {
    try {
      const before = await cache.get(cache.keyOf(url));
      await pipeline.run({ url, before, wish, onProgress: cache.set });
      return true;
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
      if (pipeline.isFull()) return false;
      const own = { ...wish };
      const done = work(url, own);
      inFlight.set(url, { wish: own, done });
      return done;
    },
    size: () => inFlight.size,
  };
}
