import { readFileSync } from "node:fs";
import { extractBare, type MainText, mainTextOf, type WebExtract } from "@/lib/page/extract";
import { pageFeatures } from "@/lib/page/page-features";
import { paragraphsOf } from "@/lib/page/plain-text";
import { element } from "@/lib/page/tree";
import type { PageKind } from "@/lib/page/types";
import { composedPages } from "./composed";
import type { Example } from "./fit";
import { foldOf, offlinePages, wcxbPages } from "./pages";

/** A page as it is, and the plainer forms of it that the model also learns from. */
export type Labelled = Example & {
  set: "wcxb" | "offline-web" | "composed";
  explanatory: boolean;
  mayTrain: boolean;
  plainForms: Example[];
};

const WCXB_KINDS: Record<string, PageKind[]> = {
  article: ["article"],
  documentation: ["documentation"],
  product: ["shop"],
  collection: ["shop"],
  forum: ["forum"],
  listing: ["links"],
  service: ["other"],
};
const EXPLAINING: PageKind[] = ["article", "documentation"];
const NOT_EXPLAINING: PageKind[] = ["shop", "forum", "links", "other"];
const MENU_LENGTH = 100;
const PLAIN_FORM_WEIGHT = 0.5;
/** The pages of offline-web whose licence lets them train weights that ship. */
const FREE_ORIGIN = /^(?:debian:|github:rkrzr\/)/;
/** Saved pages have lost their addresses. */
const NO_ADDRESS = "http://example.org/page";

export function labelledPages(): Labelled[] {
  const wcxb = wcxbPages().map(({ site, html, url, type }) => ({
    ...labelled(site, mainTextOf(html(), url), WCXB_KINDS[type] ?? []),
    set: "wcxb" as const,
    mayTrain: true,
  }));
  const offline = offlinePages().map(({ site, path, origin, explanatory }) => ({
    ...labelled(
      site,
      mainTextOf(readFileSync(path, "utf8"), NO_ADDRESS),
      explanatory ? EXPLAINING : NOT_EXPLAINING,
    ),
    set: "offline-web" as const,
    mayTrain: FREE_ORIGIN.test(origin),
  }));
  const composed = composedPages().map(({ html, kind }, index) => ({
    ...labelled(`composed-${index}`, mainTextOf(html, NO_ADDRESS), [kind]),
    set: "composed" as const,
    mayTrain: true,
  }));
  return [...wcxb, ...offline, ...composed];
}

export function trainingExamples(pages: Labelled[]): Example[] {
  return pages.filter(({ mayTrain }) => mayTrain).flatMap((page) => [page, ...page.plainForms]);
}

function labelled(site: string, extract: WebExtract, kinds: PageKind[]): Omit<Labelled, "set" | "mayTrain"> {
  const example = (form: MainText, weight: number): Example => ({
    site,
    kinds,
    weight,
    features: pageFeatures(form),
  });
  return {
    ...example(extract, 1),
    explanatory: kinds.some((kind) => EXPLAINING.includes(kind)),
    plainForms: plainForms(extract, site).map((form) => example(form, PLAIN_FORM_WEIGHT)),
  };
}

/**
 * Nearly all articles in wcxb are long blog posts with rich metadata. Lecture notes, PDFs and stubs are neither,
 * so each page is also shown without its surroundings, and cut down to a few lines, bare or under a short menu.
 */
function plainForms(extract: WebExtract, site: string): MainText[] {
  const { title, lines, surroundings } = extract;
  const head = { ...surroundings.head, meta: new Map(), schemaTypes: new Set<string>() };
  const anonymous = { ...surroundings, head, url: NO_ADDRESS, classes: new Set<string>() };
  const whole = [
    { ...extract, surroundings: anonymous },
    { ...extract, surroundings: null },
  ];

  const paragraphs = lines.prose.split("\n").filter((line) => line.length > 80);
  // Cut down to plain lines, a list of links would no longer be one.
  if (paragraphs.length === 0 || surroundings.size.listed * 3 > surroundings.size.text) return whole;
  const from = foldOf(site, 2) * Math.floor(paragraphs.length / 2);
  const kept = paragraphs.slice(from, from + 1 + foldOf(site, 7)).join("\n\n");
  const stub = extractBare(title, element("div", paragraphsOf(kept)));
  const shown = `${surroundings.shown.slice(0, MENU_LENGTH)}\n${kept}`;
  return [...whole, stub, { ...stub, surroundings: { ...anonymous, shown } }];
}
