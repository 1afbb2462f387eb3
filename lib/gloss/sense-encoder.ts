// Runs the model that reads a sentence. Only a child process loads this.

import { loadTokenizer, openSession, padded } from "@/lib/inference/onnx";
import { blend } from "@/lib/inference/vectors";
import { shippedPath } from "@/lib/paths";
import { SENSE_DIMENSIONS, type SentenceVectors, toBytes, WORD } from "./sense-vectors";

/** The model has places for this many. Words past them get no vector. */
const MOST_PIECES = 256;
const WORD_OR_MARK = new RegExp(`(${WORD.source})|\\S`, WORD.flags);

export async function loadSenseEncoder(): Promise<(sentence: string) => Promise<SentenceVectors>> {
  const folder = shippedPath("models", "senses");
  const [tokenizer, session] = await Promise.all([
    loadTokenizer(folder),
    openSession(shippedPath("models", "senses", "encoder.onnx")),
  ]);
  const [opening = 0, closing = 0] = tokenizer.encode("").ids;

  // One sentence a run: the model scales its numbers per batch, so a vector would depend on its neighbours.
  return async (sentence) => {
    const ids = [opening];
    // The opening mark's place holds the topic.
    const words = [[0]];
    for (const [text, isWord] of sentence.matchAll(WORD_OR_MARK)) {
      const pieces = tokenizer.encode(text, { add_special_tokens: false }).ids;
      if (ids.length + pieces.length >= MOST_PIECES) break;
      if (isWord) words.push(pieces.map((_, at) => ids.length + at));
      ids.push(...pieces);
    }
    const { vectors } = await session.run({ ids: padded([[...ids, closing]]) });
    const values = vectors?.data as Float32Array;
    const bytes = new Int8Array(words.length * SENSE_DIMENSIONS);
    for (const [at, pieces] of words.entries()) {
      const vector = blend(
        pieces.map((piece) => values.subarray(piece * SENSE_DIMENSIONS, (piece + 1) * SENSE_DIMENSIONS)),
      );
      bytes.set(toBytes(vector), at * SENSE_DIMENSIONS);
    }
    return bytes;
  };
}
