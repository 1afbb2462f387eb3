// Single pages and texts, outside a search.
import { randomUUID } from "node:crypto";
import { type Analysis, problemOf, type Stage } from "@/lib/analysis/analysis";
import type { Engine, FollowOptions } from "@/lib/analysis/engine";
import type { Pipeline } from "@/lib/analysis/pipeline";
import type { JudgedPicture } from "@/lib/analysis/processes/page-process";
import { notFound, serveFrom } from "@/lib/library/folder";
import { Refusal } from "@/lib/refusal";
import { lastOf } from "@/lib/updates";
import type { Learner } from "@/lib/vocabulary/learner";
import { type Readability, readabilityOf } from "@/lib/vocabulary/readability";
import type { Web } from "@/lib/web/web";
import type { Seen } from "./search";

const MAX_TEXT_CHARACTERS = 500_000;
const SNIPPET_CHARACTERS = 240;

/** A file given by its owner. `folder` is where its styles and pictures are, if they came with it. */
export type Upload = {
  name: string;
  body: Buffer;
  contentType: string;
  folder?: { root: string; path: string };
};

export type Pages = {
  /** Through the shared cache. */
  analyse(url: string, until: Stage, options: FollowOptions): Promise<Analysis | undefined>;
  /** Afresh, and for the asker alone: nothing is read from the shared cache or left in it. */
  check(source: string | Upload, until?: Stage): Promise<Analysis>;
  download(url: string): Promise<Buffer>;
  checkPicture(bytes: Uint8Array): Promise<JudgedPicture>;
  scoreText(text: string, learner: Learner): Promise<Readability & { lemmas: Record<string, number> }>;
};

export function seenBy(learner: Learner, url: string, analysis: Analysis | undefined): Seen {
  const content = analysis?.read.content;
  const snippet = content?.page.prose.slice(0, SNIPPET_CHARACTERS).replace(/\s+/g, " ") ?? "";
  return {
    hit: { url, title: analysis?.read.title || url, snippet },
    analysis,
    settled: true,
    problem: analysis ? problemOf(analysis) : null,
    readability: content ? readabilityOf(content.profile, learner) : null,
  };
}

/** For a task that failed in its child process. */
export function refuseAsTooHard(): never {
  throw new Refusal("too-hard", (t) => t.errors.tooHard, 422);
}

export function checkLength(text: string): void {
  if (text.length > MAX_TEXT_CHARACTERS) {
    throw new Refusal("long-text", (t) => t.errors.longText(MAX_TEXT_CHARACTERS), 413);
  }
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
          ? notFound(page)
          : {
              url,
              status: 200,
              headers: { "content-type": contentType },
              body,
              local: true,
            },
      async fetchAsset(asset, pageUrl) {
        if (!asset.startsWith(origin)) return web.fetchAsset(asset, pageUrl);
        return folder ? serveFrom(folder.root, new URL(asset).pathname, asset) : notFound(asset);
      },
    },
  };
}

export function createPages(engine: Engine, pipeline: Pipeline, web: Web): Pages {
  return {
    analyse: async (url, until, options) =>
      (await lastOf(engine.follow([{ url, until }], options)))[0]?.analysis,
    async check(source, until = "ranked") {
      if (pipeline.isFull()) throw new Refusal("busy", (t) => t.problems.busy, 503);
      // An author who has just changed a style must see the change.
      const afresh: Web = { ...web, fetchAsset: (asset, pageUrl) => web.fetchAsset(asset, pageUrl, true) };
      const page = typeof source === "string" ? { url: source, web: afresh } : hosted(source, afresh);
      const wish = { until, asOf: Date.now(), priority: -Date.now() };
      return (await pipeline.run({ ...page, before: undefined, wish, onProgress() {} })) as Analysis;
    },
    download: async (url) => (await web.fetchPage(url)).body,
    async checkPicture(bytes) {
      const judged = await pipeline.pages.run("judgePicture", [bytes]).catch(refuseAsTooHard);
      if (typeof judged === "string") throw new Refusal(judged, (t) => t.visibility.pictureProblems[judged]);
      return judged;
    },
    async scoreText(text, learner) {
      checkLength(text);
      const profile = await pipeline.pages.run("profileText", [text]).catch(refuseAsTooHard);
      return { ...readabilityOf(profile, learner), lemmas: profile.lemmas };
    },
  };
}
