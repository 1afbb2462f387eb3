// Asks for pages to be analysed, and follows them until they are.
import { LRUCache } from "lru-cache";
import { isPutOff } from "@/lib/web/failure";
import {
  type Analysis,
  failedAnalysis,
  type JobOptions,
  type Stage,
  stepsLeft,
  type Versions,
} from "./analysis";
import type { AnalysisCache } from "./cache";
import type { Queue } from "./queue";

/** Fair queueing: a learner's pages are queued as if they had arrived this far apart, so another's get in between. */
const TURN_MS = 200;
/** Pages wait their turn for as long as any page is making progress, up to a limit. */
const STALLED_MS = 60_000;
const MAX_WAIT_MS = 10 * 60_000;
const MAX_SUBMISSIONS = 4;

export type Wanted = { url: string; until: Stage };

export type FollowOptions = {
  /** Who is waiting, for fairness. */
  learnerId: string;
  /** Takes stored analyses as they are, however old. */
  noRefresh?: boolean;
  /** Until this resolves, pages are only read, which leaves the cores to the answer. */
  textFirst?: Promise<unknown>;
  signal?: AbortSignal;
};

/** A page on its way. `settled` means that it has reached the wanted stage or has a problem. */
export type Progress = { analysis: Analysis | undefined; settled: boolean };

export type Engine = {
  /** What is stored of the pages now. Starts nothing. */
  peek(wanted: Wanted[], noRefresh?: boolean): Promise<Progress[]>;
  /** Yields the state of all the pages at once, then after changes, and ends when all are settled. */
  follow(wanted: Wanted[], options: FollowOptions): AsyncGenerator<Progress[], void>;
};

export function createEngine(cache: AnalysisCache, queue: Queue, versions: Versions): Engine {
  const lastTurns = new LRUCache<string, number>({ max: 10_000 });
  let lastProgress = 0;

  function nextPriority(learnerId: string): number {
    const turn = Math.max(Date.now(), lastTurns.get(learnerId) ?? 0) + TURN_MS;
    lastTurns.set(learnerId, turn);
    return -turn;
  }

  async function stored(key: string, options: JobOptions): Promise<Progress> {
    const found = await cache.get(key);
    // Another version's output may have another shape.
    const analysis = found?.extract.version === versions.extract ? found : undefined;
    const { problem = null, retryAt = Infinity } = analysis?.extract ?? {};
    // That it was put off for somebody else is no news of the page.
    if (isPutOff(problem) && retryAt <= options.asOf && !options.noRefresh)
      return { analysis: undefined, settled: options.until === "results" };
    return { analysis, settled: stepsLeft(analysis, options, versions).length === 0 };
  }

  const peek = (wanted: Wanted[], noRefresh?: boolean): Promise<Progress[]> =>
    Promise.all(
      wanted.map(({ url, until }) =>
        stored(cache.keyOf(url), { until, asOf: Date.now(), noRefresh, priority: 0 }),
      ),
    );

  async function* follow(wanted: Wanted[], { learnerId, noRefresh, textFirst, signal }: FollowOptions) {
    const asOf = Date.now();
    const pages = wanted.map(({ url, until }) => ({
      url,
      key: cache.keyOf(url),
      options: { until, asOf, noRefresh, priority: 0 } satisfies JobOptions,
      priority: undefined as number | undefined,
      // Until the page changes, the cache is not asked again: it would look on disk for one that has not come.
      stored: undefined as Promise<Progress> | undefined,
      submissions: 0,
      submitted: false,
      abandoned: false,
    }));
    let wake = (): void => {};
    const changed = (): void => wake();
    let isTextOnly = textFirst !== undefined;
    void textFirst?.then(() => {
      isTextOnly = false;
      // Jobs that are still in the queue are widened, and keep their places.
      for (const page of pages) page.submitted = false;
      changed();
    });

    async function progressOf(page: (typeof pages)[number]): Promise<Progress> {
      page.stored ??= stored(page.key, page.options);
      const { analysis, settled } = await page.stored;
      if (settled) return { analysis, settled };
      if (page.abandoned) return { analysis: withBusy(page.url, analysis), settled: true };
      const asked: JobOptions = isTextOnly ? { ...page.options, until: "text" } : page.options;
      if (!page.submitted && stepsLeft(analysis, asked, versions).length > 0) {
        page.submitted = true;
        page.priority ??= nextPriority(learnerId);
        // A job that was already running may end short of this stage. It is then submitted again.
        void queue.submit(page.url, { ...asked, priority: page.priority }).then((done) => {
          page.submitted = false;
          page.stored = undefined;
          page.abandoned ||= !done || ++page.submissions >= MAX_SUBMISSIONS;
          changed();
        });
      }
      return { analysis, settled: false };
    }

    const patient = wanted.some(({ until }) => until === "thumbnails");
    const deadline = setInterval(() => {
      const now = Date.now();
      const isMoving = patient || now - lastProgress < STALLED_MS;
      if (isMoving && now - asOf < MAX_WAIT_MS) return;
      for (const page of pages) page.abandoned = true;
      changed();
    }, STALLED_MS).unref();
    const listeners = pages.map((page) =>
      cache.onChange(page.key, () => {
        page.stored = undefined;
        lastProgress = Date.now();
        changed();
      }),
    );
    signal?.addEventListener("abort", changed);
    try {
      while (!signal?.aborted) {
        const nextChange = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const progress = await Promise.all(pages.map(progressOf));
        yield progress;
        if (progress.every(({ settled }) => settled)) return;
        await nextChange;
      }
    } finally {
      clearInterval(deadline);
      for (const stop of listeners) stop();
    }
  }

  return { peek, follow };
}

/** Names the cause on a page that got no turn, without putting that in the cache. */
function withBusy(url: string, analysis: Analysis | undefined): Analysis {
  if (!analysis) return failedAnalysis(url, "busy", "");
  if (analysis.judge || analysis.extract.problem) return analysis;
  return { ...analysis, judge: { version: "", visibility: null, heatMaps: [], problem: "busy" } };
}
