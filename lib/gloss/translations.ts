// Bilingual dictionaries do not share WordNet's senses, so a translation has to be matched to the sense.
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { isContentWord, wordsIn } from "./function-words";
import { memo } from "./memo";
import { linksOf, type PartOfSpeech, type Sense, synsetOf } from "./wordnet";

export type Translation = {
  /** As the dictionary gives it, with its notes. */
  text: string;
  /** The bare equivalents, best first. */
  words: string[];
  partOfSpeech: PartOfSpeech | null;
  /** 1 for a sense that the dictionary stresses, negative for a rare or rude one, otherwise 0. */
  emphasis: number;
  /** An English definition, where the dictionary has one. */
  definition?: string;
};

/** The translations of a lower-case English word, in the dictionary's order. */
export type Dictionary = (word: string) => Translation[];

/** The translations of a word, the one that fits its sense first. */
export type Translator = (word: string, sense: Sense | undefined) => Translation[];

/** About 30 Latin letters or 12 Japanese characters. */
const LONGEST_IN_COLUMNS = 30;
const WIDE = /[\u2e80-\ud7ff\uff00-\uff60]/g;

export const fitsAboveWord = (text: string): boolean =>
  text.length + (text.match(WIDE)?.length ?? 0) * 1.5 <= LONGEST_IN_COLUMNS;

/** English words that point to a sense, with their weights. */
function cluesTo({ word, synset }: Sense): Map<string, number> {
  const { words, definition } = synsetOf(synset);
  const near = (["broader", "similar", "topic"] as const)
    .flatMap((kind) => linksOf(synset, kind))
    .slice(0, 2);
  const defining = wordsIn(definition).filter(isContentWord).slice(0, 8).map(lemmaOf);
  const clues = new Map<string, number>();
  for (const clue of [...defining, ...near.flatMap((id) => synsetOf(id).words.slice(0, 2))])
    clues.set(clue.toLowerCase(), 0.5);
  for (const synonym of words.slice(0, 5)) clues.set(synonym.toLowerCase(), 1);
  clues.delete(word);
  return clues;
}

/** What speaks for a translation before its meaning is looked at. */
function priorFit({ partOfSpeech, emphasis }: Translation, position: number, sense: Sense): number {
  const grammar = partOfSpeech === null ? 0.7 : Number(partOfSpeech === sense.partOfSpeech);
  return 2 * grammar + 0.45 * emphasis - 0.2 * Math.log(1 + position);
}

export function translatorFor(dictionary: Dictionary): Translator {
  const equivalentsOf = memo(6000, (clue): string[] => dictionary(clue).flatMap(({ words }) => words));

  /** "Ufer" fits the "bank" that is defined with "slope" or "shore" if it translates one of them too. */
  function fitsOf(translations: Translation[], sense: Sense): number[] {
    const clues = [...cluesTo(sense)];
    return translations.map((translation, position) => {
      const defining = wordsIn(translation.definition ?? "").map(lemmaOf);
      const fitting = clues.filter(
        ([clue]) =>
          defining.includes(clue) || translation.words.some((word) => equivalentsOf(clue).includes(word)),
      );
      return priorFit(translation, position, sense) + fitting.reduce((sum, [, weight]) => sum + weight, 0);
    });
  }

  const ranked = memo(
    6000,
    (_, { word, sense }: { word: string; sense: Sense | undefined }): Translation[] => {
      const translations = dictionary(word);
      const fits = sense?.word === word && translations.length > 1 ? fitsOf(translations, sense) : [];
      return translations
        .map((translation, position) => ({
          translation,
          fit: fits[position] ?? Math.min(0, translation.emphasis),
        }))
        .sort((a, b) => b.fit - a.fit)
        .map(({ translation }) => translation);
    },
  );

  return (word, sense) => ranked(`${word}|${sense?.synset}`, { word, sense });
}

/** The first equivalent that fits above a word and is not the English word over again. */
export function shortTranslation({ words }: Translation, english: string): string | undefined {
  return words.find((word) => fitsAboveWord(word) && word.toLowerCase() !== english);
}
