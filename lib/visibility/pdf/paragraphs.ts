// Reads from a PDF's blocks how its lines and paragraphs are set.
import type { LinesBlock } from "@/lib/page/pdf/blocks";
import type { BodyType } from "@/lib/page/pdf/body-type";
import { heightInCommon, heightOf, widthInCommon, widthOf } from "@/lib/page/pdf/box";
import { middleValue, totalOf } from "@/lib/page/pdf/collections";
import type { TextLine } from "@/lib/page/pdf/pieces";
import type { Measurements } from "../layout";
import { right } from "../measure/geometry";
import {
  isSquashed,
  measureGaps,
  measureLines,
  type ParagraphGap,
  type SeenParagraph,
} from "../measure/lines";
import { share } from "../measure/measurement";
import { follows, type PdfPart } from "./parts";

export type PdfParagraph = PdfPart & SeenParagraph & { block: LinesBlock };

/** In points. */
const LEAST_OVERLAP = 15;

/** The running text: no code, formulas, notes or captions. */
export function pdfParagraphs(parts: PdfPart[]): PdfParagraph[] {
  return parts.flatMap((part) => {
    const { block, kind, box, sheet } = part;
    if (kind !== "text" || (block.kind !== "paragraph" && block.kind !== "item")) return [];
    const { lines, size } = block;
    const steps = lines.slice(1).flatMap((line, at) => {
      const above = lines[at] as TextLine;
      return widthInCommon(line, above) > 0 ? line.baseline - above.baseline : [];
    });
    return {
      ...part,
      block,
      chars: totalOf(lines, ({ text }) => text.length + 1) - 1,
      lines: steps.length + 1,
      filled: (totalOf(lines, widthOf) * sheet.zoom) / box.width,
      spacing: (middleValue(steps) ?? 0) / size,
      margin: Math.max(0, Math.min(box.x - sheet.box.x, right(sheet.box) - right(box))),
    };
  });
}

function alignmentOf({ block: { lines, size } }: PdfParagraph): "start" | "end" | "centre" | "both" {
  // The first line may be indented, and the last is short.
  const isEven = (some: TextLine[], edge: (line: TextLine) => number): boolean => {
    const usual = middleValue(some.map(edge)) ?? 0;
    return totalOf(some, (line) => Math.abs(edge(line) - usual) < 0.1 * size) > 0.75 * some.length;
  };
  if (lines.length < 3) return "start";
  const isFlushRight = isEven(lines.slice(0, -1), (line) => line.right);
  if (isEven(lines.slice(1), ({ left }) => left)) return isFlushRight ? "both" : "start";
  if (isEven(lines, (line) => line.right)) return "end";
  return isEven(lines, (line) => (line.left + line.right) / 2) ? "centre" : "start";
}

function gapsBetween(parts: PdfPart[], paragraphs: PdfParagraph[], body: BodyType): ParagraphGap[] {
  const places = new Map(parts.map(({ block }, at) => [block, at]));
  return paragraphs.flatMap((paragraph, at) => {
    const before = paragraphs[at - 1];
    const { lines, size, kind } = paragraph.block;
    if (!before || kind === "item" || !follows(paragraph, before)) return [];
    if (parts[(places.get(paragraph.block) as number) - 1]?.block !== before.block) return [];
    const [first, last] = [lines[0] as TextLine, before.block.lines.at(-1) as TextLine];
    const gap =
      (first.baseline - last.baseline) / size - (paragraph.spacing || before.spacing || body.leading);
    const isIndented = Math.abs(first.left - (lines[1] ?? last).left) > size / 2;
    return { chars: paragraph.chars, box: paragraph.box, charsBefore: before.chars, gap, isIndented };
  });
}

function runsIntoOthers(paragraph: PdfParagraph): boolean {
  const others = paragraph.sheet.page.pieces.filter(({ isTurned }) => !isTurned);
  const own = paragraph.block.lines.slice(0, 20).flatMap(({ pieces }) => pieces);
  return own.some((piece) =>
    others.some(
      (other) =>
        other !== piece &&
        heightInCommon(piece, other) > 0.45 * heightOf(piece) &&
        widthInCommon(piece, other) > LEAST_OVERLAP,
    ),
  );
}

export function measurePdfParagraphs(parts: PdfPart[], paragraphs: PdfParagraph[], body: BodyType) {
  return {
    ...measureLines(paragraphs),
    ...measureGaps(gapsBetween(parts, paragraphs, body)),
    centred: share(paragraphs, (paragraph) => alignmentOf(paragraph) === "centre"),
    endAligned: share(paragraphs, (paragraph) => alignmentOf(paragraph) === "end"),
    justified: share(paragraphs, (paragraph) => alignmentOf(paragraph) === "both"),
    overlapping: share(
      paragraphs.slice(0, 200),
      (paragraph) => isSquashed(paragraph) || runsIntoOthers(paragraph),
    ),
  } satisfies Partial<Measurements>;
}
