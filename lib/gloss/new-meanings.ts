// Lets a meaning that WordNet lacks compete with a word's senses, by how like its example sentences a use is.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import type { Occurrence } from "@/lib/text/occurrence";
import { candidatesOf } from "./candidates";
import { agreement, recordOf } from "./sense-vectors";
import { type Clues, chancesFrom, type RankedSense, type SenseFeatures } from "./senses";
import type { Sense } from "./wordnet";
import { isNew, type NewMeaning, newMeaningsOf } from "./written";

export type RankedMeaning = { sense: Sense | NewMeaning; chance: number };

/** The mean directions of the word in a meaning's examples, and of their topics. */
export type Prototype<Vector = Int8Array> = { word: Vector; topic: Vector };

/** The vectors are in base64, by the meaning's key. */
export type NewMeaningsFile = { weights: SenseFeatures; prototypes: Record<string, Prototype<string>> };

const file = once(
  (): NewMeaningsFile =>
    JSON.parse(readFileSync(shippedPath("models", "senses", "new-meanings.json"), "utf8")),
);

const decoded = (base64: string): Int8Array => new Int8Array(Buffer.from(base64, "base64"));

export const newMeaningsAmong = (senses: Sense[]): NewMeaning[] =>
  [...new Set(senses.map(({ word }) => word))].flatMap(newMeaningsOf);

/** Those for which examples were written. They include a few senses of WordNet's that the model alone misses. */
export function competingMeanings(word: Occurrence): (Sense | NewMeaning)[] {
  const senses = candidatesOf(word);
  return [...senses, ...newMeaningsAmong(senses)].filter(({ key }) => key in file().prototypes);
}

/** What speaks for a meaning, against all the word's other senses together. */
export function featuresOfMeaning(
  key: string,
  prototype: Prototype,
  word: Occurrence,
  clues: Clues,
): SenseFeatures {
  const records = candidatesOf(word)
    .filter((sense) => sense.key !== key)
    .flatMap(({ synset }) => recordOf(synset) ?? []);
  const bestFit = (direction: Float32Array): number =>
    Math.max(0, ...records.map((record) => agreement(direction, record)));
  // A word tends to keep its sense through a text. Its earlier uses weigh about as they do among senses.
  const inText = (fitOf: (direction: Float32Array) => number): number => {
    const own = fitOf(clues.word);
    const shift = clues.earlier.reduce((sum, use) => sum + fitOf(use) - own, 0) / (clues.earlier.length + 1);
    return 10 * (own + shift / 2);
  };
  const topic = { vector: prototype.topic };
  return {
    bias: 1,
    word: inText((direction) => agreement(direction, { vector: prototype.word })),
    topic: 5 * (agreement(clues.sentence, topic) + agreement(clues.subject, topic)),
    rival: inText(bestFit),
    // The only sense of a word has no vector.
    noRival: Number(records.length === 0),
  };
}

/** The likeliest first. WordNet's senses share the chance that is left. */
export function withNewMeanings(word: Occurrence, ranked: RankedSense[], clues: Clues): RankedMeaning[] {
  const meanings = competingMeanings(word);
  if (meanings.length === 0) return ranked;
  const features = meanings.map(({ key }) => {
    const stored = file().prototypes[key] as Prototype<string>;
    const prototype = { word: decoded(stored.word), topic: decoded(stored.topic) };
    return featuresOfMeaning(key, prototype, word, clues);
  });
  const [left = 1, ...won] = chancesFrom([{}, ...features], file().weights);
  const wonBy = ({ key }: Sense | NewMeaning): number =>
    won[meanings.findIndex((one) => one.key === key)] ?? 0;
  return [...ranked, ...meanings.filter(isNew).map((sense) => ({ sense, chance: 0 }))]
    .map(({ sense, chance }) => ({ sense, chance: chance * left + wonBy(sense) }))
    .sort((a, b) => b.chance - a.chance);
}
