// A minute's practice: each word is taken out of its sentence, and picked from among a few others of the same text.
import { crc32 } from "node:zlib";
import { bareWord, isBare } from "@/lib/text/occurrence";
import { isStopWord } from "@/lib/text/stop-words";
import { difficultyOf } from "@/lib/vocabulary/item";
import { tokenize } from "@/lib/vocabulary/tokens";
import { excerptOf } from "./excerpt";
import type { LookedUp } from "./looked-up";
import type { Sitting } from "./sitting";

/** At about ten seconds each. */
const MOST_EXERCISES = 6;
const WRONG_CHOICES = 3;
/** The wrong choices are the first that fit, of this many. */
const MOST_TRIED = 12;

/** `pieces` is the sentence, with the word's forms at the odd places. One of the `choices` is the `headword`. */
export type Exercise = Pick<LookedUp, "headword" | "gloss" | "language"> & {
  pieces: string[];
  choices: string[];
};

/** Every use of the word is a gap, or a second one would give it away. */
function cutAtUses(word: LookedUp): string[] {
  const { lemma, sentence, start, end } = excerptOf(word);
  const others = tokenize(sentence).filter(
    (use) => use.lemma === lemma && (use.end <= start || use.start >= end),
  );
  const cuts = [{ start, end }, ...others].flatMap((gap) => [gap.start, gap.end]).sort((a, b) => a - b);
  return [0, ...cuts].map((from, at) => sentence.slice(from, cuts[at]));
}

export function exercisesFor(words: LookedUp[], { markup, glosser }: Sitting): Exercise[] {
  const glosses = new Map(words.map(({ lemma, gloss }) => [lemma, gloss]));
  const headwords = new Map(words.map(({ lemma, headword }) => [lemma, headword]));
  const inTerms = new Set(words.flatMap(({ lemma }) => (lemma.includes(" ") ? lemma.split(" ") : [])));
  const inText = [...new Set([...glosses.keys(), ...markup.counts.keys()])]
    .filter((lemma) => !isStopWord(lemma) && !inTerms.has(lemma))
    .map((lemma) => ({ lemma, difficulty: difficultyOf(lemma) }));

  function wrongChoices({ lemma, gloss, sentence }: LookedUp): string[] {
    const inSight = new Set(tokenize(`${sentence}\n${gloss ?? ""}`).map((token) => token.lemma));
    const difficulty = difficultyOf(lemma);
    // The other words that were looked up are the best, and then those that are about as hard as this one.
    const distance = (other: (typeof inText)[number]): number =>
      (glosses.has(other.lemma) ? 0 : 100) + Math.abs(other.difficulty - difficulty);
    const meansOther = (other: string): boolean =>
      !gloss || (glosses.get(other) ?? glosser.gloss(bareWord(other))) !== gloss;
    return inText
      .filter((other) => other.lemma !== lemma && !inSight.has(other.lemma))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, MOST_TRIED)
      .map((other) => other.lemma)
      .filter(meansOther)
      .slice(0, WRONG_CHOICES);
  }

  return words
    .filter((word) => word.gloss || !isBare(word))
    .slice(0, MOST_EXERCISES)
    .map((word) => {
      const { lemma, headword, gloss, language } = word;
      // An order that tells nothing, and is the same each time.
      const orderOf = (choice: string): number => crc32(`${choice} ${lemma} ${choice}`);
      const lemmas = [lemma, ...wrongChoices(word)].sort((a, b) => orderOf(a) - orderOf(b));
      const choices = [...new Set(lemmas.map((choice) => headwords.get(choice) ?? choice))];
      return { headword, gloss, language, pieces: cutAtUses(word), choices };
    })
    .filter(({ choices }) => choices.length > 1);
}
