// Explains a word by the word that it is made from: "coarseness" is "being rough" because "coarse" is "rough".
import type { Shortening } from "./shorten";
import { linksOf, type PartOfSpeech, type Sense, sensesIn } from "./wordnet";
import { lentMeanings, ownMeanings, textsIn } from "./written";

/** Turns the base word, or its gloss, into a gloss of the derived word. Null if the result would not be English. */
type Frame = (base: string) => string | null;

const being: Frame = (base) =>
  /^(of|to|for|with|about|from|that|can|has) |^(not )?\w+ing\b/.test(base)
    ? null
    : base.replace(/^(not )?/, "$1being ");

const inThatWay: Frame = (base) =>
  /^(not |very )?[\w-]+$/.test(base) ? `in ${/^[aeio]|^un(?!i)/.test(base) ? "an" : "a"} ${base} way` : null;

/** The derived word's part of speech and ending, its base's part of speech, and the English frame if there is one. */
const DERIVATIONS: [PartOfSpeech, RegExp, PartOfSpeech, Frame?][] = [
  ["adverb", /ly$/, "adjective", inThatWay],
  ["noun", /(ness|ity)$/, "adjective", being],
  ["noun", /(ion|ment|ing)$/, "verb"],
  ["adjective", /(ed|ing)$/, "verb"],
  ["adjective", /(al|ic|ar|ary|ous|an)$/, "noun", (base) => `to do with ${base}`],
];

const SHARED_LETTERS = 4;
/** Acts, events, processes and states. Other nouns that are made from verbs name things: "a building". */
const HAPPENINGS = new Set([4, 11, 22, 26]);

/** The one sense that WordNet says this sense is made from, where the two mean the same but for their grammar. */
export function baseOf({
  word,
  synset,
  partOfSpeech,
  category,
}: Sense): { base: Sense; frame?: Frame } | undefined {
  const [, , basePart, frame] =
    DERIVATIONS.find(([part, ending]) => part === partOfSpeech && ending.test(word)) ?? [];
  if (!basePart || word.includes(" ")) return undefined;
  if (partOfSpeech === "noun" && basePart === "verb" && !HAPPENINGS.has(category)) return undefined;
  // An adjective is also of the family of nouns that it does not pertain to: "critical" and "criticality".
  const base = linksOf(synset, partOfSpeech === "noun" || basePart === "verb" ? "family" : "base")
    .flatMap(sensesIn)
    .filter((sense) => sense.partOfSpeech === basePart && sense.word.length <= word.length + 1)
    .find((sense) => word.startsWith(sense.word.replace(/[ey]$/, "").slice(0, SHARED_LETTERS)));
  return base && { base, frame };
}

export const BASE_MERIT = 0.95;

export function fromBaseWord(sense: Sense): Shortening[] {
  const { base, frame } = baseOf(sense) ?? {};
  if (!base || !frame) return [];
  const [gloss = ""] = textsIn([...ownMeanings(base), ...lentMeanings(base)], "en");
  return [
    { text: frame(base.word), merit: 0.7 },
    ...gloss.split("; ").map((meaning) => ({ text: meaning && frame(meaning), merit: BASE_MERIT })),
  ].flatMap(({ text, merit }) => (text ? [{ text, merit }] : []));
}
