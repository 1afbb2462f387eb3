// The report of `legible analyze`, for a person to read.
import { lookPoints } from "@/lib/features/check/client";
import type { ReportJson } from "@/lib/features/check/json";
import { needsMore } from "@/lib/features/check/wording";
import { percent } from "@/lib/features/reader/client";
import { en } from "@/messages/en";
import { scoreLines } from "./score-lines";

const { check: t } = en;
const LISTED = 15;
const SENTENCE_START = 70;
const TRENDS = { better: "+", worse: "−", same: "=" };

function section(heading: string, lines: string[], most = Infinity): string[] {
  const rest = lines.length > most ? [`… and ${lines.length - most} more, which --json lists`] : [];
  return lines.length > 0
    ? ["", heading, ...[...lines.slice(0, most), ...rest].map((line) => `  ${line}`)]
    : [];
}

function changeLines({ changes }: ReportJson): string[] {
  return changes.flatMap(({ text, advice, css, score, way, isTried }, at) => [
    `${at + 1}. ${advice}`,
    ...[
      `(${text})`,
      ...css,
      `${t.scoreAfter(lookPoints(score))}${isTried ? "" : ` (${t.estimate})`}. ${way ?? ""}`,
    ].map((line) => `   ${line}`.trimEnd()),
  ]);
}

function writingLines({ writing }: ReportJson): string[] {
  if (!writing) return [];
  const { text, hardWords, longSentences } = writing;
  const words = hardWords
    // Those that can be swapped are the quickest to mend.
    .toSorted((a, b) => Math.sign(b.easier.length) - Math.sign(a.easier.length))
    .filter(({ lemma }, at, all) => all.findIndex((other) => other.lemma === lemma) === at)
    .map(({ start, end, easier, gloss }) => {
      const help =
        easier.length > 0 ? ` → ${easier.map(({ word }) => word).join(", ")}` : gloss ? ` (${gloss})` : "";
      return text.slice(start, end) + help;
    });
  const sentences = longSentences
    .toSorted((a, b) => b.words - a.words)
    .map(
      ({ start, end, words }) =>
        `${t.words(words)}: ${text.slice(start, Math.min(end, start + SENTENCE_START))}…`,
    );
  return [
    ...section(t.hardWords, words, LISTED),
    ...section(t.longSentences, sentences, LISTED / 3),
    ...(writing.isCut ? ["", t.onlyTheStart] : []),
  ];
}

export function reportLines(report: ReportJson): string[] {
  const { title, url, writing, explanatory, nextStep, pages, since, levels } = report;
  const audience = writing && en.results.level(writing.audience.size, writing.audience.level);
  return [
    ...new Set([title, url].filter(Boolean)),
    ...(title ? [""] : []),
    ...(writing ? [`${t.coverage}: ${percent(writing.coverage)}%, at ${audience}`] : []),
    ...scoreLines({ ...report, readability: null }, Infinity),
    ...(explanatory === null ? [] : [`${t.explains}: ${percent(explanatory)}%`]),
    ...(nextStep ? ["", nextStep] : []),
    ...section(t.since.title, since?.map(({ text, trend }) => `${TRENDS[trend]} ${text}`) ?? []),
    ...section(t.changes, changeLines(report)),
    ...(needsMore(report.changes) ? [`  ${t.moreToDo}`] : []),
    ...writingLines(report),
    ...section(
      t.hardestWords,
      levels.map(({ level, coverage, words }) => `${level}  ${percent(coverage)}%  ${words.join(", ")}`),
    ),
    ...section(
      "Other pages, to choose with --page",
      pages.filter((page) => page !== url),
      LISTED,
    ),
  ];
}
