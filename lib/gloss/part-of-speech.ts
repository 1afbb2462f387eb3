// What a word's ending and its neighbours say about its part of speech.

import { wordSet } from "@/lib/text/word-set";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { BE, DETERMINERS, FUNCTION_WORDS, PREPOSITIONS } from "./function-words";
import { memo } from "./memo";
import { type PartOfSpeech, shareAs } from "./wordnet";

/** A word where it stands in a sentence. */
export type Place = { sentence: string; start: number; end: number };

/** Log odds for a noun, a verb, an adjective and an adverb. */
type Votes = readonly [number, number, number, number];
const PARTS: readonly PartOfSpeech[] = ["noun", "verb", "adjective", "adverb"];

const CLOSED_CLASSES = {
  determiner: DETERMINERS,
  of: wordSet("of"),
  preposition: PREPOSITIONS,
  to: wordSet("to"),
  be: new Set([...BE, ...wordSet("become becomes became seem seems seemed remain remains feel feels felt")]),
  modal:
    wordSet(`can cannot could may might must shall should will would do does did don't doesn't didn't can't
    won't couldn't wouldn't shouldn't please`),
  have: wordSet("have has had having"),
  subject: wordSet("i we they he she who"),
  pronoun: wordSet("it you which that"),
  object: wordSet("me him us them itself themselves"),
  demonstrative: wordSet("this these those her many several two three"),
  degree: wordSet("very too so quite rather more most less extremely fairly how"),
};
const PASSED_OVER = wordSet("not also often never always still just then usually sometimes really already");

type Neighbour = keyof typeof CLOSED_CLASSES | PartOfSpeech | "plural" | "edge" | "other";

const AFTER: Partial<Record<Neighbour, Votes>> = {
  determiner: [2, -4, 1.5, -2],
  demonstrative: [1, -1, 0.5, -1],
  of: [1.5, -3, 1, -2],
  preposition: [1.5, -3, 1, -1],
  to: [0, 2, -0.5, -1],
  be: [-1, -2, 2, 0],
  modal: [-2, 4, -2, 0],
  have: [0.5, -1, 0.5, 0],
  subject: [-3, 4, -3, 0],
  pronoun: [-1, 2, -1, 0],
  degree: [-1, -2, 2.5, 2],
  adjective: [2, -2, 0, -1],
  adverb: [-2, 1.5, 1, 0],
  plural: [-1.5, 2, -1.5, 0.5],
  noun: [0.5, 0, -1.5, 0],
  verb: [0.5, -2, 0.5, 0.5],
};
const BEFORE: Partial<Record<Neighbour, Votes>> = {
  determiner: [-1, 2, -2, 0],
  demonstrative: [-0.5, 1.5, -1, 0],
  object: [-2, 3, -2, 0],
  of: [2, -1.5, -1, -1],
  preposition: [0.3, 0.3, -1, 0],
  be: [2, -2, -2, 0],
  modal: [2, -2, -2, 0],
  have: [2, -2, -2, 0],
  noun: [-0.5, 0, 1.5, -1],
  plural: [-0.5, 0, 1.5, -1],
  verb: [1, -1, -0.5, 0.5],
  adjective: [-1, 0.5, 0, 1],
  edge: [0.5, 0, -1, 0],
};
/** A form in -ed or -ing is a verb in places where the bare word could not be. */
const PARTICIPLE_AFTER: Partial<Record<Neighbour, Votes>> = {
  be: [-2, 2, 1.5, 0],
  have: [-2, 4, -1, 0],
  of: [0.5, 1, 0.5, 0],
  preposition: [0.5, 1, 0.5, 0],
  noun: [0, 2, -1, 0],
  verb: [0, 1, 0.5, 0],
};

const classOf = memo(10_000, (word): Neighbour => {
  if (!/^[a-z]/.test(word)) return /^\d/.test(word) ? "demonstrative" : "edge";
  const closed = Object.entries(CLOSED_CLASSES).find(([, words]) => words.has(word));
  if (closed) return closed[0] as Neighbour;
  if (word.endsWith("'s")) return "determiner";
  if (FUNCTION_WORDS.has(word)) return "other";
  if (shareAs(word, "adjective") > 0.5) return "adjective";
  const lemma = lemmaOf(word);
  if (lemma !== word && word.endsWith("ed")) return "verb";
  if (lemma !== word && word.endsWith("ing")) return "other";
  const likeliest = PARTS.reduce((best, part) => (shareAs(lemma, part) > shareAs(lemma, best) ? part : best));
  return likeliest === "noun" && lemma !== word ? "plural" : likeliest;
});

const piecesOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll("’", "'")
    .match(/\w[\w'-]*|[.,;:!?()]/g) ?? [];

/** The kinds of word on each side. */
export function neighboursOf({ sentence, start, end }: Place): { previous: Neighbour; next: Neighbour } {
  const before = piecesOf(sentence.slice(Math.max(0, start - 40), start));
  const previous = before.findLast((word) => !PASSED_OVER.has(word));
  return {
    previous: classOf(previous ?? ""),
    next: classOf(piecesOf(sentence.slice(end, end + 30))[0] ?? ""),
  };
}

export function partOfSpeechOdds(place: Place): Record<PartOfSpeech, number> {
  const { previous, next } = neighboursOf(place);
  const written = place.sentence.slice(place.start, place.end).toLowerCase();
  const inflected = lemmaOf(written) !== written;
  const votes = [
    (inflected && /(ed|ing)$/.test(written) && PARTICIPLE_AFTER[previous]) || AFTER[previous],
    BEFORE[next],
  ];
  if (written.endsWith("s") && inflected) {
    // "Cell divides" agrees; "cells divides", "to divides" and "can divides" do not.
    if (previous === "noun") votes.push([0, 1, 0, 0]);
    if (previous === "plural" || previous === "to" || previous === "edge") votes.push([1.5, -2, 0, 0]);
  }
  const total = (part: number): number => votes.reduce((sum, vote) => sum + (vote?.[part] ?? 0), 0);
  return { noun: total(0), verb: total(1), adjective: total(2), adverb: total(3) };
}
