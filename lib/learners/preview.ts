import { type LearnerModel, typicalModel } from "@/lib/vocabulary/model";
import type { Learner } from "./learners";

/** A vocabulary size in a request stands in for the learner's own words. */
export const modelFor = (learner: Learner, vocabulary: number | undefined): LearnerModel =>
  vocabulary ? typicalModel(vocabulary) : learner.model;
