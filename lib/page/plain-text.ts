import { once } from "@/lib/once";
import { checkElements, LIMITS } from "./limits";
import { spellerOf } from "./pdf/spelling";
import { type Element, element, type Node, oneLine, rawText, toHtml } from "./tree";

/** A file that was converted twice has two returns before each line feed. */
const LINE_END = /\r\r?\n|[\n\r\v\u0085\u2028]/;
const PARAGRAPH_END = /[\f\u2029]/g;
/** Such as the NULs that pad an export, and the mark with which DOS ended a file. */
const UNSEEN = /(?![\s\u0085])\p{Cc}/gu;
const SENTENCE_END = /[.!?:…]["'’”»)_*]*$/;
const LIST_ITEM = /^(?:[-*•·▪◦]|\(?\d{1,3}[.)]|\(?[a-z]\)) /;
/** `_so_`, but not `snake_case` or a blank to fill in. */
const EMPHASIS = /(?<![\p{L}\p{N}_])_([^\s_](?:[^_]{0,2000}[^\s_])?)_(?![\p{L}\p{N}_])/u;
/** Text is not wrapped narrower than this, and a line of verse is seldom wider than the second. */
const [NARROWEST, WIDEST_VERSE] = [25, 60];

type Line = { text: string; indent: number };

/** The lines of a text, whatever system wrote it. Throws `TooComplex` if it has more than a page may have elements. */
export function splitLines(text: string): string[] {
  const lines = text
    .replace(PARAGRAPH_END, "\n\n")
    .replace(UNSEEN, "")
    .split(LINE_END, LIMITS.elements + 1);
  checkElements(lines.length);
  return lines;
}

/** Plain text as paragraphs, whether it is wrapped to a width or has one paragraph a line. */
export function paragraphsOf(text: string): Element[] {
  const blocks = blocksOf(splitLines(text));
  const width = wrapWidthOf(blocks);
  const join = joinerOf(blocks.flat());
  // Where no blank lines part the paragraphs, only a line that stops short shows the end of one.
  const slack = blocks.length > 1 ? 0.9 : 1;

  function isWrapped(line: Line, next: Line): boolean {
    const ends = SENTENCE_END.test(line.text);
    if (LIST_ITEM.test(next.text) && (ends || LIST_ITEM.test(line.text) || widthWith(line, next) < width))
      return false;
    if (!ends && /^\p{Ll}/u.test(next.text) && line.text.length >= 45) return true;
    if (ends && next.indent > line.indent && !LIST_ITEM.test(line.text)) return false;
    return widthWith(line, next) > width * (ends ? slack : 0.8) && line.text.length < width * 1.5;
  }

  return blocks.flatMap((block) => {
    const groups: string[][] = [];
    block.forEach((line, at) => {
      if (at === 0 || !isWrapped(block[at - 1] as Line, line)) groups.push([]);
      groups.at(-1)?.push(line.text);
    });
    const lines = groups.map(join);
    const sentences = lines.filter((line) => SENTENCE_END.test(line)).length;
    const isVerse =
      lines.every((line) => line.length <= WIDEST_VERSE) &&
      (blocks.length > 1 || sentences * 2 < lines.length);
    if (!isVerse) return lines.map((line) => element("p", withEmphasis(line)));
    return element("p", withEmphasis(lines.join("\n")));
  });
}

/** The runs of lines between blank ones. */
function blocksOf(lines: string[]): Line[][] {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    const text = oneLine(line);
    if (text) blocks.at(-1)?.push({ text, indent: line.search(/\S/) });
    else blocks.push([]);
  }
  return blocks.filter((block) => block.length > 0);
}

/** How wide a line would be with the first word of the next. */
function widthWith({ text, indent }: Line, next: Line): number {
  return indent + text.length + 1 + next.text.search(/ |$/);
}

/** The usual length of the lines that stop in mid-sentence, or Infinity if too few do for a wrapped text. */
function wrapWidthOf(blocks: Line[][]): number {
  const lengths: number[] = [];
  let candidates = 0;
  for (const block of blocks) {
    const widest = block.reduce((most, { text, indent }) => Math.max(most, indent + text.length), 0);
    block.forEach((line, at) => {
      const next = block[at + 1];
      if (!next || line.text.length < NARROWEST) return;
      candidates++;
      if (SENTENCE_END.test(line.text) || LIST_ITEM.test(next.text)) return;
      const isLong = line.text.length > WIDEST_VERSE;
      const isFull = widthWith(line, next) > widest * (isLong ? 0.8 : 1);
      const runsOn = /^\p{Ll}/u.test(next.text) ? isLong || isFull : isLong && isFull;
      if (runsOn) lengths.push(line.indent + line.text.length);
    });
  }
  if (lengths.length * 4 < candidates) return Infinity;
  return lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? Infinity;
}

/** Joins wrapped lines. Text that was copied from a PDF has words that are split between them. */
function joinerOf(all: Line[]): (lines: string[]) => string {
  const speller = once(() => spellerOf(all.map(({ text }) => text)));
  return (lines) =>
    lines
      .map((line, at) => {
        const next = lines[at + 1];
        if (next === undefined) return line;
        return /\p{L}-$/u.test(line)
          ? line.slice(0, -1) + speller().hyphenBetween(line.slice(0, -1), next)
          : `${line} `;
      })
      .join("");
}

function withEmphasis(text: string): Node[] {
  const withBreaks = (part: string): Node[] =>
    part.split("\n").flatMap((line, at) => (at > 0 ? [element("br", []), line] : [line]));
  return text
    .split(EMPHASIS)
    .flatMap((part, at) => (at % 2 ? [element("em", withBreaks(part))] : withBreaks(part)));
}

/** Throws `TooComplex` if the text has more lines than a page may have elements. */
export function textToHtml(text: string): string {
  return paragraphsOf(text).map(toHtml).join("");
}

/** The text as the reader would show it, one block a line. Throws `TooComplex`. */
export function unwrapText(text: string): string {
  return paragraphsOf(text).map(rawText).join("");
}
