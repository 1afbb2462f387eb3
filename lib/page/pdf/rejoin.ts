// Joins the parts of a paragraph that a column's end, a figure or a footnote came between.
import type { LinesBlock, PdfBlock } from "./blocks";
import { isSameSize } from "./body-type";
import { endsInHyphen, endsSentence, startsSmall } from "./paragraphs";
import { isRunningText, type TextLine } from "./pieces";

const MOST_BLOCKS_BETWEEN = 30;
const MOST_PAGES_BETWEEN = 3;

export function rejoined(blocks: PdfBlock[]): PdfBlock[] {
  const kept: PdfBlock[] = [];
  for (const block of blocks) {
    const start = block.kind === "paragraph" ? startOf(block, kept) : undefined;
    if (start && block.kind === "paragraph") {
      for (const line of block.lines) start.lines.push(line);
      start.column = block.column;
    } else kept.push(block);
  }
  return kept;
}

function startOf(rest: LinesBlock & PdfBlock, before: PdfBlock[]): LinesBlock | undefined {
  const first = rest.lines[0] as TextLine;
  // Past other text, only a broken word is sure enough a sign.
  let linesPassed = 0;
  let isParted = false;
  let isInFigure = false;
  for (const block of before.slice(-MOST_BLOCKS_BETWEEN).reverse()) {
    if (
      rest.page.number - block.page.number > MOST_PAGES_BETWEEN &&
      !("lines" in block && block === before.at(-1))
    )
      return;
    const isText = block.kind === "paragraph" || block.kind === "item" || block.kind === "note";
    if (isText) {
      const last = block.lines.at(-1) as TextLine;
      const isAlike = isSameSize(last.size, first.size);
      if (
        endsInHyphen(last) &&
        startsSmall(first) &&
        isSameSize(last.size, first.size, true) &&
        (isAlike || block.kind !== "note")
      )
        return block;
      if (
        isAlike &&
        linesPassed === 0 &&
        (block.kind !== "note" || block.size < rest.size + 0.2) &&
        !isCaption(block)
      ) {
        const isOpen =
          (isParted || block.column !== rest.column) && !endsSentence(last) && isRunningText(last);
        const isFull = last.right > block.column.right - 2 * last.size;
        const isFlush =
          first.left < (rest.lines[1] ?? rest.column).left + first.size / 2 && isRunningText(first);
        if (isOpen && (startsSmall(first) || (isFull && isFlush && block.kind !== "note"))) return block;
      }
      if (block.kind !== "note" && !isCaption(block) && block.size > 0.93 * rest.size)
        linesPassed += block.lines.length;
      isInFigure = isCaption(block);
    } else if (isInText(block) && !(isInFigure && block.kind === "code")) linesPassed++;
    isParted = true;
    if (linesPassed > 0 && !startsSmall(first)) return;
    if (linesPassed > 12) return;
  }
}

/** Whether the block has its place in the text, where a figure or a table floats. */
function isInText(block: PdfBlock): boolean {
  return block.kind === "drawing"
    ? block.isFormula === true
    : block.kind !== "table" && block.kind !== "aside";
}

function isCaption({ lines }: LinesBlock): boolean {
  return /^(?:fig(?:ure|\.)|table|listing|algorithm) ?[\dIVX.]+[:.]/i.test(lines[0]?.text ?? "");
}
