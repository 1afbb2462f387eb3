// Draws pages into pixels.
import { LIMITS, TooComplex } from "../limits";
import { BITMAP, DEEPEST_FORM, FORM } from "./graphics";
import { type Pdf, withPage } from "./pdfium";

type Size = { width: number; height: number };
/** Where a whole page goes, in pixels. It may reach past what is drawn. `number` counts from 1. */
export type PageSpot = Size & { number: number; turns: number; x: number; y: number };

const SHADES = { white: 0xffffffff, grey: 0xfff0f0f0 };
const THREE_BYTES = 2;
const STOPPED = 1;
const [WITH_ANNOTATIONS, AS_RGB] = [0x01, 0x10];

export class Undrawable extends TooComplex {
  constructor(readonly problem: "huge-pictures" | "slow-to-draw") {
    super(`The page cannot be drawn: ${problem}.`);
  }
}

/** Red, green and blue for each pixel. Throws `Undrawable`. */
export function drawPages(
  pdf: Pdf,
  { width, height }: Size,
  spots: PageSpot[],
  around: keyof typeof SHADES,
): Uint8Array {
  const { api } = pdf;
  // By the processor's time, so that a busy machine does not make a sound file look too complex.
  const before = process.cpuUsage();
  const isOverdue = (): boolean => process.cpuUsage(before).user > 1000 * LIMITS.pdfDrawingMs;
  const start = api.malloc(3 * width * height);
  const bitmap = api.FPDFBitmap_CreateEx(width, height, THREE_BYTES, start, 3 * width);
  api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, SHADES[around]);
  for (const spot of spots) {
    withPage(pdf, spot.number - 1, (page) => {
      const objects = Array.from({ length: api.FPDFPage_CountObjects(page) }, (_, at) =>
        api.FPDFPage_GetObject(page, at),
      );
      if (pixelsIn(pdf, objects, 0) > LIMITS.pdfPagePixels) throw new Undrawable("huge-pictures");
      const place = [spot.x, spot.y, spot.width, spot.height].map(Math.round);
      api.FPDFBitmap_FillRect(bitmap, ...place, SHADES.white);
      const state = pdf.stoppable(isOverdue, (pause) =>
        api.FPDF_RenderPageBitmap_Start(bitmap, page, ...place, spot.turns, WITH_ANNOTATIONS | AS_RGB, pause),
      );
      if (state === STOPPED) throw new Undrawable("slow-to-draw");
      api.FPDF_RenderPage_Close(page);
    });
  }
  const data = new Uint8Array(api.memory.buffer, start, 3 * width * height).slice();
  api.FPDFBitmap_Destroy(bitmap);
  api.free(start);
  return data;
}

/** As the bitmaps state it. None is decoded. */
function pixelsIn(pdf: Pdf, objects: number[], depth: number): number {
  const { api, out, int } = pdf;
  return objects.reduce((pixels, object) => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === BITMAP && api.FPDFImageObj_GetImagePixelSize(object, out, out + 4))
      return pixels + Math.abs(int(0) * int(1));
    if (type !== FORM || depth >= DEEPEST_FORM) return pixels;
    const inner = Array.from({ length: api.FPDFFormObj_CountObjects(object) }, (_, at) =>
      api.FPDFFormObj_GetObject(object, at),
    );
    return pixels + pixelsIn(pdf, inner, depth + 1);
  }, 0);
}
