// What the features ask of analysis: shared pages through the cache, and private ones past it.
import { randomUUID } from "node:crypto";
import { oneAtATime } from "@/lib/one-at-a-time";
import { Refusal } from "@/lib/refusal";
import { lastOf } from "@/lib/updates";
import { missingFile, serveFrom } from "@/lib/web/folder";
import type { Web } from "@/lib/web/web";
import type { Analysis, Stage } from "./analysis";
import type { Engine, FollowOptions } from "./engine";
import type { Pipeline } from "./pipeline";

/** A file given by its owner. `folder` is where its styles and pictures are, if they came with it. */
export type Upload = {
  name: string;
  body: Buffer;
  contentType: string;
  folder?: { root: string; path: string };
};

export type Analyser = Engine &
  Pick<Pipeline, "pool" | "warm" | "hasBrowser"> & {
    /** Through the shared cache. */
    shared(url: string, until: Stage, options: FollowOptions): Promise<Analysis | undefined>;
    /** Nothing is read from the shared cache or left in it. */
    afresh(source: string | Upload, until?: Stage): Promise<Analysis>;
    /** For what a learner brings. However much that is, it takes turns with other learners' work. */
    for(learnerId: string): Analyser;
  };

/** For a task that failed in its child process. */
export function refuseAsTooHard(): never {
  throw new Refusal("too-hard", (t) => t.errors.tooHard, 422);
}

/** Gives an upload an address that leads nowhere else, and answers for it. */
function hosted(
  { body, contentType, folder }: Upload,
  web: Web,
): { url: string; web: Pick<Web, "fetchPage" | "fetchAsset"> } {
  const origin = `https://${randomUUID()}.invalid/`;
  const url = origin + (folder?.path ?? "");
  return {
    url,
    web: {
      fetchPage: async (page) =>
        page !== url
          ? missingFile(page)
          : {
              url,
              status: 200,
              headers: { "content-type": contentType },
              body,
              local: true,
            },
      async fetchAsset(asset, pageUrl, options) {
        if (!asset.startsWith(origin)) return web.fetchAsset(asset, pageUrl, options);
        return folder ? serveFrom(folder.root, new URL(asset).pathname, asset) : missingFile(asset);
      },
    },
  };
}

export function createAnalyser(engine: Engine, pipeline: Pipeline, web: Web): Analyser {
  const inTurn = oneAtATime();
  const analyser: Analyser = {
    ...engine,
    pool: pipeline.pool,
    warm: pipeline.warm,
    hasBrowser: pipeline.hasBrowser,
    shared: async (url, until, options) =>
      (await lastOf(engine.follow([{ url, until }], options)))[0]?.analysis,
    async afresh(source, until = "ranked") {
      if (pipeline.isFull()) throw new Refusal("busy", (t) => t.problems.busy, 503);
      // An author who has just changed a style must see the change.
      const afresh: Web = {
        ...web,
        fetchAsset: (asset, pageUrl, options) => web.fetchAsset(asset, pageUrl, { ...options, afresh: true }),
      };
      const page = typeof source === "string" ? { url: source, web: afresh } : hosted(source, afresh);
      const options = { until, asOf: Date.now(), priority: -Date.now() };
      return (await pipeline.run({ ...page, before: undefined, options, onProgress() {} })) as Analysis;
    },
    for: (learnerId) => ({
      ...analyser,
      pool: pipeline.pool.for(learnerId),
      afresh: (source, until) => inTurn(learnerId, () => analyser.afresh(source, until)),
    }),
  };
  return analyser;
}
