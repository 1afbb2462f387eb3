// Writes the table of words that spelling is checked against. See models/spelling/README.md.

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { sensesOf } from "@/lib/gloss/wordnet";
import { shippedPath } from "@/lib/paths";
import { kindOf } from "@/lib/vocabulary/lexicon";
import { readDataset } from "../datasets";

/** Rarer words than these are left alone when typed, but never offered. */
const LEAST_OFFERED = { word: 1.3, name: 3 };

const [credit, , ...rows] = readDataset("words/wordfreq/large_en.tsv.gz").trim().split("\n");
const zipfs = new Map(
  rows
    .map((row) => row.split("\t") as [string, string])
    .filter(([word]) => /^[a-z]{2,24}$/.test(word))
    .map(([word, zipf]) => [word, Number(zipf)]),
);
const isInWordNet = (word: string): boolean =>
  sensesOf(word).length + sensesOf(word.replace(/s$/, "")).length > 0;

/** The lexicon takes "begining" and "writting" for forms of their verbs. */
function isWronglyDoubled(word: string, zipf: number): boolean {
  const other = word.replace(
    /(\w)(\1?)(ed|ing)$/,
    (_, letter, twice, ending) => letter + (twice ? "" : letter) + ending,
  );
  return !isInWordNet(word) && other !== word && (zipfs.get(other) ?? 0) > zipf + 1.5;
}

function markOf(word: string, zipf: number): string {
  const kind = kindOf(word);
  if (kind === "name") return zipf >= LEAST_OFFERED.name ? "+" : "=";
  if (kind === "symbol") return "=";
  if (!(kind === "word" || kind === "capitalised" || isInWordNet(word)) || isWronglyDoubled(word, zipf))
    return "?";
  return zipf >= LEAST_OFFERED.word ? "+" : "=";
}

const lines = [...zipfs].map(([word, zipf]) => `${word}\t${markOf(word, zipf)}${Math.round(10 * zipf)}`);
writeFileSync(
  shippedPath("models/spelling/words.tsv.gz"),
  gzipSync(`${[credit, ...lines.sort()].join("\n")}\n`, { level: 9 }),
);
