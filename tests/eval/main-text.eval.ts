import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readability } from "@mozilla/readability";
import { JSDOM, VirtualConsole } from "jsdom";
import { extractHtml } from "@/lib/page/document";
import { mainTextOf } from "@/lib/page/extract";
import { unpackDataset } from "@/models/training/datasets";
import { type WcxbPage, wcxbPages } from "@/models/training/page-type/pages";
import type { Figure } from "./main";

const tokens = (text: string) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const harmonic = (a: number, b: number) => (a + b > 0 ? (2 * a * b) / (a + b) : 0);

function shingles(text: string) {
  const all = tokens(text);
  const count = all.length > 0 ? Math.max(1, all.length - 3) : 0;
  return Array.from({ length: count }, (_, index) => all.slice(index, index + 4).join(" "));
}

/** Precision and recall of one multiset against another. Each is NaN where its multiset is empty. */
function overlap(found: string[], truth: string[]) {
  const left = new Map<string, number>();
  for (const item of truth) left.set(item, (left.get(item) ?? 0) + 1);
  let shared = 0;
  for (const item of found) {
    const count = left.get(item) ?? 0;
    if (count > 0) shared++;
    left.set(item, count - 1);
  }
  return { precision: shared / found.length, recall: shared / truth.length };
}

/** A refused page counts as an empty text. */
const mainText = (html: string, url: string) => extractHtml(html, url).page?.text ?? "";

function cpuMilliseconds(run: () => void) {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function wcxbFigures(): Figure[] {
  const scored = wcxbPages().map((page) => {
    const words = (text: string) => tokens(text.toLowerCase());
    const { precision, recall } = overlap(words(mainText(page.html(), page.url)), words(page.mainText()));
    return { ...page, f1: harmonic(precision || 0, recall || 0) };
  });
  const f1 = (keep: (page: WcxbPage) => boolean) => mean(scored.filter(keep).map((page) => page.f1));
  return [
    { name: "wcxb F1, articles", value: f1((page) => page.type === "article"), atLeast: 0.93 },
    { name: "wcxb F1, all pages", value: f1(() => true), atLeast: 0.82 },
    {
      name: "wcxb F1, articles of the held-out sites",
      value: f1((page) => page.heldOut && page.type === "article"),
      atLeast: 0.93,
    },
    { name: "wcxb F1, all pages of the held-out sites", value: f1((page) => page.heldOut), atLeast: 0.82 },
  ];
}

function articleFigures(): Figure[] {
  const folder = unpackDataset("pages/article-extraction/articles.tar.xz");
  const truth: Record<string, { articleBody: string; url: string }> = JSON.parse(
    readFileSync(join(folder, "ground-truth.json"), "utf8"),
  );
  const pages = Object.entries(truth).map(([id, page]) => ({
    ...page,
    html: readFileSync(join(folder, "html", `${id}.html`), "utf8"),
  }));
  const readings = pages.map((page) => ({ ...page, reading: extractHtml(page.html, page.url) }));
  // Legible gives no text for a page in another language, by design; the extractor behind it is scored on all pages.
  const f1 = (texts: { text: string; articleBody: string }[]) => {
    const scores = texts.map(({ text, articleBody }) => overlap(shingles(text), shingles(articleBody)));
    const average = (key: "precision" | "recall") =>
      mean(scores.map((score) => score[key]).filter((value) => !Number.isNaN(value)));
    return harmonic(average("precision"), average("recall"));
  };
  const english = readings.filter(({ reading }) => reading.problem !== "not-english");

  const timed = pages.filter((_, index) => index % 4 === 0);
  const own = cpuMilliseconds(() => {
    for (const { html, url } of timed) extractHtml(html, url);
  });
  const plain = cpuMilliseconds(() => {
    for (const { html, url } of timed)
      new Readability(new JSDOM(html, { url, virtualConsole: new VirtualConsole() }).window.document).parse();
  });
  return [
    {
      name: "article-extraction F1, all pages",
      value: f1(pages.map((page) => ({ ...page, text: mainTextOf(page.html, page.url).lines.text }))),
      atLeast: 0.94,
    },
    {
      name: "article-extraction F1, pages read as English",
      value: f1(english.map((page) => ({ ...page, text: page.reading.page?.text ?? "" }))),
      atLeast: 0.94,
      note: `${english.length} of ${pages.length}`,
    },
    { name: "CPU time to read a page, ms", value: own / timed.length, better: "neither" },
    // Other work on the machine slows the two unequally.
    {
      name: "Times as fast as Readability on jsdom, by CPU time",
      value: plain / own,
      atLeast: 3,
      noise: 1.5,
    },
  ];
}

export default function evaluate(): Figure[] {
  return [...articleFigures(), ...wcxbFigures()];
}
