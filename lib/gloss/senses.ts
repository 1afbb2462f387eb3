// How likely each of a word's senses is: a weighted sum of what the encoder saw and what is known beforehand.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import type { Occurrence } from "@/lib/text/occurrence";
import { candidatesOf, hasCapital, writtenForm } from "./candidates";
import { agreement, recordOf } from "./sense-vectors";
import { isName, labelOf, priorOf, type Sense, synsetOf } from "./wordnet";
import { meaningsOf } from "./written";

export type RankedSense = { sense: Sense; chance: number };

/** Directions in the encoder's space: of the word, of its earlier uses, and the topics of its sentence and text. */
export type Clues = {
  word: Float32Array;
  earlier: Float32Array[];
  sentence: Float32Array;
  subject: Float32Array;
};

export type SenseFeatures = Record<string, number>;

/** One set of weights for a word that the encoder has read, and one for a word on its own. */
export type Mixer = Record<"read" | "unread", SenseFeatures>;

const mixer = once(
  (): Mixer => JSON.parse(readFileSync(shippedPath("models", "senses", "mixer.json"), "utf8")),
);

/** `usage` is the sense's count and rank, which fitting must be able to replace. */
export function featuresOfSense(word: Occurrence, sense: Sense, clues?: Clues, usage = sense): SenseFeatures {
  const written = writtenForm(word);
  const ending = /(ed|ing|(?<!s)s)$/.exec(written)?.[0] ?? "plain";
  const record = recordOf(sense.synset);
  const meanings = meaningsOf(sense.word);
  const line = meanings.find(({ labels }) => labels.includes(labelOf(sense)));
  const known = {
    prior: Math.log(priorOf(usage)),
    // One or two uses in the tagged corpus say little, and many say much.
    priorSquared: Math.log(priorOf(usage)) ** 2 / 5,
    spread: Math.log1p(record?.spread ?? 0),
    links: Math.log(synsetOf(sense.synset).pointers.length),
    // Glosses were written for the senses that learners meet, the commonest first.
    passedOver: Number(!line && meanings.length > 0),
    leadsGloss: Number(line?.labels[0] === labelOf(sense)),
    firstGloss: Number(line !== undefined && line === meanings[0]),
    headword: Number(synsetOf(sense.synset).words[0]?.toLowerCase() === sense.word),
    name: Number(isName(sense) && hasCapital(word)),
    ofLemma: Number(sense.word === word.lemma),
    [`${sense.partOfSpeech} ${ending}`]: 1,
    [`as written ${ending}`]: Number(sense.word === written),
  };
  if (!clues) return known;
  const fitTo = (direction: Float32Array): number => (record ? 10 * agreement(direction, record) : 0);
  const own = fitTo(clues.word);
  return {
    ...known,
    word: own,
    // A word tends to keep its sense through a text.
    earlier: clues.earlier.reduce((sum, use) => sum + fitTo(use) - own, 0) / (clues.earlier.length + 1),
    sentence: fitTo(clues.sentence),
    subject: fitTo(clues.subject),
  };
}

export function chancesFrom(candidates: SenseFeatures[], weights: SenseFeatures): number[] {
  const scores = candidates.map((features) =>
    Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0),
  );
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const all = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / all);
}

/** The likeliest first. Without clues they go by how common they are. A function word has none. */
export function rankSenses(word: Occurrence, clues?: Clues): RankedSense[] {
  const senses = candidatesOf(word);
  if (senses.length < 2) return senses.map((sense) => ({ sense, chance: 1 }));
  const chances = chancesFrom(
    senses.map((sense) => featuresOfSense(word, sense, clues)),
    mixer()[clues ? "read" : "unread"],
  );
  return senses
    .map((sense, at) => ({ sense, chance: chances[at] as number }))
    .sort((a, b) => b.chance - a.chance);
}

/** A sense that agrees this much with the word is as often wrong as right. Few that agree `SLOPE` × 3 more are wrong. */
const EVEN_AGREEMENT = 0.32;
const SLOPE = 0.035;

/** The chances of a word's senses add up to 1 however badly all of them fit. This is the chance that any is meant. */
export function chanceOfListed([first]: RankedSense[], { word }: Clues): number {
  const record = first && recordOf(first.sense.synset);
  return record ? 1 / (1 + Math.exp((EVEN_AGREEMENT - agreement(word, record)) / SLOPE)) : 1;
}

/** Fewer than 1 in 1,000 of SemCor's words agree this little with all their senses. */
const LEAST_AGREEMENT = 0.2;

/** Whether the word is used in a sense that WordNet lacks, as "palisade" is in "palisade cells". */
export const fitsNone = (ranked: RankedSense[], { word }: Clues): boolean =>
  ranked.every(({ sense }) => {
    const record = recordOf(sense.synset);
    return record !== undefined && agreement(word, record) < LEAST_AGREEMENT;
  });
