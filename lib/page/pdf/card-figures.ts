// The pictures of a PDF that could stand for it on a card.
import { oneLine } from "../tree";
import type { Figure } from "../types";
import type { PdfBlock } from "./blocks";
import type { BodyType } from "./body-type";
import { boxArea, heightOf, widthOf } from "./box";
import { pictureAttributes } from "./elements";
import type { TextLine } from "./pieces";

/** In points. With no caption, a smaller picture is most likely a logo. */
const [SHORT_SIDE, LONG_SIDE] = [80, 130];
const LONGEST_CONTEXT = 200;

const wording = (lines: TextLine[] = []): string => oneLine(lines.map(({ text }) => text).join(" "));

export function figuresAmong(blocks: PdfBlock[], body: BodyType): Figure[] {
  return blocks.flatMap((block, at): Figure[] => {
    if (block.kind !== "drawing" || block.isFormula) return [];
    const sides = [widthOf(block), heightOf(block)];
    const isSmall = Math.min(...sides) < SHORT_SIDE || Math.max(...sides) < LONG_SIDE;
    const isWholePage = boxArea(block) > 0.9 * boxArea(block.page.bounds);
    if (!block.caption && (isSmall || isWholePage)) return [];
    const { src: url, alt, width, height } = pictureAttributes(block, body);
    // Only a numbered caption is known as one. Any other is the text that follows.
    const beside = [blocks[at + 1], blocks[at - 1]].find((one) => one?.kind === "paragraph");
    const context = wording(beside && "lines" in beside ? beside.lines : []).slice(0, LONGEST_CONTEXT);
    const caption = block.caption ? wording(block.caption.lines) : context.toWellFormed();
    return [{ url, alt, caption, width: Number(width), height: Number(height) }];
  });
}
