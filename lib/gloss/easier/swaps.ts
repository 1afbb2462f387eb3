// Easier words that could stand in a word's place in its sentence. None is better than a wrong one.
import type { Occurrence } from "@/lib/text/occurrence";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { phraseOf } from "@/lib/vocabulary/phrase-list";
import type { Knows } from "../english";
import { isContentWord } from "../function-words";
import type { RankedSense } from "../senses";
import { type Sense, sensesOf } from "../wordnet";
import { formIn, inflect, UNCOUNTED } from "./inflect";
import { type EasierWord, easierWordsFor } from "./table";

/** `text` is to replace the word and the `lead` characters before it, which are an "a" or "an" that must change. */
export type Swap = { word: string; text: string; lead: number };

const MAX_SWAPS = 2;
/** The chance that the word has one of the senses that the easier word shares. */
const SURE_ENOUGH = 0.7;
const KNOWN_ENOUGH = 0.6;

const ARTICLE = /\b(an?) $/i;
/** Each word asks for its own: "consist of" is not "contain of". */
const PREPOSITION = /^ (?:to|of|with|for|from|on|upon|into|as|at|against|about|that)\b/;
const PRONOUN = /^ (?:it|them|him|her|me|us|you)\b/;

const GRADED = /\b(?:more|most|less|least|very|so|too|as|how|quite|rather|\w+ly) $/i;
const UNGRADED =
  /^(?:main|huge|best|first|final|extra|only|whole|total|earlier|later|older|always|very|several|outside)$/;
const AFTER_DETERMINER = /\b(?:the|an?|its|their|his|your|our) $/i;
/** "They are numerous", but "many" needs a noun after it. */
const COUNTING = /^(?:many|several|only)$/;

/** Two nouns in a row are often a set term: "the consensus view" is no "agreement view". */
const mayBeNoun = (word: string): boolean =>
  isContentWord(word) && sensesOf(lemmaOf(word)).some(({ partOfSpeech }) => partOfSpeech === "noun");

function fitsSentence({ plain, place }: EasierWord, word: Occurrence, { partOfSpeech }: Sense): boolean {
  const { sentence, start, end } = word;
  const [before, after] = [sentence.slice(0, start), sentence.slice(end)];
  if (/[-‐/“"‘]$/.test(before) || /^[-‐/]/.test(after) || /['’]/.test(sentence.slice(start, end)))
    return false;
  // "A large, large house", or a sentence that is there to explain the word.
  if (plain.length > 3 && sentence.split(/\W+/).some((other) => lemmaOf(other) === plain)) return false;
  if (place === "first") return /^\W*$/.test(before) && after.startsWith(",");
  const [, next = ""] = /^ ([a-z]+)/.exec(after) ?? [];
  if (partOfSpeech === "noun") {
    // A plural seldom starts a term: in "physicians treat", a verb follows.
    const isPlural = /[^siu]s$/i.test(sentence.slice(start, end));
    if (!isPlural && mayBeNoun(next)) return false;
    return !(UNCOUNTED.has(plain) && /\b(?:an?|each|every|one)(?: \w+)? $/i.test(before));
  }
  // "Anticipate being" is no "expect being".
  if (partOfSpeech === "verb" && next.endsWith("ing")) return false;
  if (place !== "any" && partOfSpeech !== "adverb" && PREPOSITION.test(after)) return false;
  const isPhrase = plain.includes(" ");
  // "The absorbed light" is no "the taken in light".
  if (partOfSpeech === "verb") return !AFTER_DETERMINER.test(before) && !(isPhrase && PRONOUN.test(after));
  if (COUNTING.test(plain) && partOfSpeech === "adjective" && !/^ (?!and |or )\w/.test(after)) return false;
  // "At first" and the like stand at the edge of a clause.
  if (isPhrase && partOfSpeech === "adverb" && !/^\W*$/.test(before) && !/^[.,;]/.test(after)) return false;
  if (!GRADED.test(before)) return true;
  // A short word takes an ending for "more", and some cannot be graded at all.
  return !isPhrase && (plain.length >= 6 || !/\b(?:more|most) $/i.test(before)) && !UNGRADED.test(plain);
}

function articleFor(word: string): string {
  return /^(?:[aeio]|u(?!ni|s[eu]|ti)|hour|hono|honest)/.test(word) && !/^(?:one|eu)/.test(word) ? "an" : "a";
}

function swapOf(form: string, { sentence, start, end }: Occurrence): Swap {
  const written = sentence.slice(start, end);
  const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  const word = !/[a-z]/.test(written)
    ? form.toUpperCase()
    : /^[A-Z]/.test(written)
      ? capitalised(form)
      : form;
  const [lead = "", article = ""] = ARTICLE.exec(sentence.slice(0, start)) ?? [];
  const needed = articleFor(form);
  if (!article || article.toLowerCase() === needed) return { word, text: word, lead: 0 };
  return {
    word,
    text: `${article.startsWith("A") ? capitalised(needed) : needed} ${word}`,
    lead: lead.length,
  };
}

export function swapsFor(word: Occurrence, ranked: RankedSense[], knows: Knows): Swap[] {
  // A phrase can be harder than its words, and would be marked in its turn.
  const isKnown = (plain: string): boolean =>
    [...plain.split(" ").map((part) => lemmaOf(part)), phraseOf(plain)?.lemma].every(
      (lemma) => !lemma || knows(lemma) >= KNOWN_ENOUGH,
    );
  // WordNet splits senses finely, so those that lead to the same word count as one.
  const chances = new Map<string, number>();
  for (const { sense, chance } of ranked) {
    const fitting = easierWordsFor(sense).filter(
      (one) => isKnown(one.plain) && fitsSentence(one, word, sense),
    );
    const form = fitting.length > 0 && formIn(word, sense);
    for (const inflected of new Set(fitting.map(({ plain }) => form && inflect(plain, form, sense))))
      if (inflected) chances.set(inflected, (chances.get(inflected) ?? 0) + chance);
  }
  return [...chances]
    .filter(([, chance]) => chance >= SURE_ENOUGH)
    .slice(0, MAX_SWAPS)
    .map(([form]) => swapOf(form, word));
}
