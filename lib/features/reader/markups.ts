// A part of a text with its words found, which is the same for every learner.
import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import type { Markup } from "@/lib/gloss/markup";
import type { Learner } from "@/lib/learners/learners";
import { readerQuery, type Target } from "@/lib/learners/target";
import type { Omission } from "@/lib/page/omissions";
import { briefCache, type ContentOf, hashOfText } from "./content";

export type MarkupOf = (
  target: Target,
  part: number,
  learner: Learner,
  /** A preview's links stay in the preview. */
  vocabulary?: number,
) => Promise<(Markup & { title: string; omissions: Omission[] }) | Problem>;

export function createMarkupOf({ analyser }: Parts, contentOf: ContentOf): MarkupOf {
  // In words. Pictures that are written into the HTML count too.
  const markups = briefCache<Markup>(150_000, ({ words, after }) => {
    const characters = words.reduce((sum, { before }) => sum + before.length, after.length);
    return words.length + Math.ceil(characters / 200) + 100;
  });

  return async (target, part, learner, vocabulary) => {
    const content = await contentOf(target, learner);
    if (typeof content === "string") return content;
    const { title, html, omissions = [] } = content;
    const address = {
      page: readerQuery(target, { vocabulary }),
      pictures: `${new URLSearchParams({ in: target })}`,
    };
    const markup = await markups(`${part} ${address.page} ${hashOfText(content)}`, () =>
      analyser.for(learner.id).pool.run("markUp", [html, part, address]),
    ).catch(() => null);
    return markup ? { ...markup, title, omissions } : "too-hard";
  };
}
