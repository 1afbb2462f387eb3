// The shape that `legible analyze --json` gives. Other programs rely on these names.
import { z } from "zod";
import { inlinePicture, type PageJson, pageJson, visibilityJson } from "@/lib/features/search/json";
import { en } from "@/messages/en";
import type { LevelReport } from "./hardest-words";
import { type CheckSummary, type ProgressLine, progressSince } from "./progress";
import type { Report } from "./report";
import { nextStep, summaryOf, type WordedChange, wordedChanges } from "./wording";
import type { Writing } from "./writing";

export type ReportJson = PageJson &
  Pick<Report, "pages" | "missing"> & {
    nextStep: string | null;
    changes: WordedChange[];
    writing: Writing | null;
    levels: LevelReport[];
    summary: CheckSummary;
    since: ProgressLine[] | null;
  };

/** What is read of an earlier report. */
export const earlierReport: z.ZodType<Pick<ReportJson, "summary">> = z.object({
  summary: z.object({
    name: z.string(),
    title: z.string(),
    look: z
      .object({
        score: z.number().min(0).max(1),
        faults: z.array(z.object({ code: z.string(), text: z.string() })),
      })
      .nullable(),
    words: z
      .object({
        audience: z.number(),
        coverage: z.number(),
        hard: z.array(z.string()),
        longSentences: z.number(),
      })
      .nullable(),
  }),
});

export function reportJson(report: Report, earlier?: CheckSummary): ReportJson {
  const { kind, seen, pages, missing, visibility, shots, components, writing, levels } = report;
  const summary = summaryOf(report, en);
  return {
    ...pageJson(seen, inlinePicture, report.thumbnail),
    ...(kind === "text" && { text: writing?.text ?? "", language: "en" }),
    visibility: visibility && visibilityJson(visibility),
    components,
    screenshot: shots[0]?.url ?? null,
    heatMap: shots[0]?.heatMap ?? null,
    pages,
    missing,
    nextStep: nextStep(report, en)?.text ?? null,
    changes: wordedChanges(report, en),
    writing,
    levels,
    summary,
    since: earlier ? progressSince(earlier, summary, en.check) : null,
  };
}
