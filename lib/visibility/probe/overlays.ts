// Things that lie over the page: dialogs, banners, veils and bars.
import { type Box, VIEWPORT } from "../boxes";
import { area, intersection, screenAt, sharedWidth, shareInside } from "../measure/geometry";
import { charsOf } from "../measure/statistics";
import { parseColour } from "./colour";
import type { PageParts } from "./parts";
import { isMedia } from "./roles";
import { contains, type PageItem, type Scan, shownBox, type TextBlock } from "./scan";

/** `stays` means that it keeps its place on the screen while the page scrolls. */
type Overlay = { box: Box; stays: boolean; coversAtFirst: boolean };

const MIN_AREA = 4000;

const paints = (style: CSSStyleDeclaration): boolean =>
  parseColour(style.backgroundColor)[3] * Number(style.opacity) > 0.15 ||
  style.backgroundImage !== "none" ||
  style.backdropFilter !== "none";

const hides = (cover: Box, { box, runs }: TextBlock): boolean =>
  shareInside(box, cover) > 0 &&
  runs.some(({ lines }) => lines.some((line) => shareInside(line, cover) > 0.2));

function isOnTop(item: PageItem, layer: PageItem, box: Box): boolean {
  if (item.style.visibility !== "visible") return false;
  const level = Number(layer.style.zIndex);
  const seen = intersection(box, screenAt(0));
  // Hit tests reach only the screen, and pass through what ignores the pointer.
  if (area(seen) === 0 || item.style.pointerEvents === "none") return level > 0;
  if (level < 0) return false;
  return [0.5, 0.1, 0.9].some((part) => {
    const hit = document.elementFromPoint(seen.x + seen.width * part, seen.y + seen.height * part);
    return layer.element.contains(hit);
  });
}

/** The box of a `::before`, `::after` or `::backdrop` that is laid over the page. */
function veilOf({ node, box }: PageItem, pseudo: string): Overlay[] {
  const style = getComputedStyle(node, pseudo);
  const stays = style.position === "fixed";
  const exists = pseudo === "::backdrop" || (style.content !== "none" && Number(style.zIndex) > 0);
  if (!exists || (!stays && style.position !== "absolute") || !paints(style)) return [];
  const px = (length: string): number => Number.parseFloat(length) || 0;
  const origin = stays ? screenAt(0) : box;
  const veil = {
    x: origin.x + px(style.left),
    y: origin.y + px(style.top),
    width: px(style.width),
    height: px(style.height),
  };
  return area(veil) > MIN_AREA ? [{ box: veil, stays, coversAtFirst: true }] : [];
}

function findVeils(items: PageItem[], root: PageItem): Overlay[] {
  const around = items.filter((item) => contains(item, root));
  const dialogs = items.filter(({ tag, element }) => tag === "dialog" && element.matches(":modal"));
  return [
    ...around.flatMap((item) => [...veilOf(item, "::before"), ...veilOf(item, "::after")]),
    ...dialogs.flatMap((dialog) => veilOf(dialog, "::backdrop")),
  ];
}

export function findOverlays({ items }: Scan, { article, stretches }: PageParts): Overlay[] {
  const text = stretches.flat();
  const layers = items.filter(
    (item) =>
      /fixed|sticky|absolute/.test(item.position) &&
      (area(item.box) > MIN_AREA || item.last > item.index) &&
      !contains(item, article.root),
  );
  const crossesText = (box: Box): boolean =>
    charsOf(text.filter((passage) => sharedWidth(box, passage.box) > 40)) > charsOf(text) / 4;
  const overlays = findVeils(items, article.root);
  let taken: PageItem | undefined;
  // Dialogs and banners come last in a page.
  for (const layer of layers.slice(-150)) {
    const others = text.filter(({ block }) => !contains(layer, block));
    for (const item of items.slice(layer.index, Math.min(layer.last, layer.index + 40) + 1)) {
      if ((taken && contains(taken, item)) || area(item.box) < MIN_AREA) continue;
      const stays = item.fixed !== null || layer.position === "sticky";
      const box = item.fixed ? intersection(item.box, screenAt(0)) : shownBox(item);
      const hidesText = others.some((passage) => hides(box, passage));
      // A fixed menu beside the article takes no room from it.
      const isInTheWay = stays && box.y < VIEWPORT.height && crossesText(box);
      if (area(box) === 0 || !(hidesText || isInTheWay)) continue;
      if (!(isMedia(item) || paints(item.style)) || !isOnTop(item, layer, box)) continue;
      overlays.push({ box, stays, coversAtFirst: hidesText || item.fixed !== null });
      taken = item;
    }
  }
  return overlays;
}
