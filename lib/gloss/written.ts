// The glosses that were written for learners. Their format is described in models/written-glosses/README.md.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { FUNCTION_WORDS } from "./function-words";
import { WRITTEN_LANGUAGES } from "./languages";
import { memo } from "./memo";
import { labelOf, type Sense, sensesIn } from "./wordnet";

export type Meaning = {
  word: string;
  /** The part of speech as in a sense's label, or "f" for a function word. */
  letter: string;
  /** The WordNet senses that it serves, the best fit first. None for a meaning that WordNet lacks. */
  labels: string[];
  /** English, then each of `WRITTEN_LANGUAGES`. */
  texts: string[];
};

const COLUMNS = ["en", ...WRITTEN_LANGUAGES];

const table = once(() => readFileSync(shippedPath("models", "written-glosses", "glosses.tsv")));

function meaningOf(line: string): Meaning {
  const [word = "", senses = "", ...texts] = line.split("\t");
  const letter = senses.charAt(0);
  return { word, letter, labels: (senses.match(/\d+/g) ?? []).map((rank) => letter + rank), texts };
}

export const allMeanings = (): Meaning[] => table().toString().trimEnd().split(/\r?\n/).map(meaningOf);

export const meaningsOf = memo(5000, (word) => linesStartingWith(table(), `${word}\t`).map(meaningOf));

export const writtenNounsStartingWith = (prefix: string): string[] =>
  linesStartingWith(table(), prefix)
    .map(meaningOf)
    .flatMap(({ word, letter }) => (letter === "n" ? word : []));

export const textsIn = (meanings: Meaning[], language: string): string[] =>
  meanings.flatMap(({ texts }) => texts[COLUMNS.indexOf(language)] || []);

const meaningsNaming = (sense: Sense): Meaning[] =>
  meaningsOf(sense.word).filter(({ labels }) => labels.includes(labelOf(sense)));

/** What was written for this very word in this sense. */
export function ownMeanings(sense: Sense): Meaning[] {
  const meanings = meaningsOf(sense.word);
  // Where no sense of WordNet's was worth a line, the word has come to mean something else.
  return meanings.some(({ labels }) => labels.length > 0)
    ? meaningsNaming(sense)
    : meanings.filter(({ letter }) => letter === sense.synset.charAt(0));
}

/**
 * What was written for the word's other spellings, and then for its synonyms in this very sense. A synonym's line that
 * only takes this sense in fits another word badly: "weightlessness" is not the "not being heavy" of "lightness".
 */
export function lentMeanings({ word, synset }: Sense): Meaning[] {
  return sensesIn(synset)
    .filter((synonym) => synonym.word !== word)
    .flatMap((synonym) =>
      meaningsNaming(synonym).map((meaning) => ({
        meaning,
        place: lemmaOf(synonym.word) === lemmaOf(word) ? -1 : meaning.labels.indexOf(labelOf(synonym)),
      })),
    )
    .filter(({ place }) => place <= 0)
    .sort((a, b) => a.place - b.place)
    .map(({ meaning }) => meaning);
}

/** A lemma may be spelt unlike its headword: "bake soda" stands for "baking soda". */
const headwords = once(() => {
  const found = new Map<string, string>();
  const file = table();
  for (let at = 0; at < file.length; at = file.indexOf("\n", at) + 1 || file.length) {
    const word = file.toString("utf8", at, file.indexOf("\t", at));
    const lemma = lemmaOf(word);
    if (lemma !== word) found.set(lemma, word);
  }
  return found;
});

/** The meanings of a word for which no sense of WordNet's was found. */
export function meaningsWithoutSense(lemma: string): Meaning[] {
  if (FUNCTION_WORDS.has(lemma)) return meaningsOf(lemma).filter(({ letter }) => letter === "f");
  const meanings =
    meaningsOf(lemma).length > 0 ? meaningsOf(lemma) : meaningsOf(headwords().get(lemma) ?? lemma);
  const outside = meanings.filter(({ labels }) => labels.length === 0);
  return outside.length > 0 ? outside : meanings;
}

/** A meaning that WordNet lacks, of a word that it has. Its key, unlike WordNet's, is the word, "%" and its English. */
export type NewMeaning = Meaning & { key: string };

export const isNew = (sense: Sense | NewMeaning): sense is NewMeaning => "texts" in sense;

/** None where no sense of WordNet's has a line: then `ownMeanings` gives these to all its senses. */
export function newMeaningsOf(word: string): NewMeaning[] {
  const meanings = meaningsOf(word);
  if (meanings.every(({ labels }) => labels.length === 0)) return [];
  return meanings
    .filter(({ letter, labels }) => letter !== "f" && labels.length === 0)
    .map((meaning) => ({ ...meaning, key: `${word}%${meaning.texts[0]}` }));
}

export const newMeaningOfKey = (key: string): NewMeaning | undefined =>
  newMeaningsOf(key.replace(/%.*/s, "")).find((meaning) => meaning.key === key);
