// Articles printed by Chromium, each against its damaged copies. docs/visibility.md explains the figures.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { judgeLook } from "@/lib/visibility/judge";
import { lookAtPdf } from "@/lib/visibility/pdf";
import { readDataset, unpackDataset } from "@/models/training/datasets";
import { pick } from "@/models/training/visibility/chance";
import type { Article } from "@/models/training/visibility/dress";
import { launchTestBrowser } from "../support/browser";
import type { Figure } from "./main";

/** Each sets the page, and the text in `main`. */
const STYLES = {
  letter: `@page { size: letter; margin: 1in } main { font: 12pt/1.4 "Liberation Serif" }`,
  journal: `@page { size: A4; margin: 2cm } main { font: 10pt/1.25 "Liberation Serif"; columns: 2; column-gap: 7mm; text-align: justify }
    h1 { column-span: all; text-align: center } p { margin: 0; text-indent: 1.2em }`,
  worksheet: `@page { size: A4; margin: 18mm } main { font: 13pt/1.6 "DejaVu Sans"; color: #223 }
    h1, h2 { background: #e3f0ff; color: #036; padding: 4pt 8pt; border-radius: 4pt }`,
  paperback: `@page { size: A5; margin: 15mm } main { font: 10pt/1.35 "DejaVu Serif"; text-align: justify } p { margin: 0; text-indent: 1.5em }`,
  report: `@page { size: A4; margin: 25mm; @bottom-center { content: counter(page) } } main { font: 11pt/1.45 "Liberation Sans"; color: #333 }
    h1 { font-size: 34pt; padding-top: 8cm; break-after: page } h2 { border-bottom: 1pt solid #a00 }`,
  slides: `@page { size: 13.33in 7.5in; margin: 0.7in 1.5in } main { font: 20pt/1.35 "Liberation Sans" } h2 { break-before: page; color: #b40 }`,
  night: `@page { size: letter; margin: 0 } html { background: #1d2129 } main { font: 12pt/1.55 "DejaVu Serif"; color: #e8e8e8; padding: 1in }`,
  newsletter: `@page { size: A4 landscape; margin: 15mm } html { background: #fdf6e3 }
    main { font: 11pt/1.4 "Liberation Sans Narrow"; columns: 3; column-gap: 8mm } h1 { column-span: all }`,
};

const TEXT = "main :is(p, li, dd)";
/** Each kind has a mild, a clear and a severe form, and the reasons that name it. */
const DAMAGE = {
  small: {
    forms: [12, 10, 8].map((px) => `${TEXT} { font-size: ${px}px }`),
    shows: ["small-text"],
  },
  faint: {
    forms: [
      `${TEXT} { color: color-mix(in srgb, currentColor 45%, transparent) }`,
      `${TEXT} { opacity: 0.35 }`,
      `${TEXT} { color: color-mix(in srgb, currentColor 22%, transparent) }`,
    ],
    shows: ["faint-text"],
  },
  crowded: {
    forms: [
      `${TEXT} { line-height: 1.05; margin: 0 }`,
      `${TEXT} { line-height: 0.95; margin: 0; text-indent: 0; letter-spacing: -0.04em }`,
      `${TEXT} { line-height: 0.8; margin: 0; text-indent: 0; letter-spacing: -0.07em; word-spacing: -0.05em }`,
    ],
    shows: ["tight-lines", "tight-letters", "tight-words", "no-gaps", "overlapping"],
  },
};
const SETS = ["openstax", "wikipedia", "simple-wikipedia", "onestop"];
const SHORTEST_HTML = 4000;

export type Pair = {
  style: string;
  kind: string;
  score: number;
  drop: number;
  worst?: string;
  isNamed: boolean;
};

/** One article of each set in each style. The articles come from the even or the odd lines of the sets. */
export async function printedPairs(styles: Record<string, string>, half: 0 | 1): Promise<Pair[]> {
  const images = unpackDataset("articles/images.tar");
  const inline = (path: string) => `data:image/webp;base64,${readFileSync(join(images, path), "base64")}`;
  const browser = await launchTestBrowser();
  const page = await browser.newPage();
  async function judged(html: string) {
    await page.setContent(html);
    const look = await lookAtPdf(await page.pdf({ preferCSSPageSize: true, printBackground: true }));
    if (typeof look === "string") throw new Error(`A printed article has the problem ${look}.`);
    return judgeLook(look);
  }
  const pairs: Pair[] = [];
  try {
    for (const set of SETS) {
      const lines = readDataset(`articles/${set}.jsonl.gz`)
        .split("\n")
        .filter((line, at) => at % 2 === half && line.length > SHORTEST_HTML);
      for (const [style, css] of Object.entries(styles)) {
        const { title, html }: Article = JSON.parse(pick(`${set} ${style}`, lines));
        const body = html.replace(/src="(images\/[^"]+)"/g, (_, path) => `src="${inline(path)}"`);
        const printed = (damage = "") =>
          judged(`<!doctype html><html lang="en"><style>body, figure { margin: 0 } img { max-width: 100% } ${css} ${damage}</style>
            <main><h1>${title}</h1>${body}</main>`);
        const { score } = await printed();
        for (const [kind, { forms, shows }] of Object.entries(DAMAGE)) {
          const copy = await printed(pick(`${set} ${style} ${kind}`, forms));
          const worst = copy.reasons.find(({ effect }) => effect < 0)?.code;
          pairs.push({ style, kind, score, drop: score - copy.score, worst, isNamed: shows.includes(worst) });
        }
      }
    }
  } finally {
    await browser.close();
  }
  return pairs;
}

export default async function evaluate(): Promise<Figure[]> {
  const pairs = await printedPairs(STYLES, 1);
  const figures = (name: string, test: (pair: Pair) => boolean, atLeast: number): Figure[] =>
    ["", ...Object.keys(DAMAGE)].map((kind) => {
      const some = pairs.filter((pair) => !kind || pair.kind === kind);
      return {
        name: kind ? `  ${kind}` : name,
        value: some.filter(test).length / some.length,
        ...(!kind && { atLeast }),
        // They are printed with this machine's fonts and Chromium, and one pair can change sides.
        noise: 1.1 / some.length,
        note: `${some.length} pairs`,
      };
    });
  const scores = pairs.map(({ score }) => score).sort((a, b) => a - b);
  return [
    ...figures("Original beats damaged copy", ({ drop }) => drop > 0, 0.95),
    ...figures("Top negative reason is the damage", ({ isNamed }) => isNamed, 0.85),
    {
      name: "Median score of the originals",
      value: scores[scores.length >> 1],
      better: "neither",
      noise: 0.015,
    },
  ];
}
