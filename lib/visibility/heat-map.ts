import sharp from "sharp";
import { CELLS, COLUMNS, coverage, type Grid, total } from "./grid";
import type { Cause } from "./reasons";

const HELPS = [30, 100, 255];
const HURTS = [235, 30, 40];
const MAX_ALPHA = 150;
/** The log odds, were every cell like this one, at which a cell's colour is about three quarters full. */
const STRONG = 5;

/** The network's own map, with each measured cause spread over the part of its regions that is on screen. */
export function heatOf(cells: Grid, measured: Cause[], tops: number[]): Grid {
  const heat = cells.slice();
  for (const { term, regions } of measured) {
    if (term === 0) continue;
    const under = coverage(regions, tops);
    const perCell = term / (total(under) || 1);
    for (let at = 0; at < heat.length; at++) (heat[at] as number) += perCell * (under[at] as number);
  }
  return heat;
}

/** A PNG with one pixel for each cell. `screens` is how many screens share the score. */
export function paintHeat(heat: Grid, screens: number): Promise<Uint8Array> {
  const rgba = new Uint8Array(heat.length * 4);
  for (const [at, value] of heat.entries()) {
    rgba.set(value < 0 ? HURTS : HELPS, at * 4);
    rgba[at * 4 + 3] = MAX_ALPHA * Math.tanh((Math.abs(value) * CELLS * screens) / STRONG);
  }
  return sharp(rgba, { raw: { width: COLUMNS, height: heat.length / COLUMNS, channels: 4 } })
    .png()
    .toBuffer();
}
