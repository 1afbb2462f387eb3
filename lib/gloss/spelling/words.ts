// The words that spelling is checked against. Their format is described in models/spelling/README.md.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { linesStartingWith } from "@/lib/text/sorted-lines";

/** `zipf` is the logarithm of its uses in a billion words. */
export type Spelling = { word: string; zipf: number };

const table = once(() => gunzipSync(readFileSync(shippedPath("models/spelling/words.tsv.gz"))));

/** Null for a word that nobody writes. `isRight` is false for one that people write but no dictionary has. */
export function usageOf(word: string): { zipf: number; isRight: boolean } | null {
  const entry = linesStartingWith(table(), `${word}\t`)[0]?.slice(word.length + 1);
  return entry ? { zipf: Number(entry.slice(1)) / 10, isRight: entry[0] !== "?" } : null;
}

/** The words that may be offered, in alphabetical order. */
export const offeredSpellings = once((): Spelling[] =>
  Array.from(
    table()
      .toString("latin1")
      .matchAll(/^([a-z]+)\t\+(\d+)$/gm),
    ([, word = "", zipf]) => ({
      // A copy, because a slice of a string keeps the whole table in memory.
      word: word.length > 12 ? structuredClone(word) : word,
      zipf: Number(zipf) / 10,
    }),
  ),
);
