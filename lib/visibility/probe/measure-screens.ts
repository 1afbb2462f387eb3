// Reads what the two screens hold besides text: pictures, overlays, moving things and clutter.

import type { Box, Component } from "../boxes";
import type { Measurements } from "../layout";
import { area, bottom, screenAt, sharedWidth, shareInside, union } from "../measure/geometry";
import { fact, share } from "../measure/measurement";
import { sum } from "../measure/statistics";
import { articleExtent, measureComponents, measureHeadings, shareOfScreen } from "../measure/structure";
import { findOverlays } from "./overlays";
import type { PageParts } from "./parts";
import { isControl, isMedia } from "./roles";
import { contains, type PageItem, type Scan, shownBox, type TextBlock } from "./scan";
import { mainItem, typeOf } from "./type-style";

const boxesOf = (things: { box: Box }[]): Box[] => things.map(({ box }) => box);

function isDistorted({ element, style, box }: PageItem): boolean {
  if (!(element instanceof HTMLImageElement) || element.naturalWidth < 16 || element.naturalHeight < 16)
    return false;
  if (style.objectFit !== "fill" || /\.svg\b|^data:image\/svg/.test(element.currentSrc.slice(0, 300)))
    return false;
  return Math.abs(Math.log(box.width / box.height / (element.naturalWidth / element.naturalHeight))) > 0.22;
}

const isBroken = ({ element }: PageItem, skipped: Set<string>): boolean =>
  element instanceof HTMLImageElement &&
  element.complete &&
  element.naturalWidth === 0 &&
  element.currentSrc !== "" &&
  !skipped.has(element.currentSrc.split("#")[0] as string);

function movingItems(items: PageItem[]): PageItem[] {
  const animated = new Set<Element | null>();
  for (const { effect, playState } of document.getAnimations().slice(0, 500)) {
    const lasts = Number(effect?.getComputedTiming().activeDuration) > 5000;
    if (lasts && playState === "running" && effect instanceof KeyframeEffect) animated.add(effect.target);
  }
  const plays = ({ tag, element }: PageItem): boolean => tag === "video" && element.hasAttribute("autoplay");
  return items.filter((item) => animated.has(item.node) || item.tag === "marquee" || plays(item));
}

function measurePictures({ items }: Scan, { article }: PageParts, skipped: Set<string>) {
  const images = items.filter(({ tag }) => tag === "img");
  const pictures = images.filter(({ box }) => box.width >= 30 && box.height >= 30 && area(box) > 4000);
  const distorted = pictures.filter(isDistorted);
  const broken = images.filter(
    (item) => contains(article.root, item) && area(item.box) > 200 && isBroken(item, skipped),
  );
  const areaOf = (things: { box: Box }[]): number => sum(things, ({ box }) => area(box));
  return {
    distortedPictures: fact(areaOf(distorted) / (areaOf(pictures) || 1), boxesOf(distorted)),
    brokenPictures: fact(broken.length, boxesOf(broken)),
  } satisfies Partial<Measurements>;
}

/** `lower` is the top of the second screen, or 0 when there is none. */
export function measureScreens(
  scan: Scan,
  parts: PageParts,
  components: Component[],
  paragraphs: TextBlock[],
  lower: number,
  skipped: Set<string>,
) {
  const content = components.filter(({ kind }) => kind !== "ad");
  const extent = articleExtent(components);
  const screens = [screenAt(0), screenAt(lower)];
  const isSeen = (item: PageItem): boolean =>
    screens.some((screen) => shareInside(shownBox(item), screen) > 0);
  const overlays = findOverlays(scan, parts);
  const covers = boxesOf(overlays.filter((overlay) => overlay.coversAtFirst));
  // What stays on the screen hides the same place of every screen, so the first one stands for all.
  const reach = Math.max(bottom(screenAt(0)), bottom(union(covers)));
  const lines = paragraphs
    .filter(({ box }) => box.y < reach)
    .flatMap(({ runs }) => runs)
    .flatMap((run) => run.lines.map((box) => ({ box, chars: run.chars / run.lines.length })))
    .filter(({ box }) => box.y < reach);
  const moving = movingItems(scan.items).filter(isSeen);
  const clutter = scan.items.filter(
    (item) =>
      (item.link === item || isControl(item) || (isMedia(item) && !item.link)) &&
      isSeen(item) &&
      content.every((box) => shareInside(item.box, box) < 0.5) &&
      item.style.visibility === "visible",
  );
  const headings = parts.headings.map((heading) => ({ ...typeOf(mainItem(heading)), box: heading.box }));
  const lowerAds = parts.ads.map(({ item, box }) => (item.fixed ? { ...box, y: box.y + lower } : box));
  return {
    ...measureComponents(components, paragraphs, lower, parts.article.column),
    ...measureHeadings(headings, parts.article),
    ...measurePictures(scan, parts, skipped),
    articleCovered: share(lines, ({ box }) => covers.some((cover) => shareInside(box, cover) > 0.2)),
    firstScreenCovered: shareOfScreen(covers, 0),
    stickyBars: shareOfScreen(boxesOf(overlays.filter((overlay) => overlay.stays)), 0),
    secondScreenAds: shareOfScreen(lowerAds, lower),
    moving: fact(moving.length, boxesOf(moving)),
    clutter: fact(clutter.length / (lower ? 2 : 1), crowdedRegions(boxesOf(clutter), extent)),
  } satisfies Partial<Measurements>;
}

/** One region for each side of the article, the most crowded first. */
function crowdedRegions(boxes: Box[], extent: Box): Box[] {
  const sideOf = (box: Box): string => {
    if (bottom(box) <= extent.y) return "above";
    if (sharedWidth(box, extent) > 0) return box.y >= bottom(extent) ? "below" : "within";
    return box.x < extent.x ? "left" : "right";
  };
  return [...Map.groupBy(boxes, sideOf).values()].sort((a, b) => b.length - a.length).map(union);
}
