// From a word of any language to English terms. The format is described in models/english-terms/README.md.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import { plainSpelling } from "@/lib/vocabulary/spelling";
import { memo } from "../memo";

export type TermMatch = {
  language: string;
  term: string;
  /** From 0 to 99. At `WRITTEN_SCORE` and above it comes from the written table. */
  score: number;
  /** English writers use this spelling too, as a name, a loan or a slip. */
  looksEnglish: boolean;
  /** As the language spells it, where it has accents. */
  accented: string;
};

export const WRITTEN_SCORE = 50;
export const PARTS = 64;

/** Leaves out what people type in more than one way: accents, spaces, the kind of kana, the Arabic article. */
export const keyOf = (text: string): string =>
  plainSpelling(text)
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))
    .replace(/[\u064b-\u065f\u0640]/g, "")
    .replace(/(?<=^| )ال(?=\S\S)/g, "")
    .replace(/[أإآ]/g, "ا")
    .replaceAll("ة", "ه")
    .replaceAll("đ", "d")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** The text's letters if any Latin one has an accent, and otherwise nothing. */
export function accentsOf(text: string): string {
  const letters = text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  return /(?![a-z])\p{sc=Latin}/u.test(letters) ? letters : "";
}

/** The index is in many small files, so that one look-up reads little. */
export function partOf(key: string): string {
  let hash = 0;
  for (const letter of key) hash = (hash * 31 + (letter.codePointAt(0) as number)) % 1_000_003;
  return String(hash % PARTS).padStart(2, "0");
}

const fileOf = memo(PARTS, (part) =>
  gunzipSync(readFileSync(shippedPath("models", "english-terms", `${part}.tsv.gz`))),
);

export function matchesOf(text: string): TermMatch[] {
  const key = keyOf(text);
  if (!key) return [];
  return linesStartingWith(fileOf(partOf(key)), `${key}\t`).map((line) => {
    const [, language = "", term = "", score = "", accented = ""] = line.split("\t");
    return { language, term, score: Number.parseInt(score, 10), looksEnglish: score.endsWith("?"), accented };
  });
}
