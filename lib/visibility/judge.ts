// How easy a page is to look at, and why.

import type { Look } from "./capture";
import { CELLS } from "./grid";
import { heatOf, paintHeat } from "./heat-map";
import { inputsOf, runOnPage } from "./network";
import { explain, seenCause, shareCells } from "./reasons";
import type { Visibility } from "./types";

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
