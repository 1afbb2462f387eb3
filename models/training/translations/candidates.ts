// Gathers a language's possible translations of each synset, cleaned, with the sources that give each.
import type { Translation } from "@/lib/gloss/translations";
import { fitsAboveWord } from "@/lib/gloss/translations";
import { isName, type Sense, sensesOf, synsetOf } from "@/lib/gloss/wordnet";
import { readDataset } from "../datasets";

export type Candidate = {
  text: string;
  /** The wordnets that give it for this synset. */
  sources: Set<string>;
  /** For each of the synset's words that a bilingual dictionary translates so, how prominently: 0 to 1. */
  inDictionary: number[];
};

const SCRIPTS: Record<string, RegExp> = {
  ja: /[ぁ-\u9fff]/,
  zh: /\p{sc=Han}/u,
  th: /\p{sc=Thai}/u,
  ar: /\p{sc=Arabic}/u,
  ko: /\p{sc=Hangul}/u,
  ru: /\p{sc=Cyrillic}/u,
};

const synsets = new Map<string, Sense[][]>();

/** For each of a synset's words, all the senses that it has. */
export function wordsOf(synset: string): Sense[][] {
  const words = synsets.get(synset) ?? synsetOf(synset).words.map((word) => sensesOf(word.toLowerCase()));
  synsets.set(synset, words);
  return words;
}

export function cleaned(listed: string, language: string): string | null {
  const text = listed
    .normalize("NFC")
    .replace(/^[[|](se|și)[\]|]/, "$1")
    .replace(/\([^()]*\)|\+|[\u064b-\u0652]|\u0640|\u0301|\p{Cf}/gu, "")
    .replace(/[_\s]+/g, " ")
    .trim();
  const isWord =
    /^[\p{L}\p{M}\d '’・=·.-]+$/u.test(text) && (SCRIPTS[language] ?? /\p{sc=Latin}/u).test(text);
  return isWord && fitsAboveWord(text) ? text : null;
}

/** Some wordnets give a creature's Latin name, such as "octopoda", as its name in their language. */
const isTaxon = (text: string): boolean =>
  /^[a-z ]+$/i.test(text) &&
  sensesOf(text.toLowerCase()).some(
    (sense) => [5, 20].includes(sense.category) && isName(sense) && / |(ae|oda|ei|formes|ales)$/.test(text),
  );

/** CC-CEDICT marks only verbs, so there a translation with no part of speech is no verb. */
const fitting = (translations: Translation[], { partOfSpeech }: Sense): Translation[] =>
  translations.filter(
    (translation) =>
      translation.emphasis >= 0 &&
      (translation.partOfSpeech ? translation.partOfSpeech === partOfSpeech : partOfSpeech !== "verb"),
  );

export function candidatesIn(
  language: string,
  dictionary: Map<string, Translation[]>,
): Map<string, Candidate[]> {
  const all = new Map<string, Candidate[]>();
  function candidate(synset: string, listed: string): Candidate | undefined {
    const text = cleaned(listed, language);
    if (!text) return undefined;
    const candidates = all.get(synset) ?? [];
    all.set(synset, candidates);
    if (!candidates.some((other) => other.text === text))
      candidates.push({ text, sources: new Set(), inDictionary: [] });
    return candidates.find((other) => other.text === text);
  }

  for (const row of readDataset(`translations/${language}.tsv.gz`).trimEnd().split("\n")) {
    const [synset = "", listed = "", source = ""] = row.split("\t");
    if (!isTaxon(listed)) candidate(synset, listed)?.sources.add(source);
  }

  // A dictionary has no senses, so its word stands alone only where it cannot belong to another sense.
  const unambiguous = new Set<Candidate>();
  for (const [word, translations] of dictionary) {
    const senses = sensesOf(word);
    for (const sense of senses) {
      const own = fitting(translations, sense);
      const rivals = senses.filter(
        ({ partOfSpeech }) => partOfSpeech === sense.partOfSpeech || !own[0]?.partOfSpeech,
      );
      // Where WordNet splits what the dictionary does not, the word is taken for the first of two like senses.
      const isSplit = rivals.length === 2 && own.length === 1 && rivals[1]?.category === sense.category;
      const isSure = rivals.length === 1 || (isSplit && sense === rivals[0]);
      const seen = new Set<Candidate>();
      for (const [place, { words, emphasis }] of own.entries()) {
        for (const [at, text] of words.entries()) {
          const found = candidate(sense.synset, text);
          if (!found || seen.has(found)) continue;
          seen.add(found);
          // EJDict's order tells which meaning is the usual one; CC-CEDICT's is alphabetical.
          const prominence = language === "ja" ? 1 / (1 + place + at) : (1 + emphasis) / 2;
          found.inDictionary.push(prominence);
          if (isSure) unambiguous.add(found);
        }
      }
    }
  }
  for (const [synset, candidates] of all) {
    const kept = candidates.filter(
      (one) => one.sources.size > 0 || one.inDictionary.length > 1 || unambiguous.has(one),
    );
    if (kept.length > 0) all.set(synset, kept);
    else all.delete(synset);
  }
  return all;
}
