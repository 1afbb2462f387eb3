// Turns the detector's map of one kind of component into boxes.
import { type Box, VIEWPORT } from "./boxes";

/** The map's cells are wider than tall, so that lines of text stay apart. */
export const MAP_CELL = { width: 16, height: 8 } as const;
const COLUMNS = VIEWPORT.width / MAP_CELL.width;
/** The network learnt boxes that are this much smaller on each side, so that neighbours do not touch. */
const MARGIN = { x: 6, y: 3 };
const INSIDE = 0.45;
/** A row or column with less than this share of the fullest one is a spill, not a part of the box. */
const SPILL = 0.25;

/** The groups of touching cells that are inside a box. */
function islandsOf(shares: Float32Array): number[][] {
  const isFree = Uint8Array.from(shares, (share) => Number(share >= INSIDE));
  const islands: number[][] = [];
  for (let start = isFree.indexOf(1); start >= 0; start = isFree.indexOf(1, start)) {
    const island = [start];
    isFree[start] = 0;
    for (const cell of island) {
      const column = cell % COLUMNS;
      const beside = [column > 0 ? cell - 1 : -1, column < COLUMNS - 1 ? cell + 1 : -1];
      for (const next of [cell - COLUMNS, cell + COLUMNS, ...beside]) {
        if (!isFree[next]) continue;
        isFree[next] = 0;
        island.push(next);
      }
    }
    islands.push(island);
  }
  return islands;
}

/** The first and last of the rows or columns that hold a fair part of an island. */
function spanOf(places: number[]): [first: number, last: number] {
  const counts: number[] = [];
  for (const place of places) counts[place] = (counts[place] ?? 0) + 1;
  const least = SPILL * Math.max(...counts.filter(Boolean));
  return [counts.findIndex((count) => count >= least), counts.findLastIndex((count) => count >= least)];
}

/** Cells at an edge are only partly inside, so they say little of how sure a box is. */
const innerPart = (first: number, last: number): [number, number] =>
  last - first < 2 ? [first, last] : [first + 1, last - 1];

function boxOfIsland(island: number[], shares: Float32Array): Box & { confidence: number } {
  const [left, right] = spanOf(island.map((cell) => cell % COLUMNS));
  const [top, bottom] = spanOf(island.map((cell) => Math.floor(cell / COLUMNS)));
  const sum = (x0: number, x1: number, y0: number, y1: number): number => {
    let total = 0;
    for (let y = y0; y <= y1; y++) {
      for (let x = Math.max(0, x0); x <= Math.min(COLUMNS - 1, x1); x++)
        total += shares[y * COLUMNS + x] ?? 0;
    }
    return total;
  };
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  // The cells on both sides of an edge say where between them it lies.
  const x0 = left + 1 - sum(left - 1, left, top, bottom) / rows;
  const x1 = right + sum(right, right + 1, top, bottom) / rows;
  const y0 = top + 1 - sum(left, right, top - 1, top) / columns;
  const y1 = bottom + sum(left, right, bottom, bottom + 1) / columns;
  const x = Math.max(0, Math.round(x0 * MAP_CELL.width - MARGIN.x));
  const y = Math.max(0, Math.round(y0 * MAP_CELL.height - MARGIN.y));
  const [[first, last], [upper, lower]] = [innerPart(left, right), innerPart(top, bottom)];
  return {
    x,
    y,
    width: Math.min(VIEWPORT.width, Math.round(x1 * MAP_CELL.width + MARGIN.x)) - x,
    height: Math.round(y1 * MAP_CELL.height + MARGIN.y) - y,
    confidence: sum(first, last, upper, lower) / ((last - first + 1) * (lower - upper + 1)),
  };
}

/** `shares` says, row by row, how much of each cell lies in a box. */
export const boxesOnMap = (shares: Float32Array): (Box & { confidence: number })[] =>
  islandsOf(shares).map((island) => boxOfIsland(island, shares));
