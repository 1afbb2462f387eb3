// Lets a meaning that WordNet lacks compete with a word's senses, by how like its example sentences a use is.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import type { Occurrence } from "@/lib/text/occurrence";
import { candidatesOf } from "./candidates";
import { agreement, recordOf } from "./sense-vectors";
import { type Clues, chanceOfListed, chancesFrom, type RankedSense, type SenseFeatures } from "./senses";
import type { Sense } from "./wordnet";
import { isNew, type NewMeaning, newMeaningsOf } from "./written";

export type RankedMeaning = { sense: Sense | NewMeaning; chance: number };

/** The mean directions of the word in a meaning's examples, and of their topics. */
export type Prototype<Vector = Int8Array> = { word: Vector; topic: Vector };

/** A word's only sense has no vector, so the `contrast` of its examples stands in for one. */
export type Prototypes<Vector = Int8Array> = { meaning: Prototype<Vector>; contrast?: Prototype<Vector> };

/** The vectors are in base64, by the meaning's key. */
export type NewMeaningsFile = { weights: SenseFeatures; prototypes: Record<string, Prototypes<string>> };

const file = once(
  (): NewMeaningsFile =>
    JSON.parse(readFileSync(shippedPath("models", "senses", "new-meanings.json"), "utf8")),
);

const bytesOf = (base64: string): Int8Array => new Int8Array(Buffer.from(base64, "base64"));
const decoded = ({ word, topic }: Prototype<string>): Prototype => ({
  word: bytesOf(word),
  topic: bytesOf(topic),
});

export const newMeaningsAmong = (senses: { word: string }[]): NewMeaning[] =>
  [...new Set(senses.map(({ word }) => word))].flatMap(newMeaningsOf);

/** Those for which examples were written. They include a few senses of WordNet's that the model alone misses. */
export function competingMeanings(word: Occurrence): (Sense | NewMeaning)[] {
  const senses = candidatesOf(word);
  return [...senses, ...newMeaningsAmong(senses)].filter(({ key }) => key in file().prototypes);
}

/** What speaks for a meaning, against all the word's other senses together. */
export function featuresOfMeaning(
  key: string,
  { meaning, contrast }: Prototypes,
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
  const likeness = ({ word, topic }: Prototype) => ({
    word: inText((direction) => agreement(direction, { vector: word })),
    topic: 5 * (agreement(clues.sentence, { vector: topic }) + agreement(clues.subject, { vector: topic })),
  });
  const own = likeness(meaning);
  if (!contrast) return { bias: 1, ...own, rival: inText(bestFit) };
  const other = likeness(contrast);
  return { contrastBias: 1, wordLead: own.word - other.word, topicLead: own.topic - other.topic };
}

/** The likeliest first. WordNet's senses share the chance that is left, less that of a meaning which nobody listed. */
export function withNewMeanings(word: Occurrence, ranked: RankedSense[], clues: Clues): RankedMeaning[] {
  const meanings = competingMeanings(word);
  const listed = chanceOfListed(ranked, clues);
  const features = meanings.map(({ key }) => {
    const { meaning, contrast } = file().prototypes[key] as Prototypes<string>;
    const prototypes = { meaning: decoded(meaning), contrast: contrast && decoded(contrast) };
    return featuresOfMeaning(key, prototypes, word, clues);
  });
  const [left = 1, ...won] = chancesFrom([{}, ...features], file().weights);
  const wonBy = ({ key }: Sense | NewMeaning): number =>
    won[meanings.findIndex((one) => one.key === key)] ?? 0;
  return [...ranked, ...meanings.filter(isNew).map((sense) => ({ sense, chance: 0 }))]
    .map(({ sense, chance }) => ({ sense, chance: chance * left * listed + wonBy(sense) }))
    .sort((a, b) => b.chance - a.chance);
}
