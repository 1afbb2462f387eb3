// How easy an uploaded screenshot is to look at, and why.

import { VIEWPORT } from "./boxes";
import { CELL, COLUMNS, total } from "./grid";
import { paintHeat } from "./heat-map";
import type { Judgement } from "./judge";
import { runOnPixels } from "./network";
import { readPicture } from "./picture";
import { explain, seenCause, shareCells } from "./reasons";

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
