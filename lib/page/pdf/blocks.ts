// Turns the lines of each column into paragraphs, list items, code, notes, formulas and tables.

import { type BodyType, isNextLine } from "./body-type";
import { boxAround, byTop, type PageBox } from "./box";
import { UNKNOWN_GLYPH } from "./characters";
import { middleValue, runsOf, totalOf, without } from "./collections";
import { columnsOf, isPiece, marginNotes } from "./columns";
import { type Float, floatsOf } from "./figures";
import { lineKinds } from "./line-kinds";
import type { PagePlace, PdfPage } from "./page";
import { goesOn, markerOf, startsNote } from "./paragraphs";
import { type Piece, type TextLine, textLines, wordCount } from "./pieces";
import { tableOf } from "./tables";

export type LinesBlock = {
  /** An `entry` is a line of a table of contents or an index. An `aside` is set sideways. */
  kind: "paragraph" | "item" | "code" | "note" | "formula" | "entry" | "aside" | "heading";
  lines: TextLine[];
  size: number;
  column: PageBox;
  /** Of a heading, from 1. */
  depth?: number;
};
export type PdfBlock = (LinesBlock | Float) & { page: PagePlace };

export function blocksOfPage(page: PdfPage, body: BodyType): PdfBlock[] {
  const { number, turns, bounds } = page;
  const { floats, pieces } = floatsOf(page, body.size);
  const placed = floats.map((float) => ({ ...float, ...boxAround([float, float.caption ?? float]), float }));
  const upright = pieces.filter(({ isTurned }) => !isTurned);
  const notes = marginNotes(upright, body.size);
  const blocks = [...columnsOf([...without(upright, notes), ...placed]), ...columnsOf(notes)].flatMap(
    (items) => {
      const lines = textLines(items.filter(isPiece));
      const column = boxAround(lines);
      const inColumn = placed.filter((float) => items.includes(float));
      const flow = [...lines, ...inColumn].sort(byTop);
      return runsOf(flow, (item, last) => isPiece(item) && isPiece(last)).flatMap(
        (run): (LinesBlock | Float)[] => {
          const [first] = run;
          return first && "float" in first
            ? [first.float]
            : textBlocks(run as TextLine[], column, page, body);
        },
      );
    },
  );
  const asides = pieces
    .filter(({ isTurned, text }) => isTurned && wordCount(text) > 0)
    .map(
      (piece): LinesBlock => ({ kind: "aside", lines: textLines([piece]), size: piece.size, column: piece }),
    );
  return [...blocks, ...asides].map((block) => ({ ...block, page: { number, turns, bounds } }));
}

function textBlocks(
  lines: TextLine[],
  column: PageBox,
  page: PdfPage,
  body: BodyType,
): (LinesBlock | Float)[] {
  const kinds = lineKinds(lines, column, body);
  const block = (kind: LinesBlock["kind"], own: TextLine[]): LinesBlock => ({
    kind,
    lines: own,
    size: middleValue(own.map(({ size }) => size)) as number,
    column,
  });

  const runs = runsOf(lines, (line, last, [first = last]) => {
    const isClose = line.baseline - last.baseline < 3.2 * line.size;
    if (kinds.get(first) !== "row")
      return kinds.get(line) === kinds.get(first) && (isClose || kinds.get(line) === "paragraph");
    const wraps =
      kinds.get(line) === "paragraph" &&
      isNextLine(line, last, body) &&
      line.left > (first.pieces[0] as Piece).right;
    return (kinds.get(line) === "row" && isClose) || wraps;
  });
  const blocks: (LinesBlock | Float)[] = [];
  let prose: TextLine[] = [];
  function endProse(): void {
    for (const own of runsOf(prose, (line, last, run) => goesOn(line, last, run, column, page, body))) {
      const first = own[0] as TextLine;
      blocks.push(
        block(startsNote(first, page, body) ? "note" : markerOf(first) ? "item" : "paragraph", own),
      );
    }
    prose = [];
  }
  for (const run of runs) {
    const kind = kinds.get(run[0] as TextLine) ?? "paragraph";
    const pieces = run.flatMap((line) => line.pieces);
    const table = kind === "row" && totalOf(run, (line) => kinds.get(line) === "row") >= 3 && tableOf(pieces);
    if (!table && (kind === "row" || kind === "paragraph")) {
      for (const line of run) prose.push(line);
      continue;
    }
    endProse();
    // Fractions, sums and matrices cannot be told in one line of text.
    const isStacked =
      kind === "formula" && (run.length > 1 || pieces.some(({ text }) => text.includes(UNKNOWN_GLYPH)));
    if (table) blocks.push(table);
    else if (isStacked) blocks.push({ ...formulaBox(run, lines), kind: "drawing", pieces, isFormula: true });
    else blocks.push(block(kind as LinesBlock["kind"], run));
  }
  endProse();
  return blocks;
}

/** Tall brackets reach past the text of their formula, so it takes some of the space around it. */
function formulaBox(run: TextLine[], lines: TextLine[]): PageBox {
  const [first, last] = [run[0] as TextLine, run.at(-1) as TextLine];
  const [above, below] = [lines[lines.indexOf(first) - 1], lines[lines.indexOf(last) + 1]];
  const box = boxAround(run.flatMap(({ pieces }) => pieces));
  const top = Math.min(box.top, Math.max(box.top - first.size / 2, (above?.bottom ?? 0) + 3));
  return {
    ...box,
    top,
    bottom: Math.max(box.bottom, Math.min(box.bottom + last.size, (below?.top ?? Infinity) - 3)),
  };
}

/** All the lines of text that a block shows as text. */
export function linesIn(block: PdfBlock): TextLine[] {
  if ("lines" in block) return block.lines;
  const cells = block.kind === "table" ? block.rows.flat() : [];
  return [...(block.caption?.lines ?? []), ...cells.flatMap(({ lines }) => lines)];
}
