import { sigmoid } from "./gaussian";
import { difficultyOf } from "./item";
import { type Learner, probabilityKnown } from "./learner";
import type { TextProfile } from "./profile";

export type Readability = {
  /** The expected share of running words that the reader knows. */
  coverage: number;
  /** From 0 to 1: the factor in the ranking score. */
  ease: number;
  words: number;
  /** Lemmas more likely unknown than not, most useful first. */
  unknownWords: string[];
};

export type WordsToLearn = {
  words: { lemma: string; count: number; probability: number }[];
  coverageBefore: number;
  coverageAfter: number;
};

/** A text can be read without help when this share of its words is known (Hu and Nation). */
export const ENOUGH_COVERAGE = 0.98;
const MAX_UNKNOWN_WORDS = 100;

type Gap = WordsToLearn["words"][number];

/** Calls back for each word that may count against the text, and gives the expected unknown running words. */
function eachWord(
  { lemmas }: TextProfile,
  learner: Learner,
  ignore: ReadonlySet<string> | undefined,
  visit: (gap: Gap) => void,
): number {
  let unknown = 0;
  for (const lemma of Object.keys(lemmas)) {
    const count = lemmas[lemma] as number;
    const probability = ignore?.has(lemma) ? 1 : probabilityKnown(learner, lemma);
    unknown += count * (1 - probability);
    visit({ lemma, count, probability });
  }
  return unknown;
}

function gainOf({ count, probability }: Gap): number {
  return count * (1 - probability);
}

/** Words in `ignore`, such as the query's, are taken as known: the reader came to learn them. */
export function readabilityOf(
  profile: TextProfile,
  learner: Learner,
  ignore?: ReadonlySet<string>,
): Readability {
  const likelyUnknown: (Gap & { difficulty: number })[] = [];
  let distinct = 0;
  let unknownDistinct = 0;
  const unknown = eachWord(profile, learner, ignore, ({ lemma, count, probability }) => {
    distinct++;
    unknownDistinct += 1 - probability;
    if (probability < 0.5) likelyUnknown.push({ lemma, count, probability, difficulty: difficultyOf(lemma) });
  });
  const coverage = 1 - unknown / Math.max(1, profile.words);
  // Of two words met as often here, the commoner will be met again elsewhere.
  likelyUnknown.sort((a, b) => b.count - a.count || a.difficulty - b.difficulty);
  return {
    coverage,
    ease: easeOf(profile, 1 - coverage, unknownDistinct / Math.max(1, distinct)),
    words: profile.words,
    unknownWords: likelyUnknown.slice(0, MAX_UNKNOWN_WORDS).map(({ lemma }) => lemma),
  };
}

function easeOf(profile: TextProfile, unknownShare: number, unknownDistinctShare: number): number {
  const load =
    ((unknownShare + unknownDistinctShare / 2) / 2) * (Math.max(5, profile.sentenceLength) / 18) ** 0.5;
  return sigmoid(-2.5 * Math.log(load / 0.105));
}

/** The fewest words that would lift this reader's expected coverage to 98%, most useful first. */
export function wordsToLearn(
  profile: TextProfile,
  learner: Learner,
  ignore?: ReadonlySet<string>,
): WordsToLearn {
  const gaps: Gap[] = [];
  let unknown = eachWord(profile, learner, ignore, (gap) => gaps.push(gap));
  const coverage = (): number => Math.min(1, 1 - unknown / Math.max(1, profile.words));
  const coverageBefore = coverage();
  // Gains add up, so taking the greatest first gives the shortest list.
  gaps.sort((a, b) => gainOf(b) - gainOf(a));
  let taken = 0;
  while (coverage() < ENOUGH_COVERAGE && taken < gaps.length) unknown -= gainOf(gaps[taken++] as Gap);
  return { words: gaps.slice(0, taken), coverageBefore, coverageAfter: coverage() };
}
