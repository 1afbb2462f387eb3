// Scoring a page, a file, a screenshot or a text that somebody brings.

import { refuseAsTooHard, type Upload } from "@/lib/analysis/analyser";
import type { Stage } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import { checkLength } from "@/lib/input";
import type { Learner } from "@/lib/learners/learners";
import { modelFor } from "@/lib/learners/preview";
import { type Readability, readabilityOf } from "@/lib/vocabulary/readability";
import { documentTypeOf } from "@/lib/web/file-types";
import { type Report, reportOn } from "./report";

export { documentTypeOf } from "@/lib/web/file-types";
export { encodePath } from "@/lib/web/folder";

/** An address, or a file. */
export type Checked = string | Omit<Upload, "contentType">;

export type Check = {
  report(
    learner: Learner,
    source: Checked,
    options?: { vocabulary?: number; until?: Stage },
  ): Promise<Report>;
  scoreText(
    learner: Learner,
    text: string,
    vocabulary?: number,
  ): Promise<Readability & { lemmas: Record<string, number> }>;
};

export function createCheck({ analyser }: Parts): Check {
  return {
    report(learner, given, { vocabulary, until } = {}) {
      const source =
        typeof given === "string" ? given : { ...given, contentType: documentTypeOf(given.name) ?? "" };
      return reportOn(analyser.for(learner.id), source, modelFor(learner, vocabulary), until);
    },
    async scoreText(learner, text, vocabulary) {
      checkLength(text);
      const profile = await analyser.for(learner.id).pool.run("profileText", [text]).catch(refuseAsTooHard);
      return { ...readabilityOf(profile, modelFor(learner, vocabulary)), lemmas: profile.lemmas };
    },
  };
}
