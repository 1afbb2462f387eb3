import { readFileSync } from "node:fs";
import { shippedPath } from "@/lib/paths";

/**
 * What is known of a word besides its difficulty. Each is in standard deviations from the mean of equally
 * difficult words, so it says what kind of word this is, and not again how hard.
 */
export const FEATURES = [
  "frequency",
  "baseFrequency",
  "channels",
  "writtenFrequency",
  "cefr",
  "inGerman",
  "inSpanish",
  "inFrench",
  "japaneseLoan",
  "japaneseCore",
  "germanCognate",
  "romanceCognate",
  "length",
] as const;
export type Feature = (typeof FEATURES)[number];

/**
 * `capitalised`: vocabulary that is written with a capital, such as "Monday". `name`: more often a name than not.
 * `unlisted`: in use, but in no dictionary. `symbol`: an abbreviation, a unit or a numeral.
 */
export const KINDS = ["word", "capitalised", "name", "unlisted", "symbol"] as const;
export type Kind = (typeof KINDS)[number];

/** A row of the table is a kind, a difficulty and the features, each one signed byte. */
export const ROW_LENGTH = 2 + FEATURES.length;
export const STEPS_PER_UNIT = 24;

export type LexiconFile = {
  credits: string[];
  /** Separated by spaces, easiest first. */
  lemmas: string;
  /** For each lemma its other forms and spellings, joined by commas. Separated by spaces. */
  forms: string;
  /** Base64. */
  table: string;
};

export type Lexicon = {
  lemmas: readonly string[];
  /** The row of each lemma and of each of its forms. */
  rows: ReadonlyMap<string, number>;
  table: Int8Array;
};

let loaded: Lexicon | undefined;

export function lexicon(): Lexicon {
  loaded ??= load();
  return loaded;
}

function load(): Lexicon {
  const file: LexiconFile = JSON.parse(readFileSync(shippedPath("models/lexicon/lexicon.json"), "utf8"));
  const lemmas = file.lemmas.split(" ");
  const rows = new Map<string, number>();
  file.forms.split(" ").forEach((forms, row) => {
    rows.set(lemmas[row] as string, row);
    if (forms) for (const form of forms.split(",")) rows.set(form, row);
  });
  return { lemmas, rows, table: new Int8Array(Buffer.from(file.table, "base64")) };
}

export function kindAt(row: number): Kind {
  return KINDS[lexicon().table[row * ROW_LENGTH] as number] as Kind;
}

export function difficultyAt(row: number): number {
  return (lexicon().table[row * ROW_LENGTH + 1] as number) / STEPS_PER_UNIT;
}

/** Undefined for a word outside the lexicon. */
export function kindOf(word: string): Kind | undefined {
  const row = lexicon().rows.get(word);
  return row === undefined ? undefined : kindAt(row);
}
