// Things that lie over the page: dialogs, banners, veils and bars.
import { type Box, VIEWPORT } from "../types";
import { backingOf, parseColour } from "./colour";
import { area, intersection, screenAt, sharedWidth, shareInside } from "./geometry";
import type { Parts } from "./parts";
import { isMedia } from "./roles";
import { closest, contains, type Item, type Scan, shownBox } from "./scan";

/** `stays` means that it keeps its place on the screen while the page scrolls. */
export type Overlay = { box: Box; stays: boolean; coversAtFirst: boolean };

const paints = (item: Item): boolean =>
  item.style.visibility === "visible" &&
  (isMedia(item) ||
    backingOf(item).colour[3] * Number(item.style.opacity) > 0.15 ||
    backingOf(item).isBusy ||
    item.style.backdropFilter !== "none");

function isOnTop(item: Item, layer: Item, box: Box): boolean {
  const level = Number(layer.style.zIndex);
  const seen = intersection(box, screenAt(0));
  // Hit tests reach only the screen, and pass through what ignores the pointer.
  if (area(seen) === 0 || item.style.pointerEvents === "none") return level > 0;
  if (level < 0) return false;
  return [0.5, 0.1, 0.9].some((part) => {
    const hit = document.elementFromPoint(seen.x + seen.width * part, seen.y + seen.height * part);
    return layer.element.contains(hit) || (hit !== null && level > 0 && hit.matches("dialog, dialog *"));
  });
}

export function findOverlays({ items }: Scan, { article, stretches }: Parts): Overlay[] {
  const text = stretches.flat();
  const lines = text.flatMap(({ runs }) => runs.flatMap((run) => run.lines));
  const overlays: Overlay[] = [];
  const layers = items.filter(
    (item) =>
      (item.position === "fixed" || item.position === "sticky" || item.position === "absolute") &&
      (area(item.box) > 4000 || item.last > item.index) &&
      !contains(item, article.root),
  );
  let taken: Item | undefined;
  for (const layer of layers.slice(0, 150)) {
    if (text.some(({ block }) => contains(layer, block)) && layer.chars > article.root.chars / 3) continue;
    if (
      layer.element.matches(":modal") &&
      parseColour(getComputedStyle(layer.element, "::backdrop").backgroundColor)[3] > 0.15
    ) {
      overlays.push({ box: screenAt(0), stays: true, coversAtFirst: true });
    }
    for (const item of items.slice(layer.index, Math.min(layer.last, layer.index + 40) + 1)) {
      if ((taken && contains(taken, item)) || area(item.box) < 4000 || !paints(item)) continue;
      const stays = closest(item, ({ position }) => position === "sticky") !== null || item.fixed !== null;
      const box = item.fixed ? intersection(item.box, screenAt(0)) : shownBox(item);
      const hidesText = lines.some((line) => shareInside(line, box) > 0.2);
      // A fixed menu beside the article takes no room from it.
      const isInTheWay = sharedWidth(box, article.column) > 40 && box.y < VIEWPORT.height;
      if (area(box) === 0 || !(hidesText || (stays && isInTheWay)) || !isOnTop(item, layer, box)) continue;
      overlays.push({ box, stays, coversAtFirst: hidesText || item.fixed !== null });
      taken = item;
    }
  }
  return overlays;
}
