// Five-fold cross-validation by site: every page is scored by a model that never saw its site.

import { extractHtml } from "@/lib/page/document";
import { pageTypeOf } from "@/lib/page/page-type";
import type { PageType } from "@/lib/page/types";
import { readDataset } from "@/models/training/datasets";
import { type Labelled, labelledPages, trainingExamples } from "@/models/training/page-type/examples";
import { type Example, fitWeights } from "@/models/training/page-type/fit";
import { foldOf, offlinePages } from "@/models/training/page-type/pages";
import {
  PREPROCESSINGS,
  pixelFeatures,
  screenshotsOf,
  standardised,
} from "@/models/training/page-type/screenshots";
import type { Figure } from "./main";

const FOLDS = 5;
const FREQUENT_SITE_PAGES = 5;

type Scored = Labelled & { type: PageType };

const share = <Item>(items: Item[], holds: (item: Item) => boolean) =>
  items.filter(holds).length / items.length;
const accuracy = (pages: Scored[]) =>
  share(pages, ({ type, explanatory }) => type.explanatory >= 0.5 === explanatory);

function crossValidate(pages: Labelled[], examplesOf: (training: Labelled[]) => Example[]): Scored[] {
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    fitWeights(examplesOf(pages.filter(({ site }) => foldOf(site, FOLDS) !== fold))),
  );
  return pages.map((page) => ({
    ...page,
    type: pageTypeOf(page.features, models[foldOf(page.site, FOLDS)]),
  }));
}

/** The mean gap between predicted and true rates, over ten bins. */
function calibrationError(pages: Scored[]) {
  const gaps = new Array(11).fill(0);
  for (const { type, explanatory } of pages)
    gaps[Math.floor(type.explanatory * 10)] += type.explanatory - Number(explanatory);
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / pages.length;
}

function labelFigures(pages: Scored[]): Figure[] {
  return (["shop", "forum", "links"] as const).map((kind) => {
    const named = pages.filter(({ type }) => type.kind === kind);
    const found = share(
      pages.filter(({ kinds }) => kinds.includes(kind)),
      ({ type }) => type.kind === kind,
    );
    return {
      name: `wcxb, "${kind}" is right when given`,
      value: share(named, ({ kinds }) => kinds.includes(kind)),
      note: `given to ${found.toFixed(2)} of such pages`,
    };
  });
}

/** The shipped model on articles that have no site around them. It was fitted on none of them. */
function plainArticleFigures(): Figure[] {
  const sample = (set: string): { title: string; html: string }[] =>
    readDataset(`articles/${set}.jsonl.gz`)
      .trim()
      .split("\n")
      .filter((_, index) => index % 5 === 0)
      .map((line) => JSON.parse(line));
  const firstSentences = (html: string) =>
    html
      .replace(/<.*?>/g, " ")
      .split(/(?<=\.) /)
      .slice(0, 3)
      .join(" ");
  const sets = {
    "Simple English Wikipedia": sample("simple-wikipedia"),
    "the same, cut to three sentences": sample("simple-wikipedia").map(({ title, html }) => ({
      title,
      html: firstSentences(html),
    })),
    "OpenStax sections": sample("openstax"),
  };
  return Object.entries(sets).map(([name, articles]) => {
    const chances = articles.map(
      ({ title, html }) =>
        extractHtml(`<h1>${title}</h1>${html}`, "http://example.org/page").page?.type.explanatory ?? 0,
    );
    const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
    return {
      name: `Explanatory: ${name}`,
      value: share(chances, (chance) => chance >= 0.5),
      note: `mean ${mean.toFixed(2)}`,
    };
  });
}

async function pixelFigures(byText: Scored[]): Promise<Figure[]> {
  const screenshots = await screenshotsOf(offlinePages().map(({ path }) => path));
  const figures: Figure[] = [];
  const report = (name: string, pages: Scored[]) =>
    // The product uses no pixels here. These trials show why.
    figures.push({ name: `offline-web, ${name}`, value: accuracy(pages), better: "neither" });
  for (const [name, preprocess] of Object.entries(PREPROCESSINGS)) {
    const pixels = standardised(
      await Promise.all(screenshots.map((screenshot) => pixelFeatures(screenshot, preprocess))),
    );
    const pages = byText.map((page, index) => ({ ...page, features: pixels[index] }));
    report(
      `pixels alone: ${name}`,
      crossValidate(pages, (training) => training),
    );
    if (name !== "none") continue;

    const isRare = ({ site }: Labelled) =>
      pages.filter((page) => page.site === site).length < FREQUENT_SITE_PAGES;
    report(
      "pixels alone, frequent sites dropped",
      crossValidate(pages, (training) => training.filter(isRare)),
    );
    const logOdds = ({ explanatory }: PageType) => Math.log((explanatory + 1e-4) / (1 - explanatory + 1e-4));
    const both = pages.map((page) => ({
      ...page,
      features: new Map([...page.features, ["text", logOdds(page.type) / 2]]),
    }));
    report(
      "text and pixels",
      crossValidate(both, (training) => training),
    );
  }
  return figures;
}

export default async function evaluate(): Promise<Figure[]> {
  const scored = crossValidate(labelledPages(), trainingExamples);
  const wcxb = scored.filter(({ set }) => set === "wcxb");
  const offline = scored.filter(({ set }) => set === "offline-web");
  return [
    { name: "wcxb accuracy, explanatory or not", value: accuracy(wcxb), atLeast: 0.93 },
    { name: "wcxb calibration error", value: calibrationError(wcxb), atMost: 0.05 },
    ...labelFigures(wcxb),
    ...plainArticleFigures(),
    {
      name: "offline-web accuracy, always saying explanatory",
      value: share(offline, ({ explanatory }) => explanatory),
      better: "neither",
    },
    { name: "offline-web, text alone", value: accuracy(offline) },
    ...(await pixelFigures(offline)),
  ];
}
