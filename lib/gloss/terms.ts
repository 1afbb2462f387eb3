// Finds the terms of several words that should be glossed whole.
import { difficultyOf } from "@/lib/vocabulary/item";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import type { Token } from "@/lib/vocabulary/tokens";
import { contextFit } from "./context";
import { FUNCTION_WORDS, wordsIn } from "./function-words";
import { memo } from "./memo";
import { neighboursOf, type Place } from "./part-of-speech";
import {
  isName,
  isOffensive,
  linksOf,
  type Sense,
  sensesOf,
  shareAs,
  synsetOf,
  wordsStartingWith,
} from "./wordnet";
import { writtenGloss } from "./written";

const MOST_WORDS = 4;
/** Animals, the body, natural objects, phenomena, plants, possessions, processes, shapes and substances. */
const TECHNICAL_CATEGORIES = new Set([5, 8, 17, 19, 20, 21, 22, 25, 27]);

/** Uses in WordNet's tagged corpus that make a word an everyday one. */
const EVERYDAY = 40;

const isEveryday = (word: string): boolean =>
  FUNCTION_WORDS.has(word) || sensesOf(lemmaOf(word)).reduce((sum, { count }) => sum + count, 0) >= EVERYDAY;

/** A learner of about 4,000 words knows those that are easier than this. */
const FAMILIAR = -0.4;

/** "chemical energy" is a kind of energy and says which, but a "black hole" is no hole. */
function explainsItself({ word, synset }: Sense): boolean {
  const lemmas = word.split(" ").map(lemmaOf);
  const broader = linksOf(synset, "broader").flatMap((id) => synsetOf(id).words);
  const described = wordsIn([synsetOf(synset).definition, ...broader].join(" ")).map(lemmaOf);
  return lemmas.every((lemma) => difficultyOf(lemma) < FAMILIAR) && described.includes(lemmas.at(-1) ?? "");
}

const compoundsOf = memo(10_000, (word) => new Set(wordsStartingWith(`${word} `)));

const usableSenses = (term: string): Sense[] =>
  sensesOf(term).filter(
    (sense) => sense.partOfSpeech === "noun" && !isName(sense) && !isOffensive(sense.synset),
  );

/**
 * "carbon dioxide" is always a term. Everyday words also meet by chance ("hot water", "old man"),
 * so they make a term only in a technical sense, and after an adjective only if the sentence bears it out.
 */
const standingOf = memo(5000, (term): "always" | "in context" | "never" => {
  const words = term.split(" ");
  const senses = usableSenses(term);
  if (senses.length === 0 || [words[0], words.at(-1)].some((word) => FUNCTION_WORDS.has(word ?? "")))
    return "never";
  if (senses.some(writtenGloss)) return "always";
  if (senses.every(explainsItself)) return "never";
  if (!words.every(isEveryday)) return "always";
  const technical = senses.some(
    ({ category, synset }) => TECHNICAL_CATEGORIES.has(category) || linksOf(synset, "topic").length > 0,
  );
  if (!technical) return "never";
  return shareAs(words[0] ?? "", "adjective") > 0.5 && isEveryday(words[0] ?? "") ? "in context" : "always";
});

function isTermAt(term: string, place: Place): boolean {
  const standing = standingOf(term);
  if (standing === "never") return false;
  const words = term.split(" ");
  const { previous, next } = neighboursOf(place);
  // In "they water plants" and "the cell walls off a germ", one of the words is a verb.
  if (["subject", "modal"].includes(previous) && shareAs(words[0] ?? "", "verb") > 0) return false;
  if (["determiner", "object"].includes(next) && shareAs(words.at(-1) ?? "", "verb") > 0.1) return false;
  if (standing === "always") return true;
  const evidenceFor = contextFit(place);
  return usableSenses(term).some(({ synset }) => evidenceFor(synset) > 0.3);
}

/** The terms in a text, in order and not overlapping, each as one token whose lemma is the term. */
export function findTerms(text: string, tokens: readonly Token[]): Token[] {
  const terms: Token[] = [];
  for (const [index, first] of tokens.entries()) {
    if (first.start < (terms.at(-1)?.end ?? 0)) continue;
    const opening = text.slice(first.start, first.end).toLowerCase();
    if (FUNCTION_WORDS.has(opening)) continue;
    const compounds = compoundsOf(opening);
    let longest: Token | undefined;
    let [words, end] = [opening, first.end];
    for (const token of compounds.size > 0 ? tokens.slice(index + 1, index + MOST_WORDS) : []) {
      if (!/^[ \u00a0-]$/.test(text.slice(end, token.start))) break;
      const written = text.slice(token.start, token.end).toLowerCase();
      const plural = token.lemma !== written && !/(ed|ing)$/.test(written);
      const lemma = [...(plural ? [token.lemma] : []), written]
        .map((last) => `${words} ${last}`)
        .find((term) => compounds.has(term));
      [words, end] = [`${words} ${written}`, token.end];
      if (lemma && isTermAt(lemma, { sentence: text, start: first.start, end }))
        longest = { start: first.start, end, lemma: lemmaOf(lemma) };
    }
    if (longest) terms.push(longest);
  }
  return terms;
}
