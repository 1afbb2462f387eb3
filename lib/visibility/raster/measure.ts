// What the pixels inside a picture's components tell soundly: its colours, its lines, and how its room is shared out.
import { middleValue, runsOf } from "@/lib/page/pdf/collections";
import type { Box, Component, ComponentKind } from "../boxes";
import { LETTERS_PER_EM } from "../factors";
import type { Measurements } from "../layout";
import { union } from "../measure/geometry";
import { measureInk } from "../measure/ink";
import { measureTypeSizes } from "../measure/letters";
import { measureLines, type SeenParagraph } from "../measure/lines";
import { charsOf, median, sum } from "../measure/statistics";
import { measureComponents, measureHeadings } from "../measure/structure";
import { inkIn } from "./ink";
import { linesOnRaster, type RasterLine } from "./lines";
import type { Raster } from "./raster";

type Line = RasterLine & { chars: number; raster: Raster };

/** With less text than this, a stray line would speak for all of it. */
const FEWEST_CHARS = 150;
/** A line that is this much of the widest was ended by the column, and not by its paragraph. */
const FULL = 0.8;

const baselineOf = ({ box, size }: RasterLine): number => box.y + 0.8 * size;
const stepsOf = (lines: Line[]): number[] =>
  lines.slice(1).map((line, at) => baselineOf(line) - baselineOf(lines[at] as Line));

function linesWithin(rasters: Raster[], box: Box): Line[] {
  return rasters.flatMap((raster) =>
    linesOnRaster(raster, box).map((line) => ({
      ...line,
      chars: (LETTERS_PER_EM * line.box.width) / line.size,
      raster,
    })),
  );
}

function paragraphsAmong(lines: Line[]): SeenParagraph[] {
  const widest = Math.max(...lines.map(({ box }) => box.width));
  const steps = stepsOf(lines).sort((a, b) => a - b);
  const usualStep = steps[steps.length >> 2] ?? 0;
  const goesOn = (line: Line, last: Line): boolean =>
    last.box.width > FULL * widest &&
    baselineOf(line) - baselineOf(last) < Math.min(1.2 * usualStep, 3 * last.size);
  return runsOf(lines, goesOn).map((own) => {
    const box = union(own.map((line) => line.box));
    const size = median(own, (line) => line.size) as number;
    const width = sum(own, (line) => line.box.width);
    return {
      box,
      chars: (LETTERS_PER_EM * width) / size,
      lines: own.length,
      filled: width / box.width,
      spacing: (middleValue(stepsOf(own)) ?? 0) / size,
      margin: box.x,
    };
  });
}

/**
 * `lower` is the top of the second screen, or 0, and `zoom` how much larger the letters were on their own screen.
 * What the detector did not find may still be there, so a lack is no fault.
 */
export function measureRasters(
  rasters: Raster[],
  components: Component[],
  lower: number,
  zoom: number,
): Partial<Measurements> {
  const boxesOf = (wanted: ComponentKind): Component[] => components.filter(({ kind }) => kind === wanted);
  const blocks = boxesOf("text").map((box) => linesWithin(rasters, box));
  const lines = blocks.flat();
  const paragraphs = blocks.flatMap(paragraphsAmong);
  const { contents, figureArea, firstScreenAds, secondScreenAds } = measureComponents(
    components,
    paragraphs,
    lower,
  );
  const room = {
    firstScreenAds,
    secondScreenAds,
    ...(contents.value > 0 && { contents }),
    ...(figureArea.value > 0 && { figureArea }),
  };
  if (charsOf(lines) < FEWEST_CHARS) return room;

  const { lineLength, lineSpacing, paragraphLength } = measureLines(paragraphs);
  const { contrast, saturatedBackground } = measureInk(
    lines.flatMap((line) => {
      const ink = inkIn(line.raster, line.box);
      return ink?.isKnown ? { ...line, ...ink } : [];
    }),
  );
  const { typeSize } = measureTypeSizes(lines.map((line) => ({ ...line, size: zoom * line.size })));
  // Most headings are bold, which their pixels do not tell surely.
  const headings = boxesOf("heading").flatMap((box) => {
    const size = median(linesWithin(rasters, box), (line) => line.size);
    return size ? { box, size: zoom * size, weight: 700 } : [];
  });
  return {
    ...room,
    ...{ lineLength, lineSpacing, paragraphLength, contrast, saturatedBackground, typeSize },
    ...(headings.length > 0 && measureHeadings(headings, { size: typeSize.value, weight: 400 })),
  };
}
