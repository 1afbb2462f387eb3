// Words as shapes. So they need none of the machine's fonts, and no text of a page's ever enters the markup.
import { once } from "@/lib/once";
import { readWordTable } from "@/lib/text/words";
import { CARD, type KeyTerm } from "../types";

export const UNITS_PER_EM = 1000;
export const LETTERING_MARGIN = 22;
export const LINE_WIDTH = CARD.width - 2 * LETTERING_MARGIN;
/** 11 pixels on a phone's card, which is 128 wide. */
export const SMALLEST_TYPE = 35;

const letters = once(() => {
  const rows = [...readWordTable("lettering", "letters.tsv.gz")].map(([letter, entry]) => {
    const [advance, outline = ""] = entry.split(",");
    return [letter, { advance: Number(advance), outline }] as const;
  });
  return new Map(rows);
});

/** In ems. A text with a letter that the typeface lacks is infinitely wide, and so fits nowhere. */
export function widthInEms(text: string): number {
  return (
    [...text].reduce((sum, letter) => sum + (letters().get(letter)?.advance ?? Infinity), 0) / UNITS_PER_EM
  );
}

/** The largest type in which all these lines fit the card. */
export const typeFor = (lines: string[]): number => LINE_WIDTH / Math.max(...lines.map(widthInEms));

export const fitsOneLine = (text: string): boolean => typeFor([text]) >= SMALLEST_TYPE;

/** Terms side by side, as they stand under a figure. */
export const inOneLine = (terms: KeyTerm[]): string => terms.map(({ text }) => text).join(" · ");

/** The two most equal lines that the text's words make. One word stays one line. */
export function inTwoLines(text: string): string[] {
  const words = text.split(" ");
  return words
    .slice(1)
    .map((_, at) => [words.slice(0, at + 1).join(" "), words.slice(at + 1).join(" ")])
    .reduce((best, lines) => (typeFor(lines) > typeFor(best) ? lines : best), [text]);
}

export const fitsTwoLines = (text: string): boolean => typeFor(inTwoLines(text)) >= SMALLEST_TYPE;

/** SVG for one line that starts at the margin. */
export function letterLine(text: string, baseline: number, size: number, fill: string): string {
  let x = 0;
  const shapes = [...text].map((letter) => {
    const { advance = 0, outline = "" } = letters().get(letter) ?? {};
    x += advance;
    return outline && `<path transform="translate(${x - advance})" d="${outline}"/>`;
  });
  const place = `translate(${LETTERING_MARGIN} ${Math.round(baseline)}) scale(${(size / UNITS_PER_EM).toFixed(4)})`;
  return `<g fill="${fill}" transform="${place}">${shapes.join("")}</g>`;
}
