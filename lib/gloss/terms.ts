// Finds the terms of several words that should be glossed whole.

import { classesOf, isBeforeVerb } from "@/lib/text/word-classes";
import { difficultyOf } from "@/lib/vocabulary/item";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { outermost, type Token } from "@/lib/vocabulary/tokens";
import { basesOf } from "./candidates";
import { FUNCTION_WORDS, wordsIn } from "./function-words";
import { memo } from "./memo";
import { isName, isOffensive, linksOf, type Sense, sensesOf, synsetOf, wordsStartingWith } from "./wordnet";
import { writtenNounsStartingWith } from "./written";

const MOST_WORDS = 4;
/** Uses in WordNet's tagged corpus that make a word an everyday one. */
const EVERYDAY = 40;
/** That corpus seldom speaks of "tea", so a word that beginners know is one too. */
const EASY = -1.2;
const MANY_SENSES = 3;
const NAME_BEFORE_WORD = /\b[A-Z][a-z]{2,30}(?:['’]s)?(?= [a-z])/g;
const AFTER_VERB = /^\s+(an?|the|my|your|his|its|our|their|me|him|us|them)\b/i;

const isEveryday = (word: string): boolean =>
  FUNCTION_WORDS.has(word) ||
  difficultyOf(lemmaOf(word)) < EASY ||
  sensesOf(lemmaOf(word)).reduce((sum, { count }) => sum + count, 0) >= EVERYDAY;

/** "Sleep apnea" is a kind of apnea and says which, so its words are glossed better than it is. A "sea cow" is no cow. */
function explainsItself({ word, synset }: Sense): boolean {
  const broader = linksOf(synset, "broader").flatMap((id) => synsetOf(id).words);
  const described = wordsIn([synsetOf(synset).definition, ...broader].join(" ")).map(lemmaOf);
  return described.includes(lemmaOf(word.split(" ").at(-1) as string));
}

/** WordNet spells out "tip" as "confidential information". That synset's wordings are made for "tip". */
const spellsOutWord = ({ synset }: Sense): boolean =>
  synsetOf(synset).words.some((name) => !name.includes(" ") && sensesOf(name).length >= MANY_SENSES);

/** For a noun of WordNet's that has no written gloss. Everyday words also meet by chance: "old man", "cup of tea". */
const isWorthGlossing = memo(5000, (term): boolean => {
  const words = term.split(" ");
  const senses = sensesOf(term).filter(
    (sense) => sense.partOfSpeech === "noun" && !isName(sense) && !isOffensive(sense.synset),
  );
  return (
    !FUNCTION_WORDS.has(words.at(-1) as string) &&
    !words.every(isEveryday) &&
    !senses.every((sense) => explainsItself(sense) || spellsOutWord(sense))
  );
});

const compoundsOf = memo(10_000, (word) => ({
  written: new Set(writtenNounsStartingWith(`${word} `)),
  listed: new Set(wordsStartingWith(`${word} `)),
}));

/** In "they water plants" and "the cell walls a germ off", one of the words is a verb. */
function holdsVerb(term: string, before: string, after: string): boolean {
  const words = term.split(" ");
  const mayBeVerb = (word = ""): boolean => classesOf(word).includes("verb");
  const previous = /(\S+)\s+$/.exec(before.toLowerCase())?.[1]?.replace(/^\P{L}+/u, "") ?? "";
  return (
    (isBeforeVerb(previous) && mayBeVerb(words[0])) || (AFTER_VERB.test(after) && mayBeVerb(words.at(-1)))
  );
}

/** The terms in a text, in order and not overlapping, each as one token whose lemma is the term. */
export function findTerms(text: string, counted: readonly Token[]): Token[] {
  // A name is no token, but may begin a term that has a written gloss: "Golgi apparatus", "Hubble's law".
  const names = [...text.matchAll(NAME_BEFORE_WORD)].map(({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
    lemma: "",
  }));
  const tokens = outermost([...counted, ...names]);
  const terms: Token[] = [];
  for (const [index, first] of tokens.entries()) {
    if (first.start < (terms.at(-1)?.end ?? 0)) continue;
    const opening = text.slice(first.start, first.end).toLowerCase().replace("’", "'");
    // A "carbon–hydrogen bond" is no hydrogen bond.
    const isJoined = /\p{L}[-–]/u.test(text.slice(Math.max(0, first.start - 2), first.start));
    if (FUNCTION_WORDS.has(opening) || isJoined) continue;
    const { written: glossed, listed } = compoundsOf(opening);
    let longest: Token | undefined;
    let [words, end] = [opening, first.end];
    for (const token of glossed.size + listed.size > 0 ? tokens.slice(index + 1, index + MOST_WORDS) : []) {
      if (!/^[ \u00a0-]$/.test(text.slice(end, token.start))) break;
      const written = text.slice(token.start, token.end).toLowerCase();
      const singulars = basesOf(written).flatMap(({ stem, of }) => (of === "noun" ? stem : []));
      const lemma = [...singulars, written]
        .map((last) => `${words} ${last}`)
        .find((term) => glossed.has(term) || (first.lemma && listed.has(term) && isWorthGlossing(term)));
      [words, end] = [`${words} ${written}`, token.end];
      if (
        lemma &&
        !holdsVerb(lemma, text.slice(Math.max(0, first.start - 12), first.start), text.slice(end, end + 8))
      )
        longest = { start: first.start, end, lemma: lemmaOf(lemma) };
    }
    if (longest) terms.push(longest);
  }
  return terms;
}
