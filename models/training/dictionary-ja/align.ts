// Matches each WordNet sense to one of its word's Japanese senses, from the two dictionaries alone.
// 銀行 also stands in the entries for "banker" and "teller", whose WordNet senses speak of money, so it
// belongs with the "bank" that does too.

import { isContentWord, wordsIn } from "@/lib/gloss/function-words";
import { cluesTo, priorFit, type Translation } from "@/lib/gloss/translations";
import { labelOf, linksOf, priorOf, type Sense, sensesOf, synsetOf } from "@/lib/gloss/wordnet";
import { lemmaOf } from "@/lib/vocabulary/lemma";

type Vector = Map<string, number>;
type Word = {
  translations: Translation[];
  senses: Sense[];
  vectors: Vector[];
  units: Vector[];
  fits: number[][];
  /** For each translation, how likely it is to translate each sense. */
  shares: number[][];
};

const PRIOR_WEIGHT = 1.3;
const CLUE_WEIGHT = 0.5;
/** A likeness below this is noise. */
const FLOOR = 0.005;

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

function addTo(vector: Vector, key: string, amount: number): void {
  vector.set(key, (vector.get(key) ?? 0) + amount);
}

function dot(small: Vector, large: Vector | undefined): number {
  let total = 0;
  for (const [key, value] of small) total += value * (large?.get(key) ?? 0);
  return total;
}

/** The pieces of a Japanese sense that carry meaning, weighted: equivalents, words in notes, single kanji. */
function unitsOf({ text, words }: Translation): Vector {
  const units: Vector = new Map();
  const runsIn = (japanese: string): string[] => japanese.match(/\p{sc=Han}+|[ァ-ー]{2,}/gu) ?? [];
  for (const [runs, weight] of [
    [runsIn(text.replace(/《[^》]*》/g, "")), 0.6],
    [runsIn(words.join()), 1],
  ] as const) {
    for (const run of runs) {
      const kanji = /^\p{sc=Han}/u.test(run) ? [...run] : [];
      for (const [at, character] of kanji.entries()) {
        units.set(character, 0.3 * weight);
        if (at > 0) units.set(kanji[at - 1] + character, 0.6 * weight);
      }
      units.set(run, weight);
    }
  }
  for (const word of words) units.set(word, 1);
  return units;
}

function featuresOf({ word, synset, category }: Sense): Vector {
  const features: Vector = new Map([
    [`category ${category}`, 1],
    [synset, 1],
  ]);
  const describe = (id: string, weight: number): void => {
    const { words, definition } = synsetOf(id);
    for (const lemma of wordsIn(`${words.join(" ")} ${definition}`)
      .filter(isContentWord)
      .map(lemmaOf)) {
      features.set(lemma.slice(0, 6), weight);
    }
  };
  for (const relative of linksOf(synset, "related").slice(0, 6)) {
    describe(relative, 0.4);
    features.set(relative, 0.7);
  }
  describe(synset, 1);
  // Every sense of a word shares the word.
  features.delete(word.slice(0, 6));
  return features;
}

/** Weights each feature by its rarity and gives each vector a length of 1. */
function normalise(vectors: Vector[]): void {
  const counts: Vector = new Map();
  for (const vector of vectors) for (const key of vector.keys()) addTo(counts, key, 1);
  for (const vector of vectors) {
    for (const [key, value] of vector)
      vector.set(key, value * Math.log(vectors.length / (counts.get(key) ?? 1)));
    const length = Math.hypot(...vector.values());
    for (const [key, value] of vector) vector.set(key, value / length);
  }
}

