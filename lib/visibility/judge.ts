// How easy a page is to look at, and why.

import { VIEWPORT } from "./boxes";
import type { Look } from "./capture";
import { CELL, CELLS, COLUMNS, total } from "./grid";
import { heatOf, paintHeat } from "./heat-map";
import { inputsOf, runOnPage, runOnPixels } from "./network";
import { readPicture } from "./picture";
import { explain, seenCause, shareCells } from "./reasons";
import type { Visibility } from "./types";

export { bestChanges, type Change } from "./changes";
export { PictureError } from "./picture";

/** A heat map is a small transparent PNG to stretch over a screenshot: blue helps, red hurts. */
export type Judgement = Visibility & { heatMaps: Uint8Array[] };

/** Gives a heat map for each screen. A look whose layout has a `problem` should be reported, not judged. */
export async function judgeLook(look: Look): Promise<Judgement> {
  const tops = look.screens.map(({ top }) => top);
  const inputs = await inputsOf(look);
  const { logit, terms, cells } = await runOnPage(inputs);
  const measured = inputs.factorValues.map(({ severity, ...factorValue }, at) => ({
    ...factorValue,
    term: terms[at] ?? 0,
  }));
  const shares = shareCells(cells, inputs.masks);
  const { heading, contents, text, figure, ad, layout } = shares;
  const seen = [
    seenCause(["unclear-article", "clean-article"], "text", [heading, contents, text, figure], tops),
    seenCause(["busy-surroundings", "calm-surroundings"], "layout", [ad, layout], tops),
  ];
  const heat = heatOf(cells, measured, tops);
  const heatMaps = tops.map((_, at) => paintHeat(heat.subarray(at * CELLS, (at + 1) * CELLS), tops.length));
  return { ...explain(logit, measured, seen, shares), heatMaps: await Promise.all(heatMaps) };
}

/**
 * Judges a PNG or JPEG screenshot from its pixels alone, or throws a `PictureError`.
 * There is one heat map, for the whole picture, and regions are in the picture's pixels.
 */
export async function judgePicture(bytes: Uint8Array): Promise<Judgement> {
  const { screens, width, height } = await readPicture(bytes);
  const { logit, cells } = await runOnPixels(screens);
  const scale = width / VIEWPORT.width;
  const tops = screens.map((_, at) => at * VIEWPORT.height);
  // The only reason takes in the network's constant too, so that it praises no picture that scores under a half.
  const constant = (logit - total(cells)) / cells.length;
  const whole = cells.map((term) => term + constant);
  const cause = seenCause(["unclear-picture", "clean-picture"], "layout", [whole], tops);
  const regions = cause.regions
    .map((box) => ({
      x: box.x * scale,
      y: box.y * scale,
      width: box.width * scale,
      height: box.height * scale,
    }))
    .filter(({ y }) => y < height)
    .map((box) => ({ ...box, height: Math.min(box.height, height - box.y) }));
  const heat = new Float32Array(Math.ceil(height / scale / CELL) * COLUMNS);
  heat.set(cells.subarray(0, heat.length));
  return {
    ...explain(logit, [], [{ ...cause, regions }], shareCells(whole, [])),
    heatMaps: [await paintHeat(heat, screens.length)],
  };
}
