// Bilingual dictionaries do not share WordNet's senses. A translation is matched to a sense through the
// translations of that sense's synonyms and defining words: 銀行 fits the "bank" whose definition has "banking".
import { lemmaOf } from "../lemma";
import { isContentWord, wordsIn } from "./function-words";
import { memo } from "./memo";
import { linksOf, type PartOfSpeech, type Sense, synsetOf } from "./wordnet";

export type Translation = {
  /** As the dictionary gives it, with its notes. */
  text: string;
  /** The bare equivalents, best first. */
  words: string[];
  partOfSpeech: PartOfSpeech | null;
  /** 1 for a sense that the dictionary stresses, −1 for a rare one, otherwise 0. */
  emphasis: number;
  /** An English definition, where the dictionary has one. */
  definition?: string;
};

/** The translations of a lower-case English word, in the dictionary's order. */
export type Dictionary = (word: string) => Translation[];

const LONGEST_IN_COLUMNS = 29;
const WIDE = /[\u2e80-\ud7ff\uff00-\uff60]/g;
const columnsOf = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0) * 1.4;

/** Pieces that carry meaning: kanji and their pairs, katakana words, and the beginnings of other words. */
function unitsOf(text: string): string[] {
  const units =
    text.toLowerCase().match(/\p{sc=Han}+|[ァ-ー]{2,}|[ぁ-ん]{3,}|[^\P{L}\u2e80-\ud7ff]{4,}/gu) ?? [];
  return units.flatMap((unit) =>
    /^\p{sc=Han}/u.test(unit)
      ? [...unit].flatMap((kanji, i) => (i ? [kanji, unit.slice(i - 1, i + 1)] : kanji))
      : unit.slice(0, 6),
  );
}

/** English words that point to a sense, with their weights. */
function cluesTo({ word, synset }: Sense): Map<string, number> {
  const clues = new Map<string, number>();
  const add = (words: string[], weight: number): void => {
    for (const clue of words) clues.set(clue.toLowerCase(), weight);
  };
  const { words, definition } = synsetOf(synset);
  add(
    wordsIn(definition)
      .filter(isContentWord)
      .slice(0, 8)
      .map((clue) => lemmaOf(clue)),
    0.6,
  );
  const near = [...linksOf(synset, "broader"), ...linksOf(synset, "similar"), ...linksOf(synset, "topic")];
  for (const id of near.slice(0, 2)) add(synsetOf(id).words.slice(0, 2), 0.6);
  add(words.slice(0, 5), 1);
  clues.delete(word);
  return clues;
}

/** The translations of a word, the one that fits its sense first. */
export type Translator = (word: string, sense: Sense | undefined) => Translation[];

export function translatorFor(dictionary: Dictionary): Translator {
  const unitsOfClue = memo(6000, (clue): Set<string> => {
    const usual = dictionary(clue).filter(({ emphasis }, position) => position < 5 || emphasis > 0);
    return new Set(unitsOf(usual.flatMap(({ words }) => words).join(" ")));
  });

  const ranked = memo(
    6000,
    (_, { word, sense }: { word: string; sense: Sense | undefined }): Translation[] => {
      const translations = dictionary(word);
      if (!sense || translations.length < 2) return translations;
      const clues = cluesTo(sense);
      const scoreOf = (
        { text, words, partOfSpeech, emphasis, definition }: Translation,
        position: number,
      ): number => {
        const units = [...new Set(unitsOf(text))];
        const bare = new Set(unitsOf(words.join(" ")));
        const english = wordsIn(definition ?? text).map((english) => lemmaOf(english));
        let support = 0;
        for (const [clue, weight] of clues) {
          const shared = units.filter((unit) => unitsOfClue(clue).has(unit));
          const strength = shared.reduce(
            (sum, unit) => sum + (unit.length > 1 ? 0.6 : 0.25) * (bare.has(unit) ? 1 : 0.7),
            0,
          );
          support += weight * (Math.min(1, strength) + (english.includes(clue) ? 1 : 0));
        }
        const grammar = partOfSpeech === null ? 0.7 : Number(partOfSpeech === sense.partOfSpeech);
        return (
          1.5 * grammar +
          (2 * support) / (2 + units.length) ** 0.25 +
          0.45 * emphasis -
          0.15 * Math.log(1 + position)
        );
      };
      return translations
        .map((translation, position) => ({ translation, score: scoreOf(translation, position) }))
        .sort((a, b) => b.score - a.score)
        .map(({ translation }) => translation);
    },
  );

  return (word, sense) => ranked(`${word}|${sense?.synset}`, { word, sense });
}

/** The first equivalent that fits above a word and is not the English word over again. */
export function shortTranslation({ words }: Translation, english: string): string | undefined {
  return words.find((word) => columnsOf(word) <= LONGEST_IN_COLUMNS && word.toLowerCase() !== english);
}
