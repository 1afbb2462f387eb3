import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import type { Checked } from "@/lib/features/check";
import { documentTypeOf, encodePath } from "@/lib/features/check";
import { type ReportJson, reportJson } from "@/lib/features/check/report";
import { percent } from "@/lib/features/reader/client";
import { pageOptions } from "@/lib/features/search/request";
import { checked, pageAddress } from "@/lib/input";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { Refusal } from "@/lib/refusal";
import { en } from "@/messages/en";
import { print, printJson, readGivenFile } from "./output";
import { scoreLines } from "./score-lines";
import { withLegible } from "./session";

const BELOW_MINIMUM = 2;

/** 0.95 and 95% are the same. A bare 95 is taken as a percentage too, as no share can be that large. */
const share = z
  .string()
  .transform((text) => Number(text.replace("%", "")) / (text.includes("%") || Number(text) > 1 ? 100 : 1))
  .pipe(z.number("must be a share from 0 to 1").min(0).max(1))
  .optional();
const analyzeOptions = pageOptions.extend({
  minVisibility: share,
  minCoverage: share,
  json: z.boolean().optional(),
});

async function sourceOf(given: string): Promise<Checked> {
  const looksLikeFile =
    !given.includes("://") &&
    (documentTypeOf(given) || /\.(png|jpe?g)$/i.test(given) || !given.includes("."));
  if (!given.startsWith("file:") && !existsSync(given) && !looksLikeFile) return pageAddress(given);
  const file = resolve(given.startsWith("file:") ? fileURLToPath(given) : given);
  // The working folder stands for the site's root when the file is in it, so "/style.css" and "../style.css" load.
  const fromHere = relative(".", file);
  const root = fromHere.startsWith("..") || isAbsolute(fromHere) ? dirname(file) : resolve(".");
  const path = encodePath(relative(root, file).replaceAll(sep, "/"));
  return { name: basename(file), body: await readGivenFile(file, MAX_UPLOAD_MB), folder: { root, path } };
}

function printReport(report: ReportJson): void {
  print(report.title, report.title !== report.url && report.url, "", ...scoreLines(report, Infinity));
  if (report.explanatory !== null) print(`${en.report.explains}: ${percent(report.explanatory)}%`);
  if (report.changes.length > 0) print("", en.report.changes);
  for (const { text, advice, gain } of report.changes) print(`  +${gain.toFixed(2)}  ${text}. ${advice}`);
  if (report.levels.length > 0) print("", en.report.hardestWords);
  for (const { level, coverage, words } of report.levels)
    print(`  ${level}  ${percent(coverage)}%  ${words.join(", ")}`);
}

export async function analyze(given: string, givenOptions: object): Promise<void> {
  const { vocabulary, until, json, minVisibility, minCoverage } = checked(analyzeOptions, givenOptions);
  const source = await sourceOf(given);
  await withLegible(async ({ check }, learner) => {
    const report = reportJson(
      await check.report(learner, source, { vocabulary, until: until === "results" ? "text" : until }),
    );
    if (json) printJson(report);
    else printReport(report);
    if (!report.readability && !report.visibility)
      throw new Refusal("unreadable", report.problem?.message ?? "");
    for (const [name, value, least] of [
      ["Visibility", report.visibility?.score, minVisibility],
      ["Coverage", report.readability?.coverage, minCoverage],
    ] as const) {
      if (least === undefined || (value !== undefined && value >= least)) continue;
      console.error(
        value === undefined
          ? `${name} could not be measured.`
          : `${name} is ${value.toFixed(3)}, below ${least}.`,
      );
      process.exitCode = BELOW_MINIMUM;
    }
  });
}
