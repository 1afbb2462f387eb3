// The colours of a line of text, as its pixels show them.
import type { Box } from "../boxes";
import type { Colour, Ink } from "../measure/ink";
import { lightnessAt, type Raster, windowOf } from "./raster";

/** In pixels of the raster. The start of a line tells as much as all of it. */
const WIDEST = 320;
/** The edges of letters are paler than their ink, so only this share of the pixels counts as ink. */
const CORE = 0.005;
/** In levels of lightness, of 256. */
const GRAIN = 10;
/** Even bold, close letters leave more of their line bare than this. */
const LEAST_BARE = 0.3;

/** Null unless all of the box is on the raster. */
export function inkIn(raster: Raster, box: Box): Ink | null {
  const { left, top, right, bottom, isWhole } = windowOf(raster, box);
  if (!isWhole || right <= left || bottom <= top) return null;
  const { data, width } = raster;
  // For each level of lightness: the sums of red, green and blue, and the number of pixels.
  const levels = new Float64Array(4 * 256);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < Math.min(right, left + WIDEST); x++) {
      const at = 3 * (y * width + x);
      const level = 4 * lightnessAt(data, at);
      for (let part = 0; part < 3; part++) (levels[level + part] as number) += data[at + part] as number;
      (levels[level + 3] as number)++;
    }
  }
  function total(part: number, from: number, to: number): number {
    let sum = 0;
    for (let level = Math.max(0, from); level <= Math.min(255, to); level++)
      sum += levels[4 * level + part] as number;
    return sum;
  }
  const count = (from: number, to: number): number => total(3, from, to);
  function colour(from: number, to: number): Colour {
    const mean = (part: number): number => total(part, from, to) / count(from, to);
    return [mean(0), mean(1), mean(2), 1];
  }

  const all = count(0, 255);
  let [paper, dark, light] = [0, 0, 255];
  for (let level = 1; level < 256; level++) if (count(level, level) > count(paper, paper)) paper = level;
  while (count(0, dark) < CORE * all) dark++;
  while (count(light, 255) < CORE * all) light--;
  const isBusy = count(paper - GRAIN, paper + GRAIN) < LEAST_BARE * all;
  return {
    ink: paper - dark > light - paper ? colour(0, dark) : colour(light, 255),
    paper: colour(paper, paper),
    isBusy,
    isKnown: !isBusy,
  };
}
