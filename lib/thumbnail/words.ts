import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";
import { inflectionStems } from "@/lib/vocabulary/morphology";

const FUNCTION_WORDS = new Set(
  `a about above across after again against all almost along also although always am among an and another any are
  around as at be because been before being below between both but by can cannot could did do does doing down during
  each either else even ever every few for from had has have having he her here hers herself him himself his how however
  i if in into is it its itself just least less many may me might more most much must my neither no nor not now of off
  often on once one only onto or other others our out over own per rather same several shall she should since so some
  such than that the their them themselves then there therefore these they this those though three through thus to too
  toward towards two under until up upon us very via was we were what when where whether which while who whom whose why
  will with within without would yet you your`.split(/\s+/),
);

export function wordsOf(text: string): string[] {
  return text.replace(/['’]s\b/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function isFunctionWord(lowerCase: string): boolean {
  return FUNCTION_WORDS.has(lowerCase);
}

/** The words that carry meaning, in lower case. */
export function contentWords(text: string): string[] {
  return wordsOf(text.toLowerCase()).filter((word) => /^\p{L}{2}/u.test(word) && !isFunctionWord(word));
}

/** Content words cut to their first letters, so that forms and relatives of a word compare equal. */
export function stemsOf(text: string): Set<string> {
  return new Set(contentWords(text).map((word) => word.replace(/(ies|es|s|e|y)$/, "").slice(0, 6)));
}

/** The entry for a word or phrase, or else for its uninflected form. */
export function lookUp<Entry>(table: Map<string, Entry>, word: string): Entry | undefined {
  const forms = [word, ...inflectionStems(word).map(({ stem }) => stem)];
  return forms.map((form) => table.get(form)).find((entry) => entry !== undefined);
}

/** A shipped table with lines of `word<tab>entry`. Lines that start with `#` hold its credit. */
export function readWordTable(...path: string[]): Map<string, string> {
  const lines = gunzipSync(readFileSync(shippedPath("models", ...path)))
    .toString()
    .split("\n");
  return new Map(lines.filter((line) => line[0] !== "#").map((line) => line.split("\t") as [string, string]));
}
