// The parts of speech of a word's neighbours.

import { wordSet } from "@/lib/text/word-set";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { BE, DETERMINERS, FUNCTION_WORDS, PREPOSITIONS } from "./function-words";
import { memo } from "./memo";
import { type PartOfSpeech, shareAs } from "./wordnet";

/** A word where it stands in a sentence. */
export type Place = { sentence: string; start: number; end: number };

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
