// Which part of the page is the article.
import { type Box, VIEWPORT } from "../boxes";
import { bottom, sharedWidth, union } from "../measure/geometry";
import { cached, median, sum } from "../measure/statistics";
import type { Ad } from "./ads";
import { headingTagOf, isCode, isFurniture, nearest } from "./roles";
import { contains, type PageItem, type Scan, type TextBlock } from "./scan";
import { mainItem, sizeOf, typeOf } from "./type-style";

export type ArticleArea = {
  root: PageItem;
  /** The band of the page that its paragraphs fill. */
  column: Box;
  passages: TextBlock[];
  /** Notes in the margin or in boxes between its paragraphs. */
  notes: TextBlock[];
  /** How its ordinary text is set. */
  size: number;
  weight: number;
  /** Whether an element belongs to an ad, an overlay or the site around the article. */
  isAside: (item: PageItem) => boolean;
};

/** How much running text a passage holds. Menus, labels and titles hold none. */
export const proseOf = cached((passage: TextBlock): number => {
  const { chars, linkChars, text } = passage;
  if (headingTagOf(passage.block)) return 0;
  const isSentence =
    chars > 150 && /[.!?。]/.test(text) && passage.runs.length > 3 && linkChars < chars * 0.9;
  if (linkChars > chars * 0.6 && !isSentence) return 0;
  // Chinese, Japanese and Korean say in one character what takes about three letters.
  const length = (chars - linkChars / 2) * (/[\u3040-\u9fff\uac00-\ud7af]/.test(text) ? 2.5 : 1);
  return length <= 30 ? 0 : (Math.min(length, 1500) - 30) * (isCode(passage) ? 0.3 : 1);
});

function proseByItem({ items, passages }: Scan, weigh: (passage: TextBlock) => number): Float64Array {
  const totals = new Float64Array(items.length);
  const add = (item: PageItem, amount: number): void => {
    totals[item.index] = (totals[item.index] ?? 0) + amount;
  };
  for (const passage of passages) add(passage.block, weigh(passage));
  items.toReversed().forEach((item) => {
    if (item.parent) add(item.parent, totals[item.index] ?? 0);
  });
  return totals;
}

function isNote(passage: TextBlock, aside: PageItem | null, root: PageItem): boolean {
  const followsText = aside?.tag === "aside" && aside.element.matches("p ~ aside");
  return followsText && contains(root, aside) && aside.linkChars < aside.chars / 2 && proseOf(passage) > 0;
}

export function findArticle(scan: Scan, top: PageItem, ads: Ad[]): ArticleArea {
  const everything = proseByItem(scan, (passage) => proseOf(passage) / (1 + passage.box.y / 1500));
  // A wrapper named "has-sidebar", or a fixed one that holds the whole page, is not furniture.
  const holdsPage = (item: PageItem): boolean =>
    (everything[item.index] ?? 0) > (everything[0] ?? 0) * 0.6 || item.tag === "body" || item === top;
  const adItems = new Set(ads.map((ad) => ad.item));
  const asideOf = nearest(
    (item) => adItems.has(item) || (!holdsPage(item) && (item.position === "fixed" || isFurniture(item))),
  );
  const isAside = (item: PageItem): boolean => asideOf(item) !== null;

  const weigh = (passage: TextBlock): number => (isAside(passage.block) ? 0 : proseOf(passage));
  const prose = proseByItem(scan, weigh);
  const proseIn = (item: PageItem): number => prose[item.index] ?? 0;
  let root = top;
  for (const item of scan.items) {
    if (item.parent !== root || proseIn(item) <= proseIn(root) * 0.55) continue;
    // Go down while what is left behind is slight, or stands beside the larger part.
    const outer = root;
    const left = scan.passages.filter((p) => contains(outer, p.block) && !contains(item, p.block));
    const inLine = left.filter((p) => sharedWidth(p.box, item.box) > p.box.width / 2 || item.box.width === 0);
    const isLeaf = /^(?:p|pre|ul|ol|dl|blockquote)$/.test(item.tag) || item.last - item.index < 2;
    if (!isLeaf && sum(inLine, weigh) <= proseIn(item) * 0.04) root = item;
  }

  const inside = scan.passages.filter((passage) => contains(root, passage.block) && !isAside(passage.block));
  const paragraphs = inside.filter((passage) => proseOf(passage) > 0);
  const typical = paragraphs.filter((passage) => !isCode(passage));
  const sample = typical.length ? typical : inside;
  const column = paragraphs.length ? union(paragraphs.map((passage) => passage.box)) : root.box;
  const isInColumn = ({ box }: TextBlock): boolean => sharedWidth(box, column) > 0 || box.x >= VIEWPORT.width;
  return {
    root,
    column: { ...column, height: Math.max(bottom(column), bottom(root.box)) - column.y },
    passages: inside.filter(isInColumn),
    notes: scan.passages.filter((passage) => isNote(passage, asideOf(passage.block), root)),
    size: median(sample, sizeOf) ?? 16,
    weight: median(sample, (passage) => typeOf(mainItem(passage)).weight) ?? 400,
    isAside,
  };
}
