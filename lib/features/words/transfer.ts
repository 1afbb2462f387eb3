// Imports and exports.
import { type Analyser, refuseAsTooHard } from "@/lib/analysis/analyser";
import { archiveOf } from "@/lib/learners/archive";
import { createImports, type Importable, type Imports } from "@/lib/learners/imports";
import type { Learner, Learners } from "@/lib/learners/learners";
import { Refusal } from "@/lib/refusal";
import type { Database } from "@/lib/store/database";
import type { WordStatus } from "@/lib/word-lists/types";
import { writeAnki, writeCsv } from "@/lib/word-lists/write";
import type { Locale } from "@/messages";
import type { GlossedWord } from "./glossed-words";

export type Transfer = Omit<Imports, "merge"> & {
  read(bytes: Uint8Array, locale: Locale): Promise<Importable>;
  /** JSON holds all of the learner's data. The others hold their words, or those of one status. */
  export(learner: Learner, format: "json" | "csv" | "anki", status?: WordStatus): Promise<string>;
};

type Parts = {
  db: Database;
  learners: Learners;
  analyser: Analyser;
  wordsOf(learner: Learner, status?: WordStatus): Promise<GlossedWord[]>;
};

export function createTransfer({ db, learners, analyser, wordsOf }: Parts): Transfer {
  return {
    ...createImports(db, learners),
    async read(bytes, locale) {
      const read = await analyser.pool.run("readImportable", [bytes, locale]).catch(refuseAsTooHard);
      if ("code" in read) throw new Refusal(read.code, read.message);
      return read;
    },
    async export(learner, format, status) {
      if (format === "json") return JSON.stringify(await archiveOf(db, learner));
      return (format === "csv" ? writeCsv : writeAnki)(await wordsOf(learner, status));
    },
  };
}
