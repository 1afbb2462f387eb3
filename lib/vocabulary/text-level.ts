// A text's CEFR level, from its words and the length of its sentences. It is the same for every learner.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { CEFR_LEVELS, type CefrLevel } from "./levels";
import { typicalModel } from "./model";
import type { TextProfile } from "./profile";
import { coverageFor } from "./readability";

/** `starts` are the scores at which A2 and each later level begin. */
export type TextLevelModel = { weights: number[]; starts: number[] };

/** Nearly every text has words that this learner lacks, so the share tells texts apart. */
const YARDSTICK = 2000;
const SHORTEST_SENTENCE = 3;

const model = once(
  (): TextLevelModel => JSON.parse(readFileSync(shippedPath("models", "text-level", "weights.json"), "utf8")),
);

export const levelFeatures = (profile: TextProfile): number[] => [
  1,
  1 - coverageFor(profile, typicalModel(YARDSTICK)),
  Math.log(Math.max(SHORTEST_SENTENCE, profile.sentenceLength)),
];

export const levelScore = (features: number[], weights: number[]): number =>
  features.reduce((sum, value, at) => sum + value * (weights[at] as number), 0);

/** A card is drawn again and again, for many learners. */
const levels = new WeakMap<TextProfile, CefrLevel>();

export function textLevel(profile: TextProfile): CefrLevel {
  if (!levels.has(profile)) {
    const score = levelScore(levelFeatures(profile), model().weights);
    levels.set(profile, CEFR_LEVELS[model().starts.filter((start) => score >= start).length] as CefrLevel);
  }
  return levels.get(profile) as CefrLevel;
}
