// Reads and writes the shipped tables: rows of tab-separated text, sorted by bytes and gzipped.
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";

const CREDIT =
  "# Derived from the Open Multilingual Wordnet, Wiktionary, EJDict and CC-CEDICT, with wordfreq (Robyn Speer; built on " +
  "SUBTLEX by Marc Brysbaert and colleagues, which is freely available, Google Books Ngrams, OpenSubtitles, Wikipedia, " +
  "ParaCrawl, the Leeds Internet Corpus and Twitter). See models/translations/README.md for credits and licences.";

const pathOf = (name: string): string => shippedPath("models", `${name}.tsv.gz`);

/** Returns the file's size. */
export function writeTable(name: string, rows: string[][]): number {
  const lines = [[CREDIT], ...rows].map((row) => Buffer.from(`${row.join("\t")}\n`));
  const packed = gzipSync(Buffer.concat(lines.sort(Buffer.compare)), { level: 9 });
  writeFileSync(pathOf(name), packed);
  return packed.length;
}

export const readTable = (name: string): string[][] =>
  gunzipSync(readFileSync(pathOf(name)))
    .toString()
    .trimEnd()
    .split("\n")
    .filter((line) => line !== CREDIT)
    .map((line) => line.split("\t"));
