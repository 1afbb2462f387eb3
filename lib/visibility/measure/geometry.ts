import { type Box, VIEWPORT } from "../boxes";

/** How far down a page is looked at, in px. */
export const DEPTH = 4000;

export const right = (box: Box): number => box.x + box.width;
export const bottom = (box: Box): number => box.y + box.height;
export const area = (box: Box): number => box.width * box.height;
export const screenAt = (top: number): Box => ({ x: 0, y: top, ...VIEWPORT });
export const SCREEN_AREA = VIEWPORT.width * VIEWPORT.height;

export const boxOf = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

export const rounded = ({ x, y, width, height }: Box): Box => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

export const sharedWidth = (a: Box, b: Box): number =>
  Math.max(0, Math.min(right(a), right(b)) - Math.max(a.x, b.x));
export const sharedHeight = (a: Box, b: Box): number =>
  Math.max(0, Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y));

/** How much of `box` lies inside `other`, from 0 to 1. */
export const shareInside = (box: Box, other: Box): number =>
  (sharedWidth(box, other) * sharedHeight(box, other)) / (area(box) || 1);

export const intersection = (a: Box, b: Box): Box => ({
  x: Math.max(a.x, b.x),
  y: Math.max(a.y, b.y),
  width: sharedWidth(a, b),
  height: sharedHeight(a, b),
});

export function around(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, width: Math.max(right(a), right(b)) - x, height: Math.max(bottom(a), bottom(b)) - y };
}

export const union = (boxes: Box[]): Box =>
  boxes.length ? boxOf(boxes.reduce(around)) : { x: 0, y: 0, width: 0, height: 0 };

/** The share of a screen under any of the boxes, counted on a grid so that overlaps count once. */
export function screenShare(boxes: Box[], top: number): number {
  if (boxes.length === 0) return 0;
  const cells = (px: number): number => Math.round(px / 8);
  const columns = cells(VIEWPORT.width);
  const grid = new Uint8Array(columns * cells(VIEWPORT.height));
  for (const box of boxes) {
    const part = intersection(box, screenAt(top));
    for (let row = cells(part.y - top); row < cells(bottom(part) - top); row++) {
      grid.fill(1, row * columns + cells(part.x), row * columns + cells(right(part)));
    }
  }
  // Sorting counts the empty cells natively, several times as fast as a loop that runs only once.
  const empty = grid.sort().indexOf(1);
  return empty < 0 ? 0 : 1 - empty / grid.length;
}
