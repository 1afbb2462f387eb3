// Measurements of lines and paragraphs.
import type { Measurements } from "../layout";
import { fact, type SeenText, share, typical } from "./measurement";
import { charsOf } from "./statistics";

export type SeenParagraph = SeenText & {
  lines: number;
  /** How many lines it would take if each were full. */
  filled: number;
  /** The step from line to line, over the type size. */
  spacing: number;
  /** In px, to the nearer side of the screen or the sheet. */
  margin: number;
};

const charsPerLine = ({ chars, filled }: SeenParagraph): number => chars / Math.max(1, filled);

/** Whether its lines are so close that their letters touch. */
export const isSquashed = ({ lines, spacing }: SeenParagraph): boolean => lines > 1 && spacing < 0.85;

export function measureLines(paragraphs: SeenParagraph[]) {
  const wrapped = paragraphs.filter(({ lines }) => lines > 1);
  // A line that does not wrap still shows how long lines are allowed to grow, once it is long.
  const full = paragraphs.filter(({ lines, chars }) => lines > 1 || chars > 110);
  const boxes = paragraphs.map(({ box }) => box);
  const spacing = (paragraph: SeenParagraph): number => paragraph.spacing;
  const length = (paragraph: SeenParagraph): number => paragraph.chars;
  const margin = (paragraph: SeenParagraph): number => paragraph.margin;
  return {
    textLength: fact(charsOf(paragraphs), boxes),
    lineLength: typical(full, charsPerLine, (chars) => chars > 110, 70),
    shortLines: share(paragraphs, (paragraph) => paragraph.filled > 2 && charsPerLine(paragraph) < 32),
    lineSpacing: typical(wrapped, spacing, (ratio) => ratio < 1.12, 1.4),
    looseLines: share(wrapped, (paragraph) => spacing(paragraph) > 2.3),
    paragraphLength: typical(paragraphs, length, (chars) => chars > 1200, 0),
    sideMargin: typical(paragraphs, margin, (px) => px < 6, 40),
  } satisfies Partial<Measurements>;
}

/** A paragraph under another. `gap` is the space between them beyond that between lines, in ems. */
export type ParagraphGap = SeenText & { charsBefore: number; gap: number; isIndented: boolean };

export function measureGaps(gaps: ParagraphGap[]) {
  const told = gaps.filter(({ chars, charsBefore, gap }) => Math.min(chars, charsBefore) >= 80 && gap <= 6);
  const space = ({ gap, isIndented }: ParagraphGap): number => Math.max(gap, isIndented ? 0.5 : 0);
  return { paragraphGap: typical(told, space, (em) => em < 0.25, 1) } satisfies Partial<Measurements>;
}
