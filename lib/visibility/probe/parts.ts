// Sorts a scanned page into the five components.
import type { Box, Component, ComponentKind } from "../boxes";
import { rounded, sharedWidth, union } from "../measure/geometry";
import { type Ad, type AdClues, findAds } from "./ads";
import { type ArticleArea, findArticle } from "./article";
import { type Contents, findContents } from "./contents";
import { type FigureBox, findFigures } from "./figures";
import { findSubheadings, findTitle } from "./headings";
import { isCaption } from "./roles";
import { contains, type PageItem, type Scan, type TextBlock } from "./scan";
import { stretchesOf } from "./stretches";

export type PageParts = {
  article: ArticleArea;
  headings: TextBlock[];
  contents: Contents[];
  /** Each stretch is the text between two other components. */
  stretches: TextBlock[][];
  /** Notes beside the text. They are meant to be small and narrow, so they are not measured. */
  margin: TextBlock[][];
  figures: FigureBox[];
  ads: Ad[];
};

/** The article's passages from its title on, with any introduction that stands outside its root. */
function passagesAfter(title: TextBlock, { passages }: Scan, article: ArticleArea): TextBlock[] {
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

export function findParts(scan: Scan, top: PageItem, listed: AdClues): PageParts {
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
  const isBeside = ({ box }: TextBlock): boolean => sharedWidth(box, article.column) < box.width / 2;
  const notes = article.notes.filter(({ block }) => !ads.some(({ item }) => contains(item, block)));
  const inFlow = new Set([...free, ...notes.filter((note) => !isBeside(note))]);
  const text = scan.passages.filter((passage) => inFlow.has(passage) && !headings.has(passage));
  const dividers = [...headings, ...contents, ...figures, ...ads].map(({ box }) => box);
  const stretches = stretchesOf(text, dividers);
  const margin = stretchesOf(notes.filter(isBeside), []);
  return { article, headings: [...headings], contents, stretches, margin, figures, ads };
}

export function componentsOf({
  headings,
  contents,
  stretches,
  margin,
  figures,
  ads,
}: PageParts): Component[] {
  const text = [...stretches, ...margin].map((stretch) => ({ box: union(stretch.map(({ box }) => box)) }));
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
