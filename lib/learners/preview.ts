import { type LearnerModel, typicalModel } from "@/lib/vocabulary/model";
import type { Learner } from "./learners";

/** A vocabulary size in a request stands in for the learner's own words. */
export const modelFor = (learner: Learner, vocabulary: number | undefined): LearnerModel =>
  vocabulary ? typicalModel(vocabulary) : learner.model;

/** The learner with a typical vocabulary of this size and this gloss language, where those are given. */
export const learnerLike = (learner: Learner, vocabulary?: number, language?: string): Learner => ({
  ...learner,
  model: modelFor(learner, vocabulary),
  preferences: { ...learner.preferences, ...(language && { glossLanguage: language }) },
});
