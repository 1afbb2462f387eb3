// A part of a text with its words found, which is the same for every learner.
import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import type { Markup } from "@/lib/gloss/markup";
import type { Learner } from "@/lib/learners/learners";
import { modelFor } from "@/lib/learners/preview";
import { readerQuery, type Target } from "@/lib/learners/target";
import type { Omission } from "@/lib/page/omissions";
import { briefCache, type ContentOf, hashOfText } from "./content";
import { createShortWay } from "./short-way";

/** With `vocabulary`, the text is for a typical learner of that size. `isShort` asks for its key passages alone. */
export type TextView = { target: Target; part?: number; vocabulary?: number; isShort?: boolean };

export type TitledMarkup = Markup & { title: string; omissions: Omission[] };
export type MarkupOf = (view: TextView, learner: Learner) => Promise<TitledMarkup | Problem>;

export function createMarkupOf(parts: Parts, contentOf: ContentOf): MarkupOf {
  const shortWay = createShortWay(parts);
  // In words. Pictures that are written into the HTML count too.
  const markups = briefCache<Markup>(150_000, ({ words, after }) => {
    const characters = words.reduce((sum, { before }) => sum + before.length, after.length);
    return words.length + Math.ceil(characters / 200) + 100;
  });

  return async ({ target, part = 1, vocabulary, isShort }, learner) => {
    const content = await contentOf(target, learner);
    if (typeof content === "string") return content;
    const { title, omissions = [] } = content;
    const html = isShort ? await shortWay(content, learner.id, modelFor(learner, vocabulary)) : content.html;
    const address = {
      page: readerQuery(target, { vocabulary }),
      pictures: `${new URLSearchParams({ in: target })}`,
    };
    const markup = await markups(`${part} ${address.page} ${hashOfText({ title, html })}`, () =>
      parts.analyser.for(learner.id).pool.run("markUp", [html, part, address]),
    ).catch(() => null);
    return markup ? { ...markup, title, omissions } : "too-hard";
  };
}
