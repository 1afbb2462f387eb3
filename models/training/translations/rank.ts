// Ranks a synset's translations by the chance that each is the word which the written table would have chosen.
import { Matrix, solve } from "ml-matrix";
import { usageOf } from "@/lib/gloss/spelling/words";
import { labelOf, type Sense } from "@/lib/gloss/wordnet";
import { meaningsOf, textsIn } from "@/lib/gloss/written";
import { plainSpelling } from "@/lib/vocabulary/spelling";
import { type Candidate, wordsOf } from "./candidates";

export type Described = {
  text: string;
  features: number[];
  /** It also translates another sense of one of the synset's words, and nothing vouches for it here. */
  mayBeStray: boolean;
  /** English sounds in katakana which one source alone gives, and Japanese hardly writes: エンタイトル. */
  isUnattested: boolean;
  /** The written table gives it for one of the synset's words, in any sense of this part of speech. */
  isFamiliar: boolean;
};
export type Example = { features: number[]; isChosen: boolean };

/** Animals, the body, food, plants, units and substances, whose rare names are rightly in katakana. */
const IN_KATAKANA = new Set([5, 8, 13, 20, 23, 27]);

/** A spelling that cognates share, as its pairs of letters. */
function letterPairs(word: string): Set<string> {
  const plain = plainSpelling(word)
    .replace(/ph/g, "f")
    .replace(/[kz]|qu/g, "c")
    .replace(/y/g, "i")
    .replace(/h/g, "");
  return new Set(Array.from(plain, (letter, at) => (plain[at - 1] ?? "^") + letter));
}

function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}

const ownSenses = (synset: string): Sense[] =>
  wordsOf(synset).flatMap((senses) => senses.filter((sense) => sense.synset === synset));

/** The written translations of the lines that fit this synset best. */
export const chosenFor = (synset: string, language: string): string[] =>
  ownSenses(synset).flatMap((sense) =>
    textsIn(
      meaningsOf(sense.word).filter(({ labels }) => labels[0] === labelOf(sense)),
      language,
    ),
  );

export function describer(
  language: string,
  all: Map<string, Candidate[]>,
  zipfOf: (word: string) => number,
): (synset: string) => Described[] {
  const synsetsWith = new Map<string, Set<string>>();
  for (const [synset, candidates] of all)
    for (const { text } of candidates)
      synsetsWith.set(text, (synsetsWith.get(text) ?? new Set()).add(synset));

  return (synset) => {
    const candidates = all.get(synset) ?? [];
    const own = ownSenses(synset);
    const pairs = own.map(({ word }) => letterPairs(word));
    const english = Math.max(0, ...own.map(({ word }) => usageOf(word)?.zipf ?? 0));
    const siblings = wordsOf(synset).flatMap((senses) => senses.filter((sense) => sense.synset !== synset));
    const isAmbiguous = wordsOf(synset).some((senses) => senses.length > 1);
    const isMainSense = own.some(({ rank }) => rank === 1);
    const familiar = textsIn(
      own.flatMap(({ word }) => meaningsOf(word)).filter(({ letter }) => letter === synset.charAt(0)),
      language,
    );
    const isBorrowed = own.some(({ category }) => IN_KATAKANA.has(category));
    const zipfs = candidates.map(({ text }) => zipfOf(text));
    return candidates.map(({ text, sources, inDictionary }, at) => {
      const zipf = zipfs[at] ?? 0;
      const others = synsetsWith.get(text) ?? new Set();
      const shared = siblings.filter((sense) => others.has(sense.synset)).length;
      const textPairs = letterPairs(text);
      const alike = Math.max(0, ...pairs.map((word) => likeness(word, textPairs)));
      const support = sources.size + Math.min(1, inDictionary.length);
      const features = [
        1,
        support > 1,
        sources.has("wikt"),
        sources.size === 0,
        inDictionary.length > 1,
        Math.max(0, ...inDictionary),
        Math.log(others.size),
        shared / (siblings.length + 1),
        shared > 0 && !isMainSense,
        isAmbiguous,
        Math.log(candidates.length),
        zipf === 0,
        zipf - Math.max(...zipfs),
        Math.max(0, zipf - english - 0.3),
        Math.max(0, english - zipf - 0.3),
        Math.max(0, alike - 0.3),
        own.some(({ word }) => word === text.toLowerCase()),
        text.includes(" "),
        /^\p{Lu}/u.test(text),
        /^[ァ-ー]+$/.test(text),
        /^[ぁ-ん]+$/.test(text),
        text.length === 1,
        Math.log(text.length),
        // Verbs and adjectives have endings of their own in Japanese, Chinese and Korean.
        /^v/.test(synset) && /[るうくすつむぶぐ다]$/.test(text),
        /^a/.test(synset) && /[ないのた的한인]$/.test(text),
      ].map(Number);
      const mayBeStray = support < 2 && !sources.has("wikt") && shared > 0;
      const isUnattested =
        /^[ァ-ー・]+(する)?$/.test(text) &&
        support < 2 &&
        !sources.has("wikt") &&
        !isBorrowed &&
        (zipf < 2 || !synset.startsWith("n"));
      return { text, features, mayBeStray, isUnattested, isFamiliar: familiar.includes(text) };
    });
  };
}

export const chanceOf = (features: number[], weights: number[]): number =>
  1 / (1 + Math.exp(-features.reduce((sum, value, at) => sum + value * (weights[at] ?? 0), 0)));

/** Logistic regression by Newton's method, with a slight pull towards zero. */
export function fitWeights(examples: Example[]): number[] {
  const size = examples[0]?.features.length ?? 0;
  let weights = new Array<number>(size).fill(0);
  for (let step = 0; step < 10; step++) {
    const gradient = weights.map((weight) => -weight);
    const curvature = Matrix.eye(size).to2DArray();
    for (const { features, isChosen } of examples) {
      const chance = chanceOf(features, weights);
      for (const [i, value] of features.entries()) {
        if (value === 0) continue;
        gradient[i] = (gradient[i] as number) + (Number(isChosen) - chance) * value;
        const row = curvature[i] as number[];
        for (let j = 0; j < size; j++)
          row[j] = (row[j] as number) + chance * (1 - chance) * value * (features[j] as number);
      }
    }
    const change = solve(curvature, Matrix.columnVector(gradient));
    // A long step can overshoot without return.
    const length = Math.max(1, change.norm("frobenius") / 2);
    weights = weights.map((weight, at) => weight + change.get(at, 0) / length);
  }
  if (!weights.every(Number.isFinite)) throw new Error("A feature is not a number.");
  return weights;
}
