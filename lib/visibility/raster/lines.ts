// Finds the lines of text in a box from its pixels alone.
import type { Box } from "../boxes";
import { lightnessAt, type Raster, windowOf } from "./raster";

/** `size` is the type's, in px, as the height of its small letters suggests. */
export type RasterLine = { box: Box; size: number };

/** A smaller step of lightness, of 256, is a JPEG's noise or a scan's grain. */
const NOISE = 8;
/** Of the busiest row. Rows with less are the space between lines. */
const EMPTY = 0.03;
/** Of a line's busiest row. Rows through its small letters have more, and those through only its tall ones less. */
const SMALL_LETTERS = 0.5;
/** In ems, with the blur of their edges. Faces differ from it by about a tenth. */
const X_HEIGHT = 0.54;
/** In pixels of the raster. Lower letters are a blur, or a rule. */
const LOWEST = 3.5;

/** The stretches of `values` that are above `level`, with their ends between whole places. */
function stretchesAbove(values: number[], level: number): [start: number, end: number][] {
  const found: [number, number][] = [];
  let start = 0;
  for (let at = 0; at <= values.length; at++) {
    const [before = 0, here = 0] = [values[at - 1], values[at]];
    if (before > level === here > level) continue;
    const crossing = at - 0.5 + (level - before) / (here - before);
    if (here > level) start = crossing;
    else found.push([start, crossing]);
  }
  return found;
}

/** In large type, the tails of g and y, and the dots of i, make thin bands of their own. */
function isPartOf({ box, size }: RasterLine, other: RasterLine): boolean {
  const middle = box.y + 0.5 * size;
  return other.size > 2 * size && middle > other.box.y && middle < other.box.y + 1.1 * other.size;
}

export function linesOnRaster(raster: Raster, box: Box): RasterLine[] {
  const { data, width, scale } = raster;
  const { left, top, right, bottom } = windowOf(raster, box);
  // For each row: how much the lightness changes along it, and where it first and last does.
  const rows = Array.from({ length: Math.max(0, bottom - top) }, (_, row) => {
    const found = { change: 0, first: Infinity, last: 0 };
    const start = (top + row) * width;
    for (let x = left + 1, before = lightnessAt(data, 3 * (start + left)); x < right; x++) {
      const here = lightnessAt(data, 3 * (start + x));
      if (Math.abs(here - before) >= NOISE) {
        found.change += Math.abs(here - before);
        found.first = Math.min(found.first, x);
        found.last = x;
      }
      before = here;
    }
    return found;
  });
  const changes = rows.map(({ change }) => change);
  const bands = stretchesAbove(changes, EMPTY * Math.max(...changes)).flatMap(([from, to]) => {
    // Lines that touch make one stretch, with several bands of small letters.
    const first = Math.max(0, Math.floor(from));
    const stretch = changes.slice(first, Math.ceil(to));
    return stretchesAbove(stretch, SMALL_LETTERS * Math.max(...stretch)).flatMap(([upper, lower]) => {
      const band = rows.slice(first + Math.round(upper), first + Math.round(lower));
      const [start, end] = [
        Math.min(...band.map((row) => row.first)),
        Math.max(...band.map((row) => row.last)),
      ];
      const height = lower - upper;
      if (height < LOWEST || end - start < 3 * height) return [];
      const size = height / scale / X_HEIGHT;
      const baseline = raster.top + (top + first + lower) / scale;
      return {
        size,
        box: { x: start / scale, y: baseline - 0.8 * size, width: (end - start) / scale, height: size },
      };
    });
  });
  return bands.filter((band) => !bands.some((other) => isPartOf(band, other)));
}
