import { existsSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import type { Checked } from "@/lib/features/check";
import { documentTypeOf, encodePath } from "@/lib/features/check";
import type { CheckSummary } from "@/lib/features/check/client";
import { earlierReport, reportJson } from "@/lib/features/check/json";
import { pageOptions } from "@/lib/features/search/request";
import { checked, pageAddress } from "@/lib/input";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { Refusal } from "@/lib/refusal";
import { print, printJson, readGivenFile } from "./output";
import { reportLines } from "./report-lines";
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
  page: z.string().optional(),
  since: z.string().optional(),
  json: z.boolean().optional(),
});

async function sourceOf(given: string): Promise<Checked> {
  if (given === "-") return { text: (await textOf(process.stdin)).replace(/\r\n?/g, "\n") };
  const looksLikeFile =
    !/:\/\/|^localhost(?:\/|$)|^[^/]+:\d+(?:\/|$)/.test(given) &&
    (documentTypeOf(given) || /\.(png|jpe?g|zip)$/i.test(given) || /^\.|^\/|^[^.]*$/.test(given));
  if (!given.startsWith("file:") && !existsSync(given) && !looksLikeFile) return pageAddress(given);
  const file = resolve(given.startsWith("file:") ? fileURLToPath(given) : given);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) return { root: file };
  // The working folder stands for the site's root when the file is in it, so "/style.css" and "../style.css" load.
  const fromHere = relative(".", file);
  const root = fromHere.startsWith("..") || isAbsolute(fromHere) ? dirname(file) : resolve(".");
  const path = encodePath(relative(root, file).replaceAll(sep, "/"));
  return { name: basename(file), body: await readGivenFile(file, MAX_UPLOAD_MB), folder: { root, path } };
}

async function summaryIn(file: string): Promise<CheckSummary> {
  // PowerShell's ">" writes UTF-16, or UTF-8 with a mark.
  const bytes = await readGivenFile(file, MAX_UPLOAD_MB);
  try {
    const json = new TextDecoder(bytes[0] === 0xff ? "utf-16" : "utf-8").decode(bytes);
    return earlierReport.parse(JSON.parse(json)).summary;
  } catch {
    throw new Refusal("bad-report", `${file} is not a report that was written by analyze --json.`);
  }
}

export async function analyze(given: string, givenOptions: object): Promise<void> {
  const { vocabulary, until, page, since, json, minVisibility, minCoverage } = checked(
    analyzeOptions,
    givenOptions,
  );
  const earlier = since === undefined ? undefined : await summaryIn(since);
  const source = await sourceOf(given);
  await withLegible(async ({ check }, learner) => {
    const options = { vocabulary, page, until: until === "results" ? "text" : until } as const;
    const report = reportJson(await check.report(learner, source, options), earlier);
    if (json) printJson(report);
    else print(...reportLines(report));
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
