// All that is read from one page.
import { LIMITS } from "../limits";
import { type Affine, boxArea, type PageBox } from "./box";
import { UNKNOWN_GLYPH, withCharacters } from "./characters";
import { commonest, totalOf } from "./collections";
import { takeDrawnBlanks, takeDrawnBullets } from "./drawn-signs";
import { type Glyph, glyphsOf } from "./glyphs";
import { type Graphics, graphicsOf, isLevel } from "./graphics";
import { type Pdf, turnedSize, withPage } from "./pdfium";
import { type Piece, piecesOf } from "./pieces";

/** `turns` are the quarter turns clockwise that bring its text upright. */
export type PagePlace = { number: number; turns: number; bounds: PageBox };

export type PdfPage = PagePlace &
  Graphics & {
    pieces: Piece[];
    /** Where its running head and foot were, once they are dropped. */
    margins: PageBox[];
    /** Bitmaps cover most of it. */
    isCovered: boolean;
    /** It is covered, and any text is what a scanner recognised. */
    isScan: boolean;
    /** It shows text, but does not say which letters, or has too many to lay out. */
    isUnreadable: boolean;
  };

const SAMPLED_GLYPHS = 40;
const FINE = 100;

/** Null for a damaged page. */
export function readPdfPage(pdf: Pdf, number: number): PdfPage | null {
  return withPage(pdf, number - 1, (handle) => loadedPage(pdf, handle, number).page);
}

/** Reads a page that is open. `toPage` takes the file's own coordinates to those of a `PageBox`. */
export function loadedPage(
  pdf: Pdf,
  handle: number,
  number: number,
): { page: PdfPage; glyphs: Glyph[]; toPage: Affine } {
  const { api } = pdf;
  const text = api.FPDFText_LoadPage(handle);
  const stated = api.FPDFPage_GetRotation(handle);
  const turns = (4 + (uprightTurns(pdf, text) ?? stated) - stated) % 4;
  const { bounds, toPage } = frameOf(pdf, handle, turns);
  const isCrowded = api.FPDFText_CountChars(text) > LIMITS.pdfPageCharacters;
  const glyphs = isCrowded ? [] : withCharacters(glyphsOf(pdf, text, toPage, bounds));
  api.FPDFText_ClosePage(text);
  const { graphics, rules } = graphicsOf(pdf, handle, toPage, bounds);
  const pieces = piecesOf(glyphs, rules.filter((rule) => !isLevel(rule)).slice(0, 200));
  const isUnreadable = isCrowded || pieces.length > LIMITS.pdfPagePieces || isCipher(glyphs, pieces);
  const pictured = totalOf(graphics, (graphic) => (graphic.kind === "bitmap" ? boxArea(graphic) : 0));
  const isCovered = pictured > 0.6 * boxArea(bounds);
  const isScan = isCovered && totalOf(glyphs, ({ setting }) => !setting.isHidden) <= glyphs.length / 2;
  const page = {
    number,
    turns,
    bounds,
    graphics,
    rules,
    pieces: isUnreadable ? [] : pieces,
    margins: [],
    isCovered,
    isScan,
    isUnreadable,
  };
  takeDrawnBullets(page);
  takeDrawnBlanks(page);
  return { page, glyphs, toPage };
}

/** A scan, or a page whose letters are drawn as shapes. */
export function isOnlyPicture({ pieces, graphics, isCovered, isUnreadable }: PdfPage): boolean {
  return (
    isUnreadable ||
    (pieces.length === 0 &&
      (isCovered || graphics.length > 100 || graphics.some(({ kind }) => kind !== "straight")))
  );
}

function uprightTurns({ api, out, float }: Pdf, text: number): number | undefined {
  const count = api.FPDFText_CountChars(text);
  const turns: number[] = [];
  for (let index = 0; index < count; index += Math.ceil(count / SAMPLED_GLYPHS)) {
    if (api.FPDFText_IsGenerated(text, index) || !api.FPDFText_GetMatrix(text, index, out)) continue;
    const sign = Math.sign(api.FPDFText_GetFontSize(text, index));
    turns.push((4 + Math.round((2 * Math.atan2(sign * float(1), sign * float(0))) / Math.PI)) % 4 || 0);
  }
  return commonest(turns, (one) => one);
}

function frameOf(
  { api, out, double }: Pdf,
  handle: number,
  turns: number,
): { bounds: PageBox; toPage: Affine } {
  const [right, bottom] = turnedSize(api, handle, turns);
  const corner = (x: number, y: number): [number, number] => {
    api.FPDF_DeviceToPage(handle, 0, 0, FINE, FINE, turns, x * FINE, y * FINE, out, out + 8);
    return [double(0), double(1)];
  };
  const [[x, y], [rightX, rightY], [downX, downY]] = [corner(0, 0), corner(1, 0), corner(0, 1)];
  const [a, c, b, d] = [
    (rightX - x) / right,
    (rightY - y) / right,
    (downX - x) / bottom,
    (downY - y) / bottom,
  ];
  return { bounds: { left: 0, top: 0, right, bottom }, toPage: [a, b, c, d, -a * x - c * y, -b * x - d * y] };
}

/** Fonts that number their glyphs in their own way give text with none of the shapes of words. */
function isCipher(glyphs: Glyph[], pieces: Piece[]): boolean {
  if (glyphs.length < 20) return false;
  if (totalOf(glyphs, ({ text }) => text === UNKNOWN_GLYPH) > 0.3 * glyphs.length) return true;
  if (totalOf(glyphs, ({ isUnmapped }) => isUnmapped) < 0.5 * glyphs.length) return false;
  const words = pieces.flatMap(({ text }) => text.match(/\b[A-Z]?[a-z]{3,}\b/g) ?? []);
  return totalOf(words, (word) => (/[aeiou]/.test(word) ? word.length : 0)) < 0.15 * glyphs.length;
}
