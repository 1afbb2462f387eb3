// Everything that Legible does with learners' own data.
import type { Pipeline } from "@/lib/analysis/pipeline";
import { Refusal } from "@/lib/refusal";
import { refuseAsTooHard } from "@/lib/results/pages";
import type { Database } from "@/lib/store/database";
import type { Locale } from "@/messages";
import { type Answering, createAnswering } from "./answering";
import { type Crowd, createCrowd } from "./crowd";
import { createImports, type Importable, type Imports } from "./imports";
import { createLearners, type Learners } from "./learners";
import { createReview, type Review } from "./review";
import { createWords, type Words } from "./words";

export type Learning = {
  learners: Learners;
  crowd: Crowd;
  answering: Answering;
  words: Words;
  review: Review;
  imports: Imports;
  readImportable(bytes: Uint8Array, locale: Locale): Promise<Importable>;
};

export function createLearning(db: Database, pool: Pipeline["pages"]): Learning {
  const crowd = createCrowd(db);
  const learners = createLearners(db, crowd.adjustments);
  return {
    learners,
    crowd,
    answering: createAnswering(learners),
    words: createWords(db, learners),
    review: createReview(db, learners),
    imports: createImports(db, learners),
    async readImportable(bytes, locale) {
      const read = await pool.run("readImportable", [bytes, locale]).catch(refuseAsTooHard);
      if ("code" in read) throw new Refusal(read.code, read.message);
      return read;
    },
  };
}
