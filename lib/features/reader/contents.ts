// A long text's sections, each with its length and one learner's coverage. They are counted only when asked for.
import { refuseAsTooHard } from "@/lib/analysis/analyser";
import type { Parts } from "@/lib/features/parts";
import type { CountedSection, SectionCounts } from "@/lib/gloss/markup";
import type { Learner } from "@/lib/learners/learners";
import { modelFor } from "@/lib/learners/preview";
import type { Target } from "@/lib/learners/target";
import { Refusal } from "@/lib/refusal";
import { shownProbability } from "@/lib/vocabulary/model";
import { minutesToRead } from "@/lib/vocabulary/prediction";
import { briefCache, type ContentOf, hashOfText } from "./content";

/** Fewer words than this, as on a title page, are not worth figures. */
const FEWEST_WORDS = 30;

/** Its figures include its subsections. */
export type ListedSection = Omit<CountedSection, "from"> & {
  reading: { minutes: number; coverage: number } | null;
};

/** With `vocabulary`, the coverage is that of a typical learner of that size. */
export type ContentsOf = (target: Target, learner: Learner, vocabulary?: number) => Promise<ListedSection[]>;

export function createContentsOf({ analyser }: Parts, contentOf: ContentOf): ContentsOf {
  const counted = briefCache<SectionCounts>(
    4_000_000,
    ({ words, lemmas }) => words.length + 10 * lemmas.length + 1000,
  );

  return async (target, learner, vocabulary) => {
    const content = await contentOf(target, learner);
    if (typeof content === "string") throw new Refusal(content, (t) => t.problems[content]);
    const { sections, lemmas, words } = await counted(hashOfText(content), () =>
      analyser.for(learner.id).pool.run("countSections", [content.html]),
    ).catch(refuseAsTooHard);
    const model = modelFor(learner, vocabulary);
    const probabilities = lemmas.map((lemma) => shownProbability(model, lemma));

    return sections.flatMap(({ from, ...section }, at) => {
      const next = sections
        .slice(at + 1)
        .find(({ depth }) => section.title === null || depth <= section.depth);
      const own = words.subarray(from, next?.from);
      if (own.length < FEWEST_WORDS)
        return section.title === null && next?.title ? [] : { ...section, reading: null };
      const known = own.reduce((sum, place) => sum + (probabilities[place] as number), 0);
      return {
        ...section,
        reading: { minutes: minutesToRead(own.length), coverage: known / own.length },
      };
    });
  };
}
