// A part of a text with its words found, which is the same for every learner.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import type { Markup } from "@/lib/gloss/markup";
import type { Learner } from "@/lib/learners/learners";
import type { Target } from "@/lib/learners/target";
import type { Omission } from "@/lib/page/omissions";
import type { ContentOf } from "./content";

export type MarkupOf = (
  target: Target,
  part: number,
  learner: Learner,
) => Promise<(Markup & { title: string; omissions: Omission[] }) | Problem>;

export function createMarkupOf({ analyser }: Parts, contentOf: ContentOf): MarkupOf {
  // A class opens the same page together.
  const markups = new LRUCache<string, Markup, () => Promise<Markup>>({
    maxSize: 150_000,
    sizeCalculation: ({ words }) => words.length + 100,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: markUp }) => markUp(),
  });

  return async (target, part, learner) => {
    const content = await contentOf(target, learner);
    if (typeof content === "string") return content;
    const { title, html, omissions = [] } = content;
    const key = `${part} ${createHash("sha1").update(html).digest("base64")}`;
    const markUp = (): Promise<Markup> => analyser.for(learner.id).pool.run("markUp", [html, part]);
    const markup = await markups.forceFetch(key, { context: markUp }).catch(() => null);
    return markup ? { ...markup, title, omissions } : "too-hard";
  };
}
