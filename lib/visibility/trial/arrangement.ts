// Follows the advice on the column, its paragraphs, and what lies around it.
import type { Box } from "../boxes";
import type { FaultCode } from "../factors";
import { area, intersection, screenAt, shareInside } from "../measure/geometry";
import { median } from "../measure/statistics";
import { findOverlays } from "../probe/overlays";
import { isControl, isMedia } from "../probe/roles";
import { closest, contains, type PageItem, type TextBlock } from "../probe/scan";
import { textLinesOf } from "../probe/type-style";
import { ADVISED } from "./advised";
import { nodesOf, type TrialPage } from "./page";

/** `width` is the column's, in px. `isEdited` when the page was changed by other means than a style. */
export type Arranged = { width?: number; isEdited?: boolean };

const blocksOf = ({ paragraphs }: TrialPage): Element[] =>
  nodesOf(paragraphs.filter(({ chars }) => chars > 80).map(({ block }) => block)).slice(0, 40);

/** The element that holds the article, or the body where the probe went no further down. */
const columnOf = ({ parts }: TrialPage): Element =>
  parts.article.root.tag === "html" ? document.body : parts.article.root.node;

function advisedWidth({ paragraphs }: TrialPage): number {
  const letterWidth = (passage: TextBlock): number =>
    (passage.box.width * textLinesOf(passage).filled) / passage.chars;
  return Math.floor(((median(paragraphs, letterWidth) ?? 8) * ADVISED.lettersInLine) / 10) * 10;
}

function narrow(page: TrialPage): Arranged {
  const [width, column] = [advisedWidth(page), columnOf(page)];
  const { boxSizing, paddingLeft, paddingRight, display } = getComputedStyle(column);
  const padding =
    boxSizing === "border-box" ? Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight) : 0;
  if (!display.startsWith("table") && display !== "inline") {
    page.set([column], "max-width", `${Math.round(width + padding)}px`);
    page.set([column], "margin-inline", "auto");
  }
  const stillWide = blocksOf(page).filter((block) => block.clientWidth > width * 1.15);
  page.set(stillWide, "max-width", `${width}px`);
  return { width };
}

function widen(page: TrialPage): Arranged {
  const width = advisedWidth(page);
  page.reset("column-count", "auto");
  page.reset(
    "min-width",
    `${width}px`,
    ({ node, display }) => display !== "inline" && node.clientWidth < width,
  );
  return { width };
}

/** The places, from last to first, at which a paragraph of a few sentences would start. */
function cutsIn(block: Element): [Text, number][] {
  const cuts: [Text, number][] = [];
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  let [read, start] = [0, 0];
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    for (const { 0: end, index } of node.data.matchAll(/[.!?]["”)]?\s+/g)) {
      if (read + index - start < ADVISED.lettersInParagraph * 0.75) continue;
      start = read + index;
      cuts.unshift([node, index + end.length]);
    }
    read += node.length;
  }
  return read - start < 60 ? cuts.slice(1) : cuts;
}

function split({ paragraphs }: TrialPage): Arranged {
  const long = paragraphs.filter(({ chars }) => chars > ADVISED.lettersInParagraph * 1.3);
  for (const block of nodesOf(long.map((passage) => passage.block))) {
    for (const [node, offset] of cutsIn(block).slice(-300)) {
      const rest = document.createRange();
      rest.setStart(node, offset);
      if (block.localName === "p") {
        rest.setEnd(block, block.childNodes.length);
        const next = block.cloneNode() as Element;
        next.append(rest.extractContents());
        block.after(next);
      } else for (const _ of [1, 2]) rest.insertNode(document.createElement("br"));
    }
  }
  return { isEdited: long.length > 0 };
}

function remove({ parts }: TrialPage, items: PageItem[]): Arranged {
  const spare = items.filter((item) => !contains(item, parts.article.root));
  for (const { node } of spare) (node as HTMLElement).style.setProperty("display", "none", "important");
  return { isEdited: spare.length > 0 };
}

const fills = (box: Box, other: Box): boolean =>
  shareInside(box, other) > 0.8 && shareInside(other, box) > 0.5;

const removeAds = (page: TrialPage): Arranged =>
  remove(
    page,
    page.scan.items.filter(({ box }) => area(box) > 0 && page.ads.some((ad) => fills(box, ad))),
  );

function removeOverlays(page: TrialPage): Arranged {
  const overlays = findOverlays(page.scan, page.parts);
  const isLayer = ({ position }: PageItem): boolean => /fixed|sticky|absolute/.test(position);
  const shown = ({ box, fixed }: PageItem): Box => (fixed ? intersection(box, screenAt(0)) : box);
  const covers = page.scan.items.filter((item) => overlays.some(({ box }) => fills(shown(item), box)));
  return remove(
    page,
    covers.flatMap((item) => closest(item, isLayer) ?? []),
  );
}

function thinOut(page: TrialPage): Arranged {
  const { scan, parts } = page;
  const isClutter = (item: PageItem): boolean =>
    (item.link === item || isControl(item) || (isMedia(item) && !item.link)) &&
    shareInside(item.box, parts.article.column) < 0.5 &&
    !parts.contents.some(({ box }) => shareInside(item.box, box) > 0.5);
  const surplus = scan.items.filter(isClutter).slice(ADVISED.linksAround);
  return remove(
    page,
    surplus.map((item) => (item.parent?.tag === "li" ? item.parent : item)),
  );
}

export const ARRANGEMENT_MENDS: Partial<Record<FaultCode, (page: TrialPage) => unknown>> = {
  "long-lines": narrow,
  overflowing(page) {
    page.set(blocksOf(page), "text-wrap-mode", "wrap");
    page.reset("min-width", "0");
    return narrow(page);
  },
  "short-lines": widen,
  "long-paragraphs": split,
  "no-gaps": (page) => page.set(blocksOf(page), "margin-bottom", "1em"),
  "no-margin": (page) => page.set([columnOf(page)], "padding-inline", `${ADVISED.margin}px`),
  clipped(page) {
    page.set(blocksOf(page), "text-wrap-mode", "wrap");
    const clips = ({ style }: PageItem): boolean => style.overflow !== "visible";
    page.reset("max-height", "none", clips);
    page.reset("height", "auto", clips);
    page.reset("overflow", "visible", clips);
  },
  ads: removeAds,
  "ads-in-text": removeAds,
  "text-covered": removeOverlays,
  "screen-covered": removeOverlays,
  clutter: thinOut,
};
