// Finds the word or phrase at a place in a plain text, as the reader would mark it.
import { type WordInText, wordInText } from "@/lib/text/occurrence";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { kindOf } from "@/lib/vocabulary/lexicon";
import { type Token, tokenize } from "@/lib/vocabulary/tokens";
import { basesOf, candidatesOf, LONGEST_LEMMA, writtenForm } from "./candidates";
import { withTerms } from "./markup";
import { type Sense, sensesIn } from "./wordnet";

/** Earlier uses, and how the text writes a word elsewhere, are looked for this far. */
const REACH = 10_000;

/** The reader marks no name. One that is made of ordinary words, as "Natural History Museum" is, still has senses. */
export type FoundWord = { word: WordInText; kind: "word" | "word in a name" | "other" };

export function wordAt(whole: string, wholeStart: number, wholeEnd: number): FoundWord {
  const from = Math.max(0, wholeStart - REACH);
  const text = whole.slice(from, wholeStart + REACH);
  const [start, end] = [wholeStart - from, Math.min(wholeEnd - from, text.length)];
  const tokens = withTerms(text, tokenize(text));
  const found = (token: Token, kind: FoundWord["kind"]): FoundWord => ({
    word: wordInText(text, tokens, token),
    kind,
  });

  const touched = tokens.filter((token) => token.start < end && token.end > start);
  const holder = touched.find((token) => token.start <= start && token.end >= end);
  if (holder) return found(holder, "word");

  // The place may take in several words that WordNet lists as one.
  const asked = { lemma: lemmaOf(text.slice(start, Math.min(end, start + 2 * LONGEST_LEMMA))), start, end };
  const isListed = candidatesOf({ ...asked, sentence: text }).length > 0;
  if (touched[0])
    return found(isListed && /[ -]/.test(text.slice(start, end).trim()) ? asked : touched[0], "word");
  const isOrdinary = isListed && (asked.lemma.includes(" ") || kindOf(asked.lemma) === "word");
  return found(asked, isOrdinary ? "word in a name" : "other");
}

/** A synset has a key for each spelling. This is the one of "colours" or "programme" as the text has it. */
export function asSpelt(sense: Sense, word: WordInText): Sense {
  const written = writtenForm(word);
  const forms = [written, ...basesOf(written).map(({ stem }) => stem)];
  return forms.includes(sense.word)
    ? sense
    : (sensesIn(sense.synset).find((synonym) => forms.includes(synonym.word)) ?? sense);
}
