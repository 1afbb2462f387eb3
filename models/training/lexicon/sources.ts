import type { Stem } from "@/lib/text/morphology";
import { plainSpelling } from "@/lib/vocabulary/spelling";
import { readDataset } from "../datasets";
import { readIrregularForms, readSynsets, type Synset } from "./wordnet";

export type Sources = {
  /** Zipf frequencies of word forms. */
  zipf: Record<"en" | "de" | "es" | "fr", Map<string, number>>;
  subtitleLemmas: Map<string, { count: number; channels: number; tag: string }>;
  subtitleForms: Map<string, { count: number; channels: number }>;
  sfi: Map<string, number>;
  /** The words of the NGSL, its supplement and the NAWL. */
  serviceList: Set<string>;
  /** The lowest level of each word, from 1 (A1) to 6 (C2), in the case in which the lists write it. */
  cefr: Map<string, number>;
  /** The same from CEFR-J alone. */
  cefrJ: Map<string, number>;
  /** In how many Japanese channels the word is used as a loan. */
  japaneseLoans: Map<string, number>;
  japaneseMeanings: Map<string, string>;
  synsets: Map<string, Synset[]>;
  irregular: Map<string, Stem[]>;
};

/** The rows of a table after its header. */
export function readRows(path: string, separator = "\t"): string[][] {
  const lines = readDataset(path)
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("# "));
  return lines.slice(1).map((line) => line.split(separator));
}

/** Where rows repeat a word, the first stands: the tables are sorted by frequency. */
function byWord<Value>(path: string, parse: (cells: string[]) => Value): Map<string, Value> {
  const table = new Map<string, Value>();
  for (const [word = "", ...cells] of readRows(`words/${path}`)) {
    const plain = plainSpelling(word);
    if (!table.has(plain)) table.set(plain, parse(cells));
  }
  return table;
}

function readLevels(...files: string[]): Map<string, number> {
  const levels = new Map<string, number>();
  for (const [headword = "", , name = ""] of files.flatMap((file) => readRows(`words/cefrj/${file}`, ","))) {
    const level = ["A1", "A2", "B1", "B2", "C1", "C2"].indexOf(name) + 1;
    for (const word of level ? headword.split("/") : [])
      levels.set(word, Math.min(level, levels.get(word) ?? level));
  }
  return levels;
}

export function readSources(): Sources {
  const zipf = (file: string): Map<string, number> =>
    byWord(`wordfreq/${file}.tsv.gz`, ([value]) => Number(value));
  const ngsl = [...byWord("ngsl/ngsl-sfi.tsv.gz", ([list, , sfi]) => ({ list, sfi: Number(sfi) }))];
  const loans = readRows("words/tubelex/ja-loanwords.tsv.gz").filter((row) => !row[5]?.includes("固有名詞"));
  const cefrJ = "cefrj-vocabulary-profile-1.5.csv";
  return {
    zipf: { en: zipf("large_en"), de: zipf("small_de"), es: zipf("small_es"), fr: zipf("small_fr") },
    subtitleLemmas: byWord("tubelex/en-lemma.tsv.gz", ([count, , channels, tag = ""]) => ({
      count: Number(count),
      channels: Number(channels),
      tag,
    })),
    subtitleForms: byWord("tubelex/en-word.tsv.gz", ([count, , channels]) => ({
      count: Number(count),
      channels: Number(channels),
    })),
    sfi: new Map(ngsl.map(([word, { sfi }]) => [word, sfi])),
    serviceList: new Set(ngsl.filter(([, { list }]) => list).map(([word]) => word)),
    cefr: readLevels(cefrJ, "octanove-vocabulary-profile-c1c2-1.0.csv"),
    cefrJ: readLevels(cefrJ),
    japaneseLoans: new Map(
      loans.reverse().map(([word = "", , , , channels]) => [plainSpelling(word), Number(channels)]),
    ),
    japaneseMeanings: new Map(
      readRows("words/ejdict/ejdict.tsv.gz").flatMap(([headwords = "", meaning = ""]) =>
        headwords.split(",").map((word): [string, string] => [word.trim(), meaning]),
      ),
    ),
    synsets: readSynsets(),
    irregular: readIrregularForms(),
  };
}

/** A split of CompLex: how complex a word was rated in one sentence. */
export function readComplexity(file: string): { token: string; complexity: number }[] {
  return readRows(`words/complex/${file}`).map(([, , , token = "", complexity]) => ({
    token,
    complexity: Number(complexity),
  }));
}
