// What the features ask of analysis: shared pages through the cache, and private ones past it.
import { oneAtATime } from "@/lib/one-at-a-time";
import { Refusal } from "@/lib/refusal";
import { lastOf } from "@/lib/updates";
import type { ChangePlan } from "@/lib/visibility/changes";
import type { Fetched } from "@/lib/web/types";
import type { Web } from "@/lib/web/web";
import type { Analysis, Stage } from "./analysis";
import type { Engine, FollowOptions } from "./engine";
import { hostUpload, type Upload } from "./hosted";
import type { Pipeline, PipelineJob } from "./pipeline";
import { advise } from "./steps/advise";
import type { Tools } from "./steps/tools";

export type { Upload };

/** For a page's author. `missing` are the paths of the files that an upload asked for and did not bring. */
export type PageReview = { analysis: Analysis; plan: ChangePlan | null; missing: string[] };

export type Analyser = Engine &
  Pick<Pipeline, "pool" | "warm" | "hasBrowser"> & {
    /** Through the shared cache. */
    shared(url: string, until: Stage, options: FollowOptions): Promise<Analysis | undefined>;
    /** Nothing is read from the shared cache or left in it. */
    afresh(source: string | Upload, until?: Stage): Promise<Analysis>;
    /** The same, with the changes that would help the page most. */
    review(source: string | Upload, until?: Stage): Promise<PageReview>;
    /** For what a learner brings. However much that is, it takes turns with other learners' work. */
    for(learnerId: string): Analyser;
  };

/** For a task that failed in its child process. */
export function refuseAsTooHard(): never {
  throw new Refusal("too-hard", (t) => t.errors.tooHard, 422);
}

/** An author who has just changed a style must see the change. But a page that is loaded again asks for nothing twice. */
function askedOnce(web: Web): Tools["web"] {
  const [pages, assets] = [new Map<string, Promise<Fetched>>(), new Map<string, Promise<Fetched>>()];
  function kept(all: typeof pages, url: string, fetch: () => Promise<Fetched>): Promise<Fetched> {
    all.set(url, all.get(url) ?? fetch());
    return all.get(url) as Promise<Fetched>;
  }
  return {
    fetchPage: (url, ...rest) => kept(pages, url, () => web.fetchPage(url, ...rest)),
    fetchAsset: (url, pageUrl, options) =>
      kept(assets, url, () => web.fetchAsset(url, pageUrl, { ...options, afresh: true })),
  };
}

export function createAnalyser(engine: Engine, pipeline: Pipeline, web: Web): Analyser {
  const inTurn = oneAtATime();

  async function inPrivate(
    source: string | Upload,
    until: Stage = "ranked",
    finish?: PipelineJob["finish"],
  ): Promise<Omit<PageReview, "plan">> {
    if (pipeline.isFull()) throw new Refusal("busy", (t) => t.problems.busy, 503);
    const { missing, ...page } =
      typeof source === "string"
        ? { url: source, web: askedOnce(web), missing: [] }
        : hostUpload(source, askedOnce(web));
    const options = { until, asOf: Date.now(), priority: -Date.now() };
    const analysis = await pipeline.run({ ...page, before: undefined, options, onProgress() {}, finish });
    return { analysis: analysis as Analysis, missing: [...missing] };
  }

  const analyser: Analyser = {
    ...engine,
    pool: pipeline.pool,
    warm: pipeline.warm,
    hasBrowser: pipeline.hasBrowser,
    shared: async (url, until, options) =>
      (await lastOf(engine.follow([{ url, until }], options)))[0]?.analysis,
    afresh: async (source, until) => (await inPrivate(source, until)).analysis,
    async review(source, until) {
      let plan: ChangePlan | null = null;
      const found = await inPrivate(source, until, async (analysis, tools) => {
        plan = await advise(analysis, tools).catch(refuseAsTooHard);
      });
      return { ...found, plan };
    },
    for: (learnerId) => ({
      ...analyser,
      pool: pipeline.pool.for(learnerId),
      afresh: (source, until) => inTurn(learnerId, () => analyser.afresh(source, until)),
      review: (source, until) => inTurn(learnerId, () => analyser.review(source, until)),
    }),
  };
  return analyser;
}