/** For each Japanese unit, the sum of the senses in whose translations it stands, and their total weight. */
function meaningsOf(words: Word[]): { meanings: Map<string, Vector>; uses: Vector } {
  const meanings = new Map<string, Vector>();
  const uses: Vector = new Map();
  for (const { units, vectors, shares } of words) {
    for (const [t, ofTranslation] of units.entries()) {
      const blend: Vector = new Map();
      for (const [s, share] of (shares[t] ?? []).entries()) {
        if (share > 0.1) for (const [key, value] of vectors[s] ?? []) addTo(blend, key, share * value);
      }
      for (const [unit, weight] of ofTranslation) {
        const meaning = meanings.get(unit) ?? new Map();
        meanings.set(unit, meaning);
        for (const [key, value] of blend) addTo(meaning, key, weight * value);
        addTo(uses, unit, weight);
      }
    }
  }
  return { meanings, uses };
}

/** How like each sense the other words that use each translation's units are. The word's own entry is left out. */
function likenesses(word: Word, all: ReturnType<typeof meaningsOf>): number[][] {
  const own = meaningsOf([word]);
  return word.units.map((units) =>
    word.vectors.map((vector) => {
      let [total, weights] = [0, 0.5];
      for (const [unit, weight] of units) {
        const uses = (all.uses.get(unit) ?? 0) - (own.uses.get(unit) ?? 0);
        if (uses < 0.01) continue;
        total +=
          (weight * (dot(vector, all.meanings.get(unit)) - dot(vector, own.meanings.get(unit)))) /
          (uses + 1) ** 0.8;
        weights += weight;
      }
      return Math.max(0, total) / weights;
    }),
  );
}

function proportions(values: number[]): number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}

const weightOf = (sense: Sense): number => priorOf(sense) ** 0.4;

/** For each translation and sense: grammar, order, and whether it also translates a synonym or a defining word. */
function plainFits(
  translations: Translation[],
  senses: Sense[],
  entries: Map<string, Translation[]>,
): number[][] {
  const equivalentsOf = (clue: string): string[] => (entries.get(clue) ?? []).flatMap(({ words }) => words);
  const clues = senses.map((sense) =>
    [...cluesTo(sense)].map(([clue, weight]) => ({ weight, equivalents: equivalentsOf(clue) })),
  );
  return translations.map((translation, position) =>
    senses.map((sense, s) => {
      const fitting = (clues[s] ?? []).filter(({ equivalents }) =>
        translation.words.some((word) => equivalents.includes(word)),
      );
      return (
        PRIOR_WEIGHT * priorFit(translation, position, sense) +
        CLUE_WEIGHT * Math.min(2, sum(fitting.map(({ weight }) => weight)))
      );
    }),
  );
}

/** Fills in each translation's `senses`. */
export function alignSenses(entries: Map<string, Translation[]>): void {
  const words = [...entries].flatMap(([headword, translations]): Word | [] => {
    const senses = sensesOf(headword);
    if (senses.length === 0) return [];
    const fits = plainFits(translations, senses, entries);
    const shares = fits.map((row) =>
      proportions(senses.map((sense, s) => Math.exp(1.5 * (row[s] ?? 0)) * weightOf(sense))),
    );
    return {
      translations,
      senses,
      vectors: senses.map(featuresOf),
      units: translations.map(unitsOf),
      fits,
      shares,
    };
  });
  normalise(words.flatMap(({ vectors }) => vectors));
  const all = meaningsOf(words);

  for (const word of words.filter(({ translations }) => translations.length > 1)) {
    const weights = proportions(word.senses.map(weightOf));
    // Relative to the translation's likeness to all the senses, so that a rare Japanese word is at no disadvantage.
    const scores = likenesses(word, all).map((row, t) => {
      const usual = sum(row.map((likeness, s) => likeness * (weights[s] ?? 0)));
      return row.map(
        (likeness, s) => Math.log((FLOOR + likeness) / (FLOOR + usual)) + (word.fits[t]?.[s] ?? 0),
      );
    });
    for (const [s, sense] of word.senses.entries()) {
      const column = scores.map((row) => row[s] ?? 0);
      const best = word.translations[column.indexOf(Math.max(...column))];
      if (best) best.senses = [...(best.senses ?? []), labelOf(sense)];
    }
  }
}
