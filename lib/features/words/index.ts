// A learner's words: answering, listing, reviewing, importing and exporting.
import type { Parts } from "@/lib/features/parts";
import { type Answering, createAnswering } from "@/lib/learners/answering";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { createReview, type Review } from "@/lib/learners/review";
import { createWordStore, type WordStore } from "@/lib/learners/words";
import { type VocabularySize, vocabularySize } from "@/lib/vocabulary/model";
import { findInSentence, type GlossedWord, withGlosses } from "./glossed-words";
import { type GrowthPoint, growthOf } from "./growth";
import { createTransfer, type Transfer } from "./transfer";

export type { Click, PlacementStep } from "@/lib/learners/answering";
export type { GradeName } from "@/lib/learners/cards";
export type { Plan } from "@/lib/learners/import-plan";
export type { Importable } from "@/lib/learners/imports";
export type { ListedWord, WordFilter } from "@/lib/learners/words";
export type { PlacementAnswer } from "@/lib/vocabulary/placement";
export type { WordStatus } from "@/lib/word-lists/types";

export type Words = Answering &
  WordStore & {
    size(learner: Learner): VocabularySize;
    growth(learner: Learner): GrowthPoint[];
    glossed(learner: Learner, lemmas: string[]): Promise<GlossedWord[]>;
    findInSentence: typeof findInSentence;
    review: Review;
    transfer: Transfer;
  };

export function createWords({ db, learners, analyser, glossary }: Parts): Words {
  const store = createWordStore(db, learners);
  const glossed: Words["glossed"] = async (learner, lemmas) =>
    withGlosses(await store.details(learner, lemmas), glosserFor(glossary, learner));
  return {
    ...createAnswering(learners),
    ...store,
    size: ({ model }) => vocabularySize(model),
    growth: (learner) => growthOf(learner, learners.settingsOf(learner.preferences)),
    glossed,
    findInSentence,
    review: createReview(db, learners),
    transfer: createTransfer({
      db,
      learners,
      analyser,
      wordsOf: async (learner, status) =>
        glossed(learner, (await store.find(learner, { search: "", status })).lemmas),
    }),
  };
}
