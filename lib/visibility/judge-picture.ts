// How easy an uploaded screenshot is to look at, and why.

import sharp from "sharp";
import { type Box, COMPONENT_KINDS, type Component, VIEWPORT } from "./boxes";
import { factorValuesOf } from "./factor-values";
import { CELL, COLUMNS, type Grid, masksOf, total } from "./grid";
import { heatOf, paintHeat } from "./heat-map";
import type { Judgement } from "./judge";
import { area, intersection, rounded } from "./measure/geometry";
import { runOnPage, runOnPixels } from "./network";
import { readPicture } from "./picture";
import { componentsOn } from "./raster/detect";
import { measureRasters } from "./raster/measure";
import { type Cause, explain, seenCause, shareCells } from "./reasons";
import { withUnmeasured } from "./unmeasured";

export type PictureJudgement = Judgement & { components: Component[] };

/** With fewer pixels to a px, letters blur, and would be measured as paler, larger and closer than they are. */
const LEAST_SCALE = 0.7;

/** What the networks see on each kind of component, and on the rest. No ad is praised for its looks. */
function seenCauses(shares: ReturnType<typeof shareCells>, components: Component[], tops: number[]): Cause[] {
  const rest: Grid[] = [shares.layout];
  const named = COMPONENT_KINDS.flatMap((kind): Cause[] => {
    const regions = components.filter((component) => component.kind === kind);
    const term = total(shares[kind]);
    if (kind === "ad" && term > 0) rest.push(shares.ad);
    if (regions.length === 0 || rest.includes(shares[kind])) return [];
    const code = kind === "ad" ? "loud-ad" : (`${term < 0 ? "unclear" : "clean"}-${kind}` as const);
    return [{ code, value: 0, component: kind, regions, term }];
  });
  const codes: Parameters<typeof seenCause>[0] =
    components.length > 0 ? ["busy-surroundings", "calm-surroundings"] : ["unclear-picture", "clean-picture"];
  return [...named, seenCause(codes, "layout", rest, tops)];
}

/**
 * Judges a PNG or JPEG screenshot, or throws a `PictureError`.
 * There is one heat map, for the whole picture, and boxes are in the picture's pixels.
 */
export async function judgePicture(bytes: Uint8Array): Promise<PictureJudgement> {
  const { raster, screens, width, height, shown, zoom } = await readPicture(bytes);
  const [scale, left] = [width / shown, (VIEWPORT.width - shown) / 2];
  const tops = screens.map((_, at) => at * VIEWPORT.height);
  const components = await componentsOn(raster);
  const found = measureRasters([raster], components, tops[1] ?? 0, zoom);
  const factorValues = factorValuesOf({
    components,
    height,
    problem: null,
    measurements: withUnmeasured(found),
  });
  const masks = masksOf(components, tops);

  // The page's network is told only a few measurements, and the picture's none. Their mean is surer than either.
  const [page, pixels] = await Promise.all([
    runOnPage({ screens, masks, factorValues }),
    runOnPixels(screens),
  ]);
  const weight = raster.scale < LEAST_SCALE ? 0 : 0.5;
  const mixed = (ofPage: number, ofPixels = 0): number => weight * ofPage + (1 - weight) * ofPixels;
  const logit = mixed(page.logit, pixels.logit);
  const cells = page.cells.map((term, at) => mixed(term, pixels.cells[at]));
  const measured = factorValues
    .map(({ severity, ...value }, at) => ({ ...value, term: mixed(page.terms[at] ?? 0) }))
    .filter(({ term }) => term !== 0);
  // A reason that stands alone takes in the networks' constant, so that it praises no picture that scores under a half.
  const constant = components.length > 0 ? 0 : (logit - total(cells)) / cells.length;
  const shares = shareCells(
    cells.map((term) => term + constant),
    masks,
  );
  const { reasons, ...visibility } = explain(logit, measured, seenCauses(shares, components, tops), shares);

  const inPicture = ({ x, y, width: across, height: down }: Box): Box =>
    rounded(
      intersection(
        { x: (x - left) * scale, y: y * scale, width: across * scale, height: down * scale },
        { x: 0, y: 0, width, height },
      ),
    );
  const rows = Math.ceil(height / scale / CELL);
  const heat = new Float32Array(rows * COLUMNS);
  heat.set(heatOf(cells, measured, tops).subarray(0, heat.length));
  const heatMap = sharp(await paintHeat(heat, screens.length))
    .extract({ left: left / CELL, top: 0, width: shown / CELL, height: rows })
    .png();
  return {
    ...visibility,
    reasons: reasons.map((reason) => ({ ...reason, regions: reason.regions.map(inPicture).filter(area) })),
    components: components
      .map((component) => ({ kind: component.kind, ...inPicture(component) }))
      .filter(area),
    heatMaps: [await heatMap.toBuffer()],
  };
}
