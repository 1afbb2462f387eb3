import { type Box, VIEWPORT } from "../types";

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

export function union(boxes: Box[]): Box {
  let [x, y, farX, farY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    x = Math.min(x, box.x);
    y = Math.min(y, box.y);
    farX = Math.max(farX, right(box));
    farY = Math.max(farY, bottom(box));
  }
  return boxes.length ? { x, y, width: farX - x, height: farY - y } : { x: 0, y: 0, width: 0, height: 0 };
}

/** The share of a screen under any of the boxes, counted on a grid so that overlaps count once. */
export function screenShare(boxes: Box[], top: number): number {
  const cell = 8;
  const columns = VIEWPORT.width / cell;
  const grid = new Uint8Array(SCREEN_AREA / cell ** 2);
  let filled = 0;
  for (const box of boxes) {
    const part = intersection(box, screenAt(top));
    const [from, to] = [Math.round(part.x / cell), Math.round(right(part) / cell)];
    const lastRow = Math.round((bottom(part) - top) / cell);
    for (let row = Math.round((part.y - top) / cell); row < lastRow; row++) {
      for (let index = row * columns + from; index < row * columns + to; index++) {
        if (grid[index] === 0) filled++;
        grid[index] = 1;
      }
    }
  }
  return filled / grid.length;
}
