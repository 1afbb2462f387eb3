// Scoring a page, a site, a file, a screenshot or a text that somebody brings. Nothing of it is stored.

import { refuseAsTooHard, type Upload } from "@/lib/analysis/analyser";
import type { Stage } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import { checkLength } from "@/lib/input";
import type { Learner } from "@/lib/learners/learners";
import { modelFor } from "@/lib/learners/preview";
import { DEFAULT_VOCABULARY } from "@/lib/vocabulary/levels";
import { typicalModel } from "@/lib/vocabulary/model";
import { type Readability, readabilityOf } from "@/lib/vocabulary/readability";
import { documentTypeOf } from "@/lib/web/file-types";
import {
  type Checking,
  isScreenshot,
  type Report,
  reportOnPage,
  reportOnPicture,
  reportOnText,
} from "./report";
import { isSiteZip, pageInFolder, pageInZip, type SitePage } from "./site";
import { writingOf } from "./writing";

export { documentTypeOf } from "@/lib/web/file-types";
export { encodePath } from "@/lib/web/folder";
export type { Report } from "./report";
export type { HardWord, LongSentence, Writing } from "./writing";

/** An address, a file or a zip, a text, or a folder on this machine. */
export type Checked = string | Omit<Upload, "contentType"> | { text: string } | { root: string };

/** `vocabulary` is the audience's, and `page` picks one in a folder or a zip. */
type CheckOptions = { vocabulary?: number; until?: Stage; page?: string };

export type Check = {
  report(learner: Learner, source: Checked, options?: CheckOptions): Promise<Report>;
  scoreText(
    learner: Learner,
    text: string,
    vocabulary?: number,
  ): Promise<Readability & { lemmas: Record<string, number> }>;
};

async function reportOn(checking: Checking, source: Checked, page?: string): Promise<Report> {
  const onSite = async ({ upload, pages }: SitePage): Promise<Report> => ({
    ...(await reportOnPage(checking, upload)),
    pages,
  });
  if (typeof source === "string") return reportOnPage(checking, source);
  if ("text" in source) return reportOnText(checking, source.text);
  if ("root" in source) return onSite(await pageInFolder(source.root, page));
  if (isSiteZip(source)) return onSite(await pageInZip(checking.analyser, source.body, page));
  const upload = { ...source, contentType: documentTypeOf(source.name) ?? "" };
  return isScreenshot(upload) ? reportOnPicture(checking, upload) : reportOnPage(checking, upload);
}

export function createCheck({ analyser, glossary }: Parts): Check {
  return {
    report({ id }, source, { vocabulary, until, page } = {}) {
      const audience = { size: vocabulary ?? DEFAULT_VOCABULARY, model: typicalModel(vocabulary) };
      const helpWith: Checking["helpWith"] = (outline) => writingOf(outline, audience, glossary, id);
      return reportOn({ analyser: analyser.for(id), model: audience.model, until, helpWith }, source, page);
    },
    async scoreText(learner, text, vocabulary) {
      checkLength(text);
      const profile = await analyser.for(learner.id).pool.run("profileText", [text]).catch(refuseAsTooHard);
      return { ...readabilityOf(profile, modelFor(learner, vocabulary)), lemmas: profile.lemmas };
    },
  };
}
