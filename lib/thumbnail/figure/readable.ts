// Whether a diagram still says something at a card's size.
import type { Area, Pixels } from "../resize";
import { CARD } from "../types";
import type { FigureInk } from "./ink";

// Lengths are in the picture's 400 by 300 pixels, which a card shows at half that size.
/** Small letters of this height are those of 8-pixel type on the card. */
const LEGIBLE_LETTER = 8;
const LARGEST_LETTER = 30;
const PANEL_LABELS = 12;
/** A shape is solid where it inks most of a square of this side. Lines and print do not. */
const SOLID = { side: 16, ink: 0.7 };
/** Small print may go unread if there is little of it, or if solid shapes carry the picture. */
const SMALL_PRINT = { always: 20, perSolidShare: 700, most: 170 };
/** A diagram that covers less of the card than this is a sliver. */
const LEAST_COVER = 0.15;
/** A figure enlarged by more than this is a blur. */
const MOST_ENLARGED = 4;
/** Out of 255: letters stand out this much from a pale or tinted ground. */
const LETTER_CONTRAST = 85;

/** The heights of the letter-like marks that are much darker than a light figure, or lighter than a dark one. */
function letterHeights({ data, width }: Pixels, area: Area, longest: number): number[] {
  const stride = area.width + 2;
  const shades = new Uint8Array(stride * (area.height + 2));
  let total = 0;
  for (let y = 0; y < area.height; y++)
    for (let x = 0; x < area.width; x++) {
      // Green is most of what the eye takes for lightness.
      const shade = data[3 * ((area.top + y) * width + area.left + x) + 1] as number;
      shades[(y + 1) * stride + x + 1] = shade || 1;
      total += shade;
    }
  const ground = total / (area.width * area.height) > 110 ? 255 : 30;
  const isMark = (at: number): boolean =>
    shades[at] !== 0 && Math.abs((shades[at] as number) - ground) > LETTER_CONTRAST;
  const neighbours = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
  const heights: number[] = [];
  for (let start = 0; start < shades.length; start++) {
    if (!isMark(start)) continue;
    shades[start] = 0;
    const mark = [start];
    let [last, left, right] = [start, stride, 0];
    for (const at of mark)
      for (const step of neighbours) {
        if (!isMark(at + step)) continue;
        shades[at + step] = 0;
        mark.push(at + step);
        last = Math.max(last, at + step);
        left = Math.min(left, (at + step) % stride);
        right = Math.max(right, (at + step) % stride);
      }
    const height = Math.floor(last / stride) - Math.floor(start / stride) + 1;
    // Dashes, ticks and specks are no letters.
    const isLetter = mark.length > 5 && height > 2 && right - left >= Math.max(2, height / 3);
    if (isLetter && height < longest) heights.push(height);
  }
  return heights;
}

/** The share of the card that is covered by ink in patches rather than lines. */
function solidShare({ marks, width }: FigureInk, area: Area, scale: number): number {
  const side = Math.max(2, Math.round(SOLID.side / scale));
  let squares = 0;
  for (let top = area.top; top + side <= area.top + area.height; top += side)
    for (let left = area.left; left + side <= area.left + area.width; left += side) {
      let inked = 0;
      for (let y = top; y < top + side; y++)
        for (let x = left; x < left + side; x++) inked += marks[y * width + x] as number;
      if (inked >= SOLID.ink * side ** 2) squares++;
    }
  return (squares * (side * scale) ** 2) / (CARD.width * CARD.height);
}

function countLetters(pixels: Pixels, area: Area, scale: number): { small: number; legible: number } {
  const heights = letterHeights(pixels, area, LARGEST_LETTER / scale);
  const small = heights.filter((height) => height * scale < LEGIBLE_LETTER).length;
  return { small, legible: heights.length - small };
}

/** Whether it has words that can be read, and not only an "(a)" for each panel. */
export function hasLegibleText(pixels: Pixels, area: Area, scale: number): boolean {
  const { small, legible } = countLetters(pixels, area, scale);
  return legible > Math.max(small, PANEL_LABELS);
}

/** `scale` is how much the area is enlarged on the card. */
export function isReadable(pixels: Pixels, ink: FigureInk, area: Area, scale: number): boolean {
  const cover = (area.width * area.height * scale ** 2) / (CARD.width * CARD.height);
  if (cover < LEAST_COVER || scale > MOST_ENLARGED) return false;
  const { small, legible } = countLetters(pixels, area, scale);
  const forgiven = SMALL_PRINT.always + SMALL_PRINT.perSolidShare * solidShare(ink, area, scale);
  return small <= Math.max(legible / 2, Math.min(forgiven, SMALL_PRINT.most));
}
