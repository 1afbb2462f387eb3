// Sorts a scanned page into the five components.
import type { Box, Component, ComponentKind } from "../types";
import { type Ad, type AdClues, findAds } from "./ads";
import { type Article, findArticle, proseOf } from "./article";
import { type Contents, findContents } from "./contents";
import { type Figure, findFigures } from "./figures";
import { bottom, rounded, sharedWidth, union } from "./geometry";
import { findHeadings } from "./headings";
import { isCode } from "./roles";
import { contains, type Item, type Passage, type Scan } from "./scan";

export type Parts = {
  article: Article;
  headings: Passage[];
  contents: Contents[];
  /** Each stretch is the text between two other components. */
  stretches: Passage[][];
  figures: Figure[];
  ads: Ad[];
};

const MAX_GAP = 120;

function stretchesOf(passages: Passage[], dividers: Box[]): Passage[][] {
  const stretches: Passage[][] = [];
  let box: Box | undefined;
  for (const passage of passages) {
    const [above, next] = [box, passage.box];
    const divides = (divider: Box): boolean =>
      above !== undefined &&
      divider.y >= bottom(above) - 8 &&
      bottom(divider) <= next.y + 8 &&
      sharedWidth(divider, union([above, next])) > 0;
    const follows = above && next.y - bottom(above) < MAX_GAP && bottom(next) > above.y;
    if (above && follows && !dividers.some(divides)) {
      stretches.at(-1)?.push(passage);
      box = union([above, next]);
    } else {
      stretches.push([passage]);
      box = next;
    }
  }
  const explains = (passage: Passage): boolean =>
    proseOf(passage) > 20 ||
    isCode(passage) ||
    (/[.:?。]$/.test(passage.text) && passage.linkChars < passage.chars / 2);
  return stretches.filter(
    (stretch) => stretch.some(explains) || stretch.filter((passage) => passage.linkChars === 0).length > 3,
  );
}

export function findParts(scan: Scan, top: Item, listed: AdClues): Parts {
  const ads = findAds(scan, listed);
  const article = findArticle(scan, top, ads);
  const contents = findContents(scan);
  const inContents = new Set(contents.flatMap(({ passages }) => passages));
  const unlisted = article.passages.filter((passage) => !inContents.has(passage));
  const allHeadings = findHeadings(scan, article, unlisted).filter((heading) => !inContents.has(heading));
  const start = Math.min(allHeadings[0]?.box.y ?? Infinity, article.column.y);
  const figures = findFigures(scan, article, start);
  const isFree = (passage: Passage): boolean => !figures.some(({ item }) => contains(item, passage.block));
  const headings = allHeadings.filter(isFree);
  const isHeading = new Set(headings);
  const text = unlisted.filter((p) => isFree(p) && !isHeading.has(p) && p.box.y >= start - 4);
  const dividers = [...headings, ...contents, ...figures, ...ads].map(({ box }) => box);
  return { article, headings, contents, stretches: stretchesOf(text, dividers), figures, ads };
}

export function componentsOf({ headings, contents, stretches, figures, ads }: Parts): Component[] {
  const text = stretches.map((stretch) => ({ box: union(stretch.map(({ box }) => box)) }));
  const ofKind = (kind: ComponentKind, parts: { box: Box }[]): Component[] =>
    parts.map(({ box }) => ({ kind, ...rounded(box) }));
  return [
    ...ofKind("heading", headings),
    ...ofKind("contents", contents),
    ...ofKind("text", text),
    ...ofKind("figure", figures),
    ...ofKind("ad", ads),
  ];
}
