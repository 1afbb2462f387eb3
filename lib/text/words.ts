import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";
import { isStopWord } from "./stop-words";

export function wordsOf(text: string): string[] {
  return text.replace(/['’]s\b/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The words that carry meaning, in lower case. */
export function contentWords(text: string): string[] {
  return wordsOf(text.toLowerCase()).filter((word) => /^\p{L}{2}/u.test(word) && !isStopWord(word));
}

/** Content words cut to their first letters, so that forms and relatives of a word compare equal. */
export function stemsOf(text: string): Set<string> {
  return new Set(contentWords(text).map((word) => word.replace(/(ies|es|s|e|y)$/, "").slice(0, 6)));
}

/** A shipped table with lines of `word<tab>entry`. Lines that start with `#` hold its credit. */
export const wordTableFile = (...path: string[]): Buffer =>
  gunzipSync(readFileSync(shippedPath("models", ...path)));

export function readWordTable(...path: string[]): Map<string, string> {
  const lines = wordTableFile(...path)
    .toString()
    .split("\n");
  return new Map(lines.filter((line) => line[0] !== "#").map((line) => line.split("\t") as [string, string]));
}
