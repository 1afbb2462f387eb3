// Lays pages one under the other in a window, as a PDF viewer does, and draws its screens.
import { heightOf, type PageBox, widthOf } from "@/lib/page/pdf/box";
import { drawPages } from "@/lib/page/pdf/draw";
import type { Pdf } from "@/lib/page/pdf/pdfium";
import { type Box, VIEWPORT } from "../boxes";
import { bottom, screenAt, sharedHeight } from "../measure/geometry";
import type { Raster } from "../raster/raster";
import type { SeenPage } from "./opening";

/** A page in the window. `zoom` is in px a point. */
export type PaperSheet = SeenPage & { box: Box; zoom: number };

/** At a viewer's 100%, 12 pt is 16 px, so a printed web page keeps its size of type. */
const ACTUAL_SIZE = 96 / 72;
const GAP = 12;
/** In px. A page that is narrower than A4 is enlarged, and one that is wider than the window is fitted to it. */
const [A4, WIDEST] = [793, VIEWPORT.width - 2 * GAP];
/** For an upright page. A slide is made for a screen, so its stated size means nothing. */
const MOST_ENLARGED = 1.25;
/** Slides and picture books are made smaller until their type is of this size, or they fill half the window. */
const [LARGEST_TYPE, NARROWEST] = [22, VIEWPORT.width / 2];
/** At fewer pixels than this to a px, thin strokes never reach the colour of their ink. */
const SCALE = 2;

export function sheetsOf(pages: SeenPage[], bodySize: number): PaperSheet[] {
  let y = 0;
  return pages.map((seen) => {
    const points = widthOf(seen.page.bounds);
    const actual = points * ACTUAL_SIZE;
    const least = heightOf(seen.page.bounds) > points ? Math.min(A4, MOST_ENLARGED * actual) : A4;
    const opened = Math.min(WIDEST, Math.max(least, actual));
    const width = Math.min(opened, Math.max(NARROWEST, (points * LARGEST_TYPE) / bodySize));
    const zoom = width / points;
    const box = {
      x: Math.round((VIEWPORT.width - width) / 2),
      y,
      width,
      height: heightOf(seen.page.bounds) * zoom,
    };
    y = Math.round(bottom(box)) + GAP;
    return { ...seen, box, zoom };
  });
}

/** Where a part of a page lies in the window. */
export const placeOn = ({ box, zoom }: PaperSheet, part: PageBox): Box => ({
  x: box.x + part.left * zoom,
  y: box.y + part.top * zoom,
  width: widthOf(part) * zoom,
  height: heightOf(part) * zoom,
});

export function drawScreen(pdf: Pdf, sheets: PaperSheet[], top: number): Raster {
  const size = { width: SCALE * VIEWPORT.width, height: SCALE * VIEWPORT.height };
  const spots = sheets
    .filter(({ box }) => sharedHeight(box, screenAt(top)) > 0)
    .map(({ page: { number, turns }, box }) => ({
      number,
      turns,
      x: SCALE * box.x,
      y: SCALE * (box.y - top),
      width: SCALE * box.width,
      height: SCALE * box.height,
    }));
  return { ...size, data: drawPages(pdf, size, spots, "grey"), top, scale: SCALE };
}
