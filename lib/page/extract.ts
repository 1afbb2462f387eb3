import { removeClutter } from "./clutter";
import { removeFeed } from "./feed";
import { takeFigures } from "./figures";
import { type Head, readHead } from "./head";
import { mainContent } from "./main-content";
import { wikiArticle } from "./mediawiki";
import { parseHtml } from "./parse";
import { type Lines, linesOf, tidyLines } from "./prose";
import { measureSizes, type Size } from "./sizes";
import { dropHeadingsOfNothing, resolveAddresses, tidy } from "./tidy";
import { titleHeading, titleOf } from "./title";
import { type Element, element, rawText, walk } from "./tree";
import type { Figure } from "./types";
import { visibleBody } from "./visible";

/** What a web page has around its content, which a PDF or a text file lacks. */
export type Surroundings = {
  url: string;
  head: Head;
  /** All the text that the page shows. */
  shown: string;
  /** The values of its `class` attributes. */
  classes: Set<string>;
  /** Of the page without its clutter, but with the lists of links that the main text leaves out. */
  size: Size;
};

/** A document's content, before it is judged. */
export type MainText = {
  title: string;
  content: Element;
  lines: Lines;
  figures: Figure[];
  surroundings: Surroundings | null;
};

export type WebExtract = MainText & { surroundings: Surroundings };

export function extractBare(title: string, content: Element): MainText {
  return { title, content, lines: linesOf(content), figures: [], surroundings: null };
}

/** Throws `TooComplex`. */
export function mainTextOf(html: string, url: string): WebExtract {
  const document = parseHtml(html);
  const head = readHead(document, url);
  const body = visibleBody(document, head.css);
  const shown = tidyLines(rawText(body));
  const classes = classesOf(body);
  const title = titleOf(head, body, shown, url);

  const wiki = wikiArticle(body);
  const heading = titleHeading(body, title);
  if (!wiki) {
    removeFeed(body, heading);
    removeClutter(body, heading);
  }
  const sizeOf = measureSizes(wiki ?? body);
  const surroundings = { url, head, shown, classes, size: sizeOf(wiki ?? body) };
  const content = wiki ? element("div", wiki.children) : mainContent(body, heading, sizeOf);
  resolveAddresses(content, head.base, url);
  const figures = takeFigures(content);
  tidy(content, title);
  dropHeadingsOfNothing(content);
  return { title, content, lines: linesOf(content), figures, surroundings };
}

function classesOf(body: Element): Set<string> {
  const classes = new Set<string>();
  walk(body, ({ attributes }) => attributes.class && classes.add(attributes.class));
  return classes;
}
