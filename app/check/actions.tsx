"use server";

import type { ReactNode } from "react";
import { z } from "zod";
import type { Checked, Writing } from "@/lib/features/check";
import type { CheckSummary } from "@/lib/features/check/client";
import { nextStep, summaryOf } from "@/lib/features/check/wording";
import { checked, pageAddress, vocabularySizeSchema } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import type { Outcome } from "../_components/outcome";
import { attemptToRead, field, uploadedFile } from "../_server/attempt";
import { LevelList, LookAdvice, Scores } from "./report-parts";

/** A report as the browser gets it. `pasted` is the whole text that was checked, if it was one. */
export type ShownReport = {
  title: string;
  problem: string | null;
  nextStep: ReturnType<typeof nextStep>;
  pages: string[];
  page: string;
  summary: CheckSummary;
  writing: Writing | null;
  pasted: string | null;
  scores: ReactNode;
  look: ReactNode;
  levels: ReactNode;
};

const options = z.object({ vocabulary: vocabularySizeSchema.optional(), page: z.string().max(1000) });

const LOCAL_PATH = /^\s*"?(?:file:|[a-z]:\\|(?:~|\.\.?)?\/[^/]|[^/]+\.(?:html?|pdf|docx)"?\s*$)/i;

async function sourceIn(form: FormData): Promise<Checked> {
  const source = field(form, "source");
  if (source === "file") return uploadedFile(form);
  // A form sends each line break as two characters, and the marks must point into the text as the browser has it.
  if (source === "text") return { text: field(form, "text").replace(/\r\n?/g, "\n") };
  if (LOCAL_PATH.test(field(form, "url"))) throw new Refusal("bad-address", (t) => t.check.localFile);
  return pageAddress(field(form, "url"));
}

export async function checkPage(_previous: unknown, form: FormData): Promise<Outcome<ShownReport>> {
  return attemptToRead(async ({ legible, learner, t }) => {
    const source = await sourceIn(form);
    const given = { vocabulary: field(form, "vocabulary") || undefined, page: field(form, "page") };
    const report = await legible.check.report(learner, source, checked(options, given));
    const { seen, pages, writing } = report;
    return {
      title: seen.hit.title || t.check.yourText,
      problem: seen.problem && t.problems[seen.problem],
      nextStep: nextStep(report, t),
      pages,
      page: seen.hit.url,
      summary: summaryOf(report, t),
      writing,
      pasted: typeof source === "object" && "text" in source ? source.text : null,
      scores: <Scores report={report} t={t} />,
      look: <LookAdvice report={report} t={t} />,
      levels: <LevelList report={report} t={t} />,
    };
  });
}
