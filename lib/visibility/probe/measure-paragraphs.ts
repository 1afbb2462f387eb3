// Reads from the page's boxes how its lines and paragraphs are set.

import { VIEWPORT } from "../boxes";
import type { Measurements } from "../layout";
import { bottom, right, sharedHeight, sharedWidth } from "../measure/geometry";
import {
  isSquashed,
  measureGaps,
  measureLines,
  type ParagraphGap,
  type SeenParagraph,
} from "../measure/lines";
import { share } from "../measure/measurement";
import { sum } from "../measure/statistics";
import type { Scan, TextBlock } from "./scan";
import { sizeOf, textLinesOf } from "./type-style";

function seenParagraph(passage: TextBlock): SeenParagraph {
  const { chars, box } = passage;
  const { count, filled, pitch } = textLinesOf(passage);
  const margin = Math.max(0, Math.min(box.x, VIEWPORT.width - right(box)));
  return { chars, box, lines: count, filled, spacing: pitch / sizeOf(passage), margin };
}

function alignmentOf({ block: { style } }: TextBlock): string {
  const alignment = style.textAlign.replace("-webkit-", "");
  return alignment === (style.direction === "rtl" ? "left" : "right") ? "end" : alignment;
}

function gapsOf({ passages }: Scan, paragraphs: TextBlock[]): ParagraphGap[] {
  const isParagraph = new Set(paragraphs);
  return passages.flatMap((passage, at) => {
    const before = passages[at - 1];
    if (!before || !isParagraph.has(before) || !isParagraph.has(passage)) return [];
    if (passage.block.display === "list-item" || sharedWidth(before.box, passage.box) === 0) return [];
    const lineHeight = passage.runs[0]?.lines[0]?.height ?? 0;
    const leading = (textLinesOf(passage).pitch || textLinesOf(before).pitch || lineHeight) - lineHeight;
    const gap = (passage.box.y - bottom(before.box) - leading) / sizeOf(passage);
    const isIndented = Number.parseFloat(passage.block.style.textIndent) > 4;
    return [{ chars: passage.chars, box: passage.box, charsBefore: before.chars, gap, isIndented }];
  });
}

function overlaps(passage: TextBlock, others: TextBlock[]): boolean {
  if (isSquashed(seenParagraph(passage))) return true;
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
  const inFlow = scan.passages.filter((passage) => !passage.block.fixed).slice(0, 1000);
  const isOutside = ({ box }: TextBlock): boolean => right(box) > VIEWPORT.width + 8;
  return {
    ...measureLines(paragraphs.map(seenParagraph)),
    ...measureGaps(gapsOf(scan, paragraphs)),
    centred: share(paragraphs, (passage) => alignmentOf(passage) === "center"),
    endAligned: share(paragraphs, (passage) => alignmentOf(passage) === "end"),
    justified: share(paragraphs, (passage) => alignmentOf(passage) === "justify"),
    overlapping: share(paragraphs.slice(0, 200), (passage) => overlaps(passage, inFlow)),
    clipped: share(paragraphs, isClipped),
    overflowing: share(paragraphs, isOutside),
  } satisfies Partial<Measurements>;
}
