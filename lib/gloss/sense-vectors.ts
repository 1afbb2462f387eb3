// Words in sentences and WordNet's synsets, as vectors in one space. models/senses/README.md gives the file's format.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";

export const SENSE_DIMENSIONS = 192;
/** A vector of length 1 hardly ever has a part above a third. */
const STEPS_PER_UNIT = 380;
/** A synset's id, its spread, and its vector. */
export const RECORD_BYTES = 4 + 1 + SENSE_DIMENSIONS;

/** What the encoder gives a vector to. */
export const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** A sentence's topic, and then a vector for each of its `WORD`s. */
export type SentenceVectors = Int8Array<ArrayBuffer>;

export const toBytes = (vector: Float32Array): Int8Array =>
  Int8Array.from(vector, (value) => Math.max(-127, Math.min(127, Math.round(value * STEPS_PER_UNIT))));

/** The mean direction of some of a sentence's words, at length 1. With no words it agrees with nothing. */
export function directionOf(vectors: SentenceVectors, words: number[]): Float32Array {
  const sum = new Float32Array(SENSE_DIMENSIONS);
  for (const word of words) {
    for (let at = 0; at < SENSE_DIMENSIONS; at++)
      sum[at] = (sum[at] as number) + (vectors[(word + 1) * SENSE_DIMENSIONS + at] ?? 0);
  }
  let squares = 0;
  for (let at = 0; at < SENSE_DIMENSIONS; at++) squares += (sum[at] as number) ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let at = 0; at < SENSE_DIMENSIONS; at++) sum[at] = (sum[at] as number) / length;
  return sum;
}

export const topicDirection = (vectors: SentenceVectors): Float32Array => directionOf(vectors, [-1]);

export const synsetNumber = (id: string): number => id.charCodeAt(0) * 2 ** 24 + Number(id.slice(1));

const table = once(() => readFileSync(shippedPath("models", "senses", "synsets.bin")));

/** `spread` is the number of languages in which Wiktionary translates it: more for a sense that is much used. */
export type SynsetRecord = { spread: number; vector: Int8Array };

/** Only the synsets of words with several senses have one. */
export function recordOf(synset: string): SynsetRecord | undefined {
  const [file, wanted] = [table(), synsetNumber(synset)];
  for (let low = 0, high = file.length / RECORD_BYTES; low < high; ) {
    const middle = (low + high) >>> 1;
    const at = middle * RECORD_BYTES;
    const found = file.readUInt32LE(at);
    if (found === wanted)
      return {
        spread: file.readUInt8(at + 4),
        vector: new Int8Array(file.buffer, file.byteOffset + at + 5, SENSE_DIMENSIONS),
      };
    if (found < wanted) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

/** The cosine between a direction and a stored vector. */
export function agreement(direction: Float32Array, { vector }: { vector: Int8Array }): number {
  let sum = 0;
  for (let at = 0; at < SENSE_DIMENSIONS; at++) sum += (direction[at] as number) * (vector[at] as number);
  return sum / STEPS_PER_UNIT;
}
