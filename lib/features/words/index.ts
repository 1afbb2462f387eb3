// A learner's words: answering, listing, reviewing, importing and exporting.
import type { Parts } from "@/lib/features/parts";
import { giveWay, slicesOf } from "@/lib/give-way";
import { type Answering, createAnswering } from "@/lib/learners/answering";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { createReview, type Review } from "@/lib/learners/review";
import { MAX_SENTENCE } from "@/lib/learners/statuses";
import { createWordStore, type ListedWord, type WordStore } from "@/lib/learners/words";
import { type VocabularySize, vocabularySize } from "@/lib/vocabulary/model";
import type { WordStatus } from "@/lib/word-lists/types";
import { type GlossedWord, listGlosser } from "./glossed-words";
import { type GrowthPoint, growthOf } from "./growth";
import { createTransfer, type Transfer } from "./transfer";

export type { Click, PlacementStep } from "@/lib/learners/answering";
export type { GradeName } from "@/lib/learners/cards";
export type { DueWord, Workload } from "@/lib/learners/review";
export type { ListedWord, WordFilter } from "@/lib/learners/words";
export type { PlacementAnswer } from "@/lib/vocabulary/placement";
export type { WordStatus } from "@/lib/word-lists/types";
export type { GlossedWord } from "./glossed-words";
export type { ImportPreview } from "./transfer";

export type Words = Answering &
  WordStore & {
    size(learner: Learner): VocabularySize;
    growth(learner: Learner): GrowthPoint[];
    glossed(learner: Learner, lemmas: string[]): Promise<GlossedWord[]>;
    review: Review;
    transfer: Transfer;
  };

/** An imported sentence may be as long as a page. Only its start is shown, or read for the word's sense. */
const shortened = (word: ListedWord): ListedWord => ({
  ...word,
  sentence: word.sentence.slice(0, MAX_SENTENCE),
});

export function createWords(parts: Parts): Words {
  const { db, learners, glossary } = parts;
  const store = createWordStore(db, learners);

  async function* exported(learner: Learner, status?: WordStatus): AsyncIterable<GlossedWord[]> {
    yield [];
    const gloss = listGlosser(glosserFor(glossary, learner));
    for (const lemmas of slicesOf((await store.find(learner, { search: "", status })).lemmas)) {
      await giveWay();
      const words = await store.details(learner, lemmas);
      yield (await gloss(words.map(shortened))).map((glossed, at) => ({ ...glossed, ...words[at] }));
    }
  }

  return {
    ...createAnswering(learners),
    ...store,
    size: ({ model }) => vocabularySize(model),
    growth: (learner) => growthOf(learner, learners.settingsOf(learner.preferences)),
    glossed: async (learner, lemmas) =>
      listGlosser(glosserFor(glossary, learner))((await store.details(learner, lemmas)).map(shortened)),
    review: createReview(db, learners),
    transfer: createTransfer(parts, exported),
  };
}
