// A word as the model sees it.

import { LRUCache } from "lru-cache";
import { compoundParts, derivationBases } from "@/lib/text/morphology";
import { MAX_WORD_LENGTH } from "./lemma";
import { difficultyAt, FEATURES, kindAt, lexicon, ROW_LENGTH, STEPS_PER_UNIT } from "./lexicon";
import { phraseOf } from "./phrase-list";

/** The model's parameters are the ability, the slope, and a weight for each feature. */
export const DIMENSIONS = 2 + FEATURES.length;

/** The logit of knowing a word is `inputs · parameters + offset`. `inputs` is 1, −difficulty, and the features. */
export type Item = { inputs: Float64Array; offset: number };

/** Words easier than this differ only in their offset, so that no one of them has much say over the slope. */
const EASIEST = -2.5;
const UNSEEN_DIFFICULTY = 3.2;
/** What is added to the difficulty of a word's parts, which make its meaning easier to guess but not sure. */
const DERIVED = 1.5;
const PHRASE = 0.5;

let estimates: LRUCache<string, number> | undefined;

export function emptyItem(): Item {
  return { inputs: new Float64Array(DIMENSIONS), offset: 0 };
}

/** Writes into `item`, since a results page describes tens of thousands of words. */
export function itemOf(lemma: string, item: Item = emptyItem()): Item {
  const { rows, table } = lexicon();
  const row = rows.get(lemma);
  const difficulty = row === undefined ? difficultyOf(lemma) : difficultyAt(row);
  const { inputs } = item;
  inputs[0] = 1;
  inputs[1] = -Math.max(EASIEST, difficulty);
  if (row === undefined) inputs.fill(0, 2);
  else
    for (let i = 2; i < DIMENSIONS; i++) inputs[i] = (table[row * ROW_LENGTH + i] as number) / STEPS_PER_UNIT;
  // A straight line leaves "water" at 95% for a middling learner. The commonest words are all but certain.
  item.offset = 0.8 * Math.max(0, -0.5 - difficulty) ** 2;
  return item;
}

/** In standard deviations from the mean of the 12,000 commonest words. Any word or phrase has one. */
export function difficultyOf(lemma: string): number {
  const row = lexicon().rows.get(lemma);
  if (row !== undefined) return difficultyAt(row);
  if (lemma.length > MAX_WORD_LENGTH) return UNSEEN_DIFFICULTY;
  estimates ??= new LRUCache({ max: 20_000, memoMethod: estimate });
  return estimates.memo(lemma);
}

function estimate(lemma: string): number {
  const phrase = phraseOf(lemma);
  if (phrase) return phrase.difficulty;
  const parts = lemma.split(/[ -]/);
  if (parts.length > 1) return Math.max(...parts.map(difficultyOf)) + PHRASE;
  const ofPart = (part: string): number => {
    const row = part.length > 3 ? lexicon().rows.get(part) : undefined;
    return row !== undefined && kindAt(row) === "word" ? Math.max(-1, difficultyAt(row)) : Infinity;
  };
  const fromBases = derivationBases(lemma).map(ofPart);
  const fromParts = compoundParts(lemma).map((pair) => Math.max(...pair.map(ofPart)));
  return Math.min(UNSEEN_DIFFICULTY, Math.min(...fromBases, ...fromParts) + DERIVED);
}
