// Takes one page through the steps. It owns the browser and the child processes, and ends them when idle.
import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import { SCREEN_SIZE } from "@/lib/visibility/capture";
import type { Tab } from "@/lib/web/browser";
import { isPutOff } from "@/lib/web/failure";
import { createTabs } from "@/lib/web/tabs";
import { type Analysis, type JobOptions, type Step, stepsLeft, type Versions } from "./analysis";
import type { PageTasks } from "./processes/page-process";
import { PAGE_REPLIES } from "./processes/page-replies";
import { createPool, IDLE_MS, type Pool } from "./processes/pool";
import { describe, generate } from "./steps/describe";
import type { Describer } from "./steps/describer";
import { extract } from "./steps/extract";
import { createHeldFiles } from "./steps/held-files";
import { judge, look, rehearse } from "./steps/look";
import { picture } from "./steps/picture";
import type { Tools } from "./steps/tools";

const CORES = availableParallelism();
/** Most of a render is spent waiting for the network, so there are more of them than cores. */
const RENDERS_AT_ONCE = Math.min(20, Math.max(10, 3 * CORES));
/** How many pages may wait for each process that analyses them: two searches by each of thirty pupils. */
export const PAGES_PER_PROCESS = 600;
const JUDGED_REHEARSALS = 20;
/** Thumbnails wait for ranking, but a server that is never idle still makes them. */
const HOLD_THUMBNAILS_MS = 3000;
const REFILL_AFTER_MS = 100;

type Work = (from: Analysis, tools: Tools) => Promise<Partial<Analysis>>;

export type PipelineJob = {
  url: string;
  before: Analysis | undefined;
  /** Read again after each step, because another learner may ask for more meanwhile. */
  options: JobOptions;
  onProgress(analysis: Analysis): void;
  web?: Tools["web"];
  /** More work on the page, while the browser and the child processes are kept for it. */
  finish?(analysis: Analysis, tools: Tools): Promise<void>;
};

export type Pipeline = {
  run(run: PipelineJob): Promise<Analysis | undefined>;
  pool: Pool<PageTasks>;
  /** Gets ready for a search that is about to come. */
  warm(): void;
  /** True when so many pages wait to be read or rendered that new ones should be refused. */
  isFull(): boolean;
  hasBrowser(): Promise<boolean>;
  stop(): Promise<void>;
};

export function createPipeline(web: Tools["web"], describer: Describer, versions: Versions): Pipeline {
  const tabs = createTabs(SCREEN_SIZE);
  const files = createHeldFiles();
  const renders = new PQueue({ concurrency: RENDERS_AT_ONCE });
  const pool = createPool<PageTasks>({
    script: "page-process.js",
    replies: PAGE_REPLIES,
    size: Math.min(4, CORES),
    timeoutMs: 15_000,
    heapMb: 768,
    youngMb: 8,
  });
  let ranking = 0;
  let running = 0;
  let keepWarm = false;
  let rehearsals = 0;

  const isIdle = (): boolean => keepWarm && ranking === 0;
  const prepare = (): unknown => isIdle() && tabs.prepare(practise, isIdle);

  async function practise(tab: Tab): Promise<void> {
    const look = await rehearse(tab);
    // The first few also have the page processes compile the code that scores a look.
    if (rehearsals++ < JUDGED_REHEARSALS) await pool.run("judgeLook", [look], -Infinity);
  }

  async function rest(): Promise<void> {
    keepWarm = false;
    rehearsals = 0;
    await tabs.close();
  }
  const idle = setTimeout(() => (running === 0 ? rest() : idle.refresh()), IDLE_MS).unref();
  const refill = setTimeout(prepare, REFILL_AFTER_MS).unref();
  const release = setTimeout(describer.hold, HOLD_THUMBNAILS_MS, false).unref();

  async function run({
    url,
    before,
    options,
    onProgress,
    web: ownWeb,
    finish,
  }: PipelineJob): Promise<Analysis | undefined> {
    let analysis = before;
    const tried = new Set<Step>();
    const tools = (): Tools => ({
      web: ownWeb ?? web,
      files,
      tabs,
      renders,
      pool,
      describer,
      versions,
      ...options,
    });
    const needs = (step: Step): boolean =>
      !tried.has(step) && stepsLeft(analysis, options, versions).includes(step);

    async function take(step: Step, work: Work): Promise<void> {
      if (!analysis || !needs(step)) return;
      tried.add(step);
      await make(analysis, work, step);
    }

    async function make(from: Analysis, work: Work, step?: Step): Promise<void> {
      const made = await work(from, tools());
      analysis = { ...(analysis as Analysis), ...made };
      // A look shows nothing until it is judged, and each report is written whole and read again.
      if (step !== "look" || !needs("judge")) onProgress(analysis);
    }

    if (ranking++ === 0) {
      describer.hold(true);
      release.refresh();
    }
    try {
      // The cores have nothing to do while pages are fetched, so any tabs that are lacking are made now.
      if (needs("look")) tabs.reserve(ranking - renders.pending - renders.size);
      if (needs("extract")) {
        analysis = await extract(url, analysis, tools());
        onProgress(analysis);
      }
      await Promise.all([take("look", look).then(() => take("judge", judge)), take("picture", picture)]);
    } finally {
      if (--ranking === 0) describer.hold(false);
      refill.refresh();
    }
    // Ranking did not wait long for the card's figure. A card that is on screen does.
    if (analysis && options.until === "thumbnails" && isPutOff(analysis.picture?.delay?.cause ?? null))
      await make(analysis, (from, tools) => picture(from, tools, "late figure"));
    await take("describe", describe);
    await take("generate", generate);
    if (analysis) await finish?.(analysis, tools());
    return analysis;
  }

  return {
    run(job) {
      running++;
      return run(job).finally(() => {
        running--;
        idle.refresh();
      });
    },
    pool,
    warm() {
      keepWarm = true;
      idle.refresh();
      pool.warm();
      refill.refresh();
    },
    isFull: () => ranking >= PAGES_PER_PROCESS,
    hasBrowser: tabs.available,
    stop: async () => void (await Promise.all([rest(), pool.stop(), describer.stop()])),
  };
}
