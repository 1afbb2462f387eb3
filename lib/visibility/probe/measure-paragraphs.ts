// Measurements of lines and paragraphs.

import { type Box, VIEWPORT } from "../boxes";
import type { Measurements } from "../layout";
import { bottom, right, sharedHeight, sharedWidth } from "./geometry";
import { fact, share, typical } from "./measurement";
import type { Scan, TextBlock } from "./scan";
import { charsOf, sum } from "./statistics";
import { sizeOf, textLinesOf } from "./type-style";

const charsPerLine = (passage: TextBlock): number => passage.chars / Math.max(1, textLinesOf(passage).filled);
const spacingOf = (passage: TextBlock): number => textLinesOf(passage).pitch / sizeOf(passage);
const marginOf = ({ box }: TextBlock): number => Math.max(0, Math.min(box.x, VIEWPORT.width - right(box)));

function alignmentOf({ block: { style } }: TextBlock): string {
  const alignment = style.textAlign.replace("-webkit-", "");
  return alignment === (style.direction === "rtl" ? "left" : "right") ? "end" : alignment;
}

/** Each paragraph that follows another, with the space between them beyond that between lines. */
function gapsOf({ passages }: Scan, paragraphs: TextBlock[]): { chars: number; box: Box; gap: number }[] {
  const isParagraph = new Set(paragraphs);
  return passages.flatMap((passage, at) => {
    const before = passages[at - 1];
    if (!before || !isParagraph.has(before) || !isParagraph.has(passage)) return [];
    if (before.chars < 80 || passage.chars < 80) return [];
    if (passage.block.display === "list-item" || sharedWidth(before.box, passage.box) === 0) return [];
    const lineHeight = passage.runs[0]?.lines[0]?.height ?? 0;
    const leading = (textLinesOf(passage).pitch || textLinesOf(before).pitch || lineHeight) - lineHeight;
    const gap = (passage.box.y - bottom(before.box) - leading) / sizeOf(passage);
    const isIndented = Number.parseFloat(passage.block.style.textIndent) > 4;
    return gap > 6
      ? []
      : [{ chars: passage.chars, box: passage.box, gap: Math.max(gap, isIndented ? 0.5 : 0) }];
  });
}

function overlaps(passage: TextBlock, others: TextBlock[]): boolean {
  if (textLinesOf(passage).count > 1 && spacingOf(passage) < 0.85) return true;
  const lines = (text: TextBlock) => text.runs.flatMap((run) => run.lines).slice(0, 60);
  const end = bottom(passage.box);
  const touching = others.filter(
    (other) =>
      other.box.y < end &&
      bottom(other.box) > passage.box.y &&
      sharedHeight(other.box, passage.box) > 4 &&
      sharedWidth(other.box, passage.box) > 20 &&
      other !== passage,
  );
  return touching.slice(0, 8).some((other) => {
    const theirs = lines(other);
    return lines(passage).some((line) =>
      theirs.some((their) => sharedWidth(line, their) > 20 && sharedHeight(line, their) > line.height * 0.45),
    );
  });
}

/** Whether the side of a box cuts lines off, or its end cuts through one. */
const isClipped = (passage: TextBlock): boolean =>
  sum(passage.runs, (run) => run.cut * run.chars) > passage.chars * 0.04;

export function measureParagraphs(scan: Scan, paragraphs: TextBlock[]) {
  const wrapped = paragraphs.filter((passage) => textLinesOf(passage).count > 1);
  // A line that does not wrap still shows how long lines are allowed to grow, once it is long.
  const full = paragraphs.filter((passage) => textLinesOf(passage).count > 1 || passage.chars > 110);
  const inFlow = scan.passages.filter((passage) => !passage.block.fixed).slice(0, 1000);
  const boxes = paragraphs.map(({ box }) => box);
  const isOutside = ({ box }: TextBlock): boolean => right(box) > VIEWPORT.width + 8;
  return {
    textLength: fact(charsOf(paragraphs), boxes),
    lineLength: typical(full, charsPerLine, (chars) => chars > 110, 70),
    shortLines: share(paragraphs, (passage) => textLinesOf(passage).filled > 2 && charsPerLine(passage) < 32),
    lineSpacing: typical(wrapped, spacingOf, (ratio) => ratio < 1.12, 1.4),
    looseLines: share(wrapped, (passage) => spacingOf(passage) > 2.3),
    paragraphLength: typical(
      paragraphs,
      ({ chars }) => chars,
      (chars) => chars > 1200,
      0,
    ),
    paragraphGap: typical(
      gapsOf(scan, paragraphs),
      ({ gap }) => gap,
      (em) => em < 0.25,
      1,
    ),
    sideMargin: typical(paragraphs, marginOf, (px) => px < 6, 40),
    centred: share(paragraphs, (passage) => alignmentOf(passage) === "center"),
    endAligned: share(paragraphs, (passage) => alignmentOf(passage) === "end"),
    justified: share(paragraphs, (passage) => alignmentOf(passage) === "justify"),
    overlapping: share(paragraphs.slice(0, 200), (passage) => overlaps(passage, inFlow)),
    clipped: share(paragraphs, isClipped),
    overflowing: share(paragraphs, isOutside),
  } satisfies Partial<Measurements>;
}
