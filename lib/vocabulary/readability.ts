import { difficultyOf } from "./item";
import { type LearnerModel, probabilityKnown } from "./model";
import { ENOUGH_COVERAGE, isLikelyKnown } from "./prediction";
import type { TextProfile } from "./profile";

export type Readability = {
  /** The expected share of running words that the learner knows. */
  coverage: number;
  /** From 0 to 1: the factor in the ranking score. */
  ease: number;
  words: number;
  /** Lemmas more likely unknown than not, most useful first. */
  unknownWords: string[];
};

type WordInText = { lemma: string; count: number; probability: number };

export type WordsToLearn = { words: WordInText[]; coverageBefore: number; coverageAfter: number };

const MAX_UNKNOWN_WORDS = 100;
/** Longer texts have more rare words among their distinct ones, so those are counted in a stretch of this length. */
const STRETCH = 1000;

function wordsIn(
  { lemmas }: Pick<TextProfile, "lemmas">,
  model: LearnerModel,
  ignore?: ReadonlySet<string>,
): WordInText[] {
  return Object.keys(lemmas).map((lemma) => ({
    lemma,
    count: lemmas[lemma] as number,
    probability: ignore?.has(lemma) ? 1 : probabilityKnown(model, lemma),
  }));
}

/** How many running words the learner is expected to miss because of this one. */
function missed({ count, probability }: WordInText): number {
  return count * (1 - probability);
}

function coverageOf(words: WordInText[], profile: Pick<TextProfile, "words">): number {
  return 1 - words.reduce((sum, word) => sum + missed(word), 0) / Math.max(1, profile.words);
}

export const coverageFor = (profile: TextProfile, model: LearnerModel): number =>
  coverageOf(wordsIn(profile, model), profile);

/** Most useful first. Of two words met as often here, the commoner will be met again elsewhere. */
function unknownAmong(words: WordInText[]): string[] {
  return words
    .filter(({ probability }) => !isLikelyKnown(probability))
    .map(({ lemma, count }) => ({ lemma, count, difficulty: difficultyOf(lemma) }))
    .sort((a, b) => b.count - a.count || a.difficulty - b.difficulty)
    .map(({ lemma }) => lemma);
}

export const mostUsefulUnknown = (counts: Map<string, number>, model: LearnerModel): string[] =>
  unknownAmong(wordsIn({ lemmas: Object.fromEntries(counts) }, model));

/**
 * Words in `ignore`, such as the query's, do not make it harder: the learner came to learn them.
 * They still count in its coverage, which is the same wherever a text is shown.
 */
export function readabilityOf(
  profile: TextProfile,
  model: LearnerModel,
  ignore?: ReadonlySet<string>,
): Readability {
  const all = wordsIn(profile, model);
  const words = ignore
    ? all.map((word) => (ignore.has(word.lemma) ? { ...word, probability: 1 } : word))
    : all;
  return {
    coverage: coverageOf(all, profile),
    ease: easeOf(
      1 - coverageOf(words, profile),
      unknownDistinctShare(words, profile),
      profile.sentenceLength,
    ),
    words: profile.words,
    unknownWords: unknownAmong(words).slice(0, MAX_UNKNOWN_WORDS),
  };
}

function unknownDistinctShare(words: WordInText[], profile: TextProfile): number {
  const outside = Math.max(0, 1 - STRETCH / profile.words);
  let distinct = 0;
  let unknown = 0;
  for (const { count, probability } of words) {
    const met = 1 - (count === 1 ? outside : outside ** count);
    distinct += met;
    unknown += met * (1 - probability);
  }
  return distinct && unknown / distinct;
}

/** The constants were chosen on CEFR-SP's training split and half of OneStopEnglish's articles. */
function easeOf(unknownShare: number, unknownDistinct: number, sentenceLength: number): number {
  // In prose the unknown share of distinct words is about twice that of running words, and orders texts better.
  // Bounding it keeps ease tied to coverage in texts that repeat themselves.
  const distinct = Math.max(unknownShare, Math.min(unknownDistinct, 3 * unknownShare));
  const wordLoad = 0.025 + 0.1 * unknownShare + 0.45 * distinct;
  const load = wordLoad * (Math.max(5, sentenceLength) / 18) ** 0.6;
  const hardship = 1 / (1 + (0.125 / load) ** 3.5);
  // With enough coverage little else matters, so a strong learner is not sent to children's pages.
  const weight = (unknownShare / (2 * (1 - ENOUGH_COVERAGE))) ** 2;
  return 1 - hardship * Math.min(1, Math.max(0.25, weight));
}

/** The fewest words that would lift this learner's expected coverage to 98%, most useful first. */
export function wordsToLearn(
  profile: Pick<TextProfile, "lemmas" | "words">,
  model: LearnerModel,
  ignore?: ReadonlySet<string>,
): WordsToLearn {
  // Gains add up, so taking the greatest first gives the shortest list.
  const candidates = wordsIn(profile, model, ignore).sort((a, b) => missed(b) - missed(a));
  const coverageBefore = coverageOf(candidates, profile);
  const plan: WordsToLearn = { words: [], coverageBefore, coverageAfter: coverageBefore };
  for (const word of candidates) {
    if (plan.coverageAfter >= ENOUGH_COVERAGE) break;
    plan.words.push(word);
    plan.coverageAfter = Math.min(1, plan.coverageAfter + missed(word) / profile.words);
  }
  return plan;
}
