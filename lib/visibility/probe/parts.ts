// Sorts a scanned page into the five components.
import type { Box, Component, ComponentKind } from "../types";
import { type Ad, type AdClues, findAds } from "./ads";
import { type Article, findArticle, proseOf } from "./article";
import { type Contents, findContents } from "./contents";
import { type Figure, findFigures } from "./figures";
import { bottom, rounded, sharedWidth, union } from "./geometry";
import { findSubheadings, findTitle } from "./headings";
import { isCaption, isCode } from "./roles";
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
  return stretches.map(withoutLooseEnds).filter(explains);
}

const isLink = (passage: Passage): boolean =>
  passage.linkChars > passage.chars * 0.8 && proseOf(passage) === 0;

/** Buttons and menus before and after the text are not part of it. */
const withoutLooseEnds = (stretch: Passage[]): Passage[] =>
  stretch.slice(
    stretch.findIndex((passage) => !isLink(passage)),
    stretch.findLastIndex((passage) => !isLink(passage)) + 1,
  );

const BYLINE =
  /^(?:by|posted|published|written|(?:last )?(?:updated|modified|edited)|copyright|authors?:|date:|©)(?:\b|\s)/i;

function explains(stretch: Passage[]): boolean {
  const own = stretch.filter(({ text, chars }) => chars > 120 || !BYLINE.test(text));
  const isSentence = ({ text, linkChars, chars }: Passage): boolean =>
    /[.:?。]$/.test(text) && linkChars < chars / 2;
  return (
    own.some((passage) => proseOf(passage) > 20 || isCode(passage) || isSentence(passage)) ||
    own.filter((passage) => passage.linkChars === 0).length > 3
  );
}

/** The article's passages from its title on, with any introduction that stands outside its root. */
function passagesAfter(title: Passage, { passages }: Scan, article: Article): Passage[] {
  const following = passages.slice(passages.indexOf(title) + 1);
  const introduction = following.filter(
    ({ block, box }) =>
      block.index < article.root.index &&
      box.y > title.box.y &&
      box.y < article.column.y &&
      sharedWidth(box, article.root.box) > box.width * 0.8 &&
      !article.isAside(block),
  );
  return [
    ...introduction,
    ...article.passages.filter((passage) => passage !== title && passage.box.y >= title.box.y),
  ];
}

export function findParts(scan: Scan, top: Item, listed: AdClues): Parts {
  const ads = findAds(scan, listed);
  const article = findArticle(scan, top, ads);
  const contents = findContents(scan);
  const inContents = new Set(contents.flatMap(({ passages }) => passages));
  const title = findTitle(
    scan.passages.filter((passage) => !inContents.has(passage)),
    article,
  );
  const figures = findFigures(scan, article, title?.box.y ?? article.root.box.y);
  const free = (title ? passagesAfter(title, scan, article) : article.passages).filter(
    (passage) =>
      !inContents.has(passage) &&
      !isCaption(passage) &&
      !figures.some(({ item }) => contains(item, passage.block)),
  );
  const headings = new Set([...(title ? [title] : []), ...findSubheadings(article, free)]);
  const text = free.filter((passage) => !headings.has(passage));
  const dividers = [...headings, ...contents, ...figures, ...ads].map(({ box }) => box);
  return { article, headings: [...headings], contents, stretches: stretchesOf(text, dividers), figures, ads };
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
