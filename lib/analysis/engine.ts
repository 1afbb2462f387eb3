// Asks for pages to be analysed, and follows them until they are.
import { LRUCache } from "lru-cache";
import { type Analysis, failedAnalysis, type Stage, stepsLeft, type Versions, type Wish } from "./analysis";
import type { AnalysisCache } from "./cache";
import type { Queue } from "./queue";

/** Each page costs its asker this much of their place, so one person's many pages do not hold up another's few. */
const TURN_MS = 200;
const MAX_WAIT_MS = 60_000;
const MAX_WAIT_FOR_THUMBNAILS_MS = 10 * 60_000;
const MAX_SUBMISSIONS = 4;

export type Wanted = { url: string; until: Stage };

export type FollowOptions = {
  /** Who is waiting, for fairness. */
  asker: string;
  /** Takes stored analyses as they are, however old. */
  noRefresh?: boolean;
  /** Starts nothing, so that what is stored can be shown first. */
  peek?: boolean;
  signal?: AbortSignal;
};

/** A page on its way. `settled` means that it has reached the wanted stage or has a problem. */
export type Progress = { analysis: Analysis | undefined; settled: boolean };

export type Engine = {
  /** Yields the state of all the pages at once, then after changes, and ends when all are settled. */
  follow(wanted: Wanted[], options: FollowOptions): AsyncGenerator<Progress[], void>;
};

export function createEngine(cache: AnalysisCache, queue: Queue, versions: Versions): Engine {
  const lastTurns = new LRUCache<string, number>({ max: 10_000 });
  function nextPriority(asker: string): number {
    const turn = Math.max(Date.now(), lastTurns.get(asker) ?? 0) + TURN_MS;
    lastTurns.set(asker, turn);
    return -turn;
  }

  async function* follow(wanted: Wanted[], { asker, noRefresh, peek, signal }: FollowOptions) {
    const asOf = Date.now();
    const pages = wanted.map(({ url, until }) => ({
      url,
      key: cache.keyOf(url),
      wish: { until, asOf, noRefresh, priority: 0 } satisfies Wish,
      submissions: 0,
      submitted: false,
      abandoned: false,
    }));
    let wake = (): void => {};
    const changed = (): void => wake();

    async function progressOf(page: (typeof pages)[number]): Promise<Progress> {
      const stored = await cache.get(page.key);
      // Another version's output may have another shape.
      const analysis = stored?.read.version === versions.read ? stored : undefined;
      if (stepsLeft(analysis, page.wish, versions).length === 0) return { analysis, settled: true };
      if (page.abandoned) return { analysis: withBusy(page.url, analysis), settled: true };
      if (!page.submitted && !peek) {
        page.submitted = true;
        // A job that was already running may end short of this wish. It is then submitted again.
        void queue.submit(page.url, { ...page.wish, priority: nextPriority(asker) }).then((done) => {
          page.submitted = false;
          page.abandoned ||= !done || ++page.submissions >= MAX_SUBMISSIONS;
          changed();
        });
      }
      return { analysis, settled: false };
    }

    const patient = wanted.some(({ until }) => until === "thumbnails");
    const deadline = setTimeout(
      () => {
        for (const page of pages) page.abandoned = true;
        changed();
      },
      patient ? MAX_WAIT_FOR_THUMBNAILS_MS : MAX_WAIT_MS,
    ).unref();
    const listeners = pages.map(({ key }) => cache.onChange(key, changed));
    signal?.addEventListener("abort", changed);
    try {
      while (!signal?.aborted) {
        const nextChange = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const progress = await Promise.all(pages.map(progressOf));
        yield progress;
        if (peek || progress.every(({ settled }) => settled)) return;
        await nextChange;
      }
    } finally {
      clearTimeout(deadline);
      for (const stop of listeners) stop();
    }
  }

  return { follow };
}

/** Names the cause on a page that got no turn, without putting that in the cache. */
function withBusy(url: string, analysis: Analysis | undefined): Analysis {
  if (!analysis) return failedAnalysis(url, "busy", "");
  if (analysis.judge || analysis.read.problem) return analysis;
  return { ...analysis, judge: { version: "", visibility: null, heatMaps: [], problem: "busy" } };
}
