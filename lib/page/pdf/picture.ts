// Draws a part of a page, so a picture looks as it does there: bitmaps, drawings and labels alike.
import sharp from "sharp";
import { drawPages } from "./draw";
import { type Pdf, turnedSize, withPage, withPdf } from "./pdfium";

/** The page from 1, quarter turns clockwise, then the left, top, width and height on the turned page, in points. */
const REFERENCE = /^([1-9]\d{0,5})-([0-3])-(\d{1,5})-(\d{1,5})-([1-9]\d{0,4})-([1-9]\d{0,4})$/;
const PIXELS_PER_POINT = 3;
const LONGEST_SIDE = 1800;

type Part = [number: number, turns: number, left: number, top: number, width: number, height: number];
type Pixels = { data: Uint8Array; width: number; height: number };

/** A WebP of at most 1,800 pixels a side. Null for a reference to nothing, or a file that cannot be drawn. */
export async function pdfPicture(body: Uint8Array, ref: string): Promise<Buffer | null> {
  const part = REFERENCE.exec(ref)?.slice(1).map(Number) as Part | undefined;
  const pixels = part && (await withPdf(body, (pdf) => draw(pdf, part)).catch(() => null));
  if (!pixels) return null;
  const { data, width, height } = pixels;
  return sharp(data, { raw: { width, height, channels: 3 } })
    .webp({ quality: 80, effort: 1 })
    .toBuffer();
}

function draw(pdf: Pdf, [number, turns, left, top, ...size]: Part): Pixels | null {
  const [across = 0, down = 0] = withPage(pdf, number - 1, (page) => turnedSize(pdf.api, page, turns)) ?? [];
  if (left >= across || top >= down) return null;
  const scale = Math.min(PIXELS_PER_POINT, LONGEST_SIDE / Math.max(...size));
  const [width = 1, height = 1] = size.map((side) => Math.max(1, Math.round(side * scale)));
  const spot = {
    number,
    turns,
    x: -left * scale,
    y: -top * scale,
    width: across * scale,
    height: down * scale,
  };
  return { data: drawPages(pdf, { width, height }, [spot], "white"), width, height };
}
