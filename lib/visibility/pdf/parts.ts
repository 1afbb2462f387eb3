// Sorts the blocks of a PDF's pages into components.
import { blocksOfPage, linesIn, type PdfBlock } from "@/lib/page/pdf/blocks";
import type { BodyType } from "@/lib/page/pdf/body-type";
import { boxArea, boxAround, clipped, heightOf, widthOf } from "@/lib/page/pdf/box";
import { middleValue, runsOf, totalOf } from "@/lib/page/pdf/collections";
import { withHeadings } from "@/lib/page/pdf/headings";
import type { Bookmark } from "@/lib/page/pdf/outline";
import { isRunningText, type TextLine } from "@/lib/page/pdf/pieces";
import type { Box, Component, ComponentKind } from "../boxes";
import { bottom, DEPTH, rounded, sharedWidth, union } from "../measure/geometry";
import { CONTENTS_TITLE, FEWEST_ENTRIES, isContentsLine } from "./opening";
import { type PaperSheet, placeOn } from "./sheet";

/** A block in the window. Footnotes, logos and backgrounds are of no `kind`. */
export type PdfPart = { block: PdfBlock; sheet: PaperSheet; box: Box; kind: ComponentKind | null };

/** In points. */
const LARGEST_LOGO = 80;
/** In px, as between the paragraphs of a web page. */
const WIDEST_GAP = 120;

function kindOf(block: PdfBlock, sheet: PaperSheet): PdfPart["kind"] {
  const lines = linesIn(block);
  const entries = totalOf(lines, (line) => isContentsLine(line, sheet));
  if (block.kind === "entry" || entries > lines.length / (block.kind === "table" ? 4 : 2)) return "contents";
  if (block.kind === "heading") return "heading";
  if (block.kind === "table") return "figure";
  if (block.kind !== "drawing") return block.kind === "note" || block.kind === "aside" ? null : "text";
  if (block.isFormula) return "text";
  const isLogo = Math.min(widthOf(block), heightOf(block)) < LARGEST_LOGO;
  const isBackground = boxArea(block) > 0.8 * boxArea(block.page.bounds);
  return block.caption || !(isLogo || isBackground) ? "figure" : null;
}

/** A table of contents takes in its title. A lone line that links to another page is none. */
function settleContents(parts: PdfPart[]): void {
  parts.forEach((part, at) => {
    // An entry may be too long for its line, or for its dots.
    const isAmongEntries = [parts[at - 1], parts[at + 1]].every(
      (one) => one?.kind === "contents" && one.sheet === part.sheet,
    );
    if (isAmongEntries && linesIn(part.block).length < FEWEST_ENTRIES) part.kind = "contents";
  });
  for (const run of runsOf(parts, (part, last) => part.kind === last.kind && part.sheet === last.sheet)) {
    const [first] = run as [PdfPart];
    if (first.kind !== "contents") continue;
    const title = parts[parts.indexOf(first) - 1];
    if (totalOf(run, ({ block }) => linesIn(block).length) < FEWEST_ENTRIES)
      for (const part of run) part.kind = part.block.kind === "heading" ? "heading" : "text";
    else if (title && CONTENTS_TITLE.test(linesIn(title.block)[0]?.text ?? "")) title.kind = "contents";
  }
}

/** Handouts are often laid out as tables. One that holds mostly sentences is text, with a paragraph in each cell. */
function withoutLayoutTables(block: PdfBlock): PdfBlock[] {
  if (block.kind !== "table") return [block];
  const cells = block.rows.flat().filter(({ lines }) => lines.length > 0);
  const lengthOf = (lines: TextLine[]): number => totalOf(lines, ({ text }) => text.length);
  const all = cells.flatMap(({ lines }) => lines);
  if (block.caption || lengthOf(all.filter(isRunningText)) <= lengthOf(all) / 2) return [block];
  return cells.map(({ lines }) => {
    const size = middleValue(lines.map((line) => line.size)) as number;
    return { kind: "item", lines, size, column: block, page: block.page };
  });
}

/** In the order of reading, down to `DEPTH`. */
export function partsOf(sheets: PaperSheet[], body: BodyType, bookmarks: Bookmark[]): PdfPart[] {
  const blocks = sheets.flatMap(({ page }) => blocksOfPage(page, body));
  const parts = withHeadings(blocks, bookmarks, body)
    .flatMap(withoutLayoutTables)
    .flatMap((block) => {
      const sheet = sheets.find(({ page }) => page.number === block.page.number) as PaperSheet;
      const box = placeOn(
        sheet,
        clipped("lines" in block ? boxAround(block.lines) : block, block.page.bounds),
      );
      return box.y < DEPTH && box.width > 0 && box.height > 0
        ? { block, sheet, box, kind: kindOf(block, sheet) }
        : [];
    });
  settleContents(parts);
  return parts;
}

/** Whether a part stands right under another, in the same column. */
export const follows = ({ box, sheet }: PdfPart, last: PdfPart): boolean =>
  sheet === last.sheet &&
  bottom(box) > last.box.y &&
  box.y - bottom(last.box) < WIDEST_GAP &&
  sharedWidth(columnOf(last), box) > 0;

const columnOf = ({ block, sheet, box }: PdfPart): Box =>
  "column" in block ? placeOn(sheet, block.column) : box;

/** Each run of text or contents is one box. */
export function pdfComponents(parts: PdfPart[]): Component[] {
  const joins = (part: PdfPart, last: PdfPart): boolean =>
    part.kind === last.kind && (part.kind === "text" || part.kind === "contents") && follows(part, last);
  return runsOf(parts, joins).flatMap((run) => {
    const { kind } = run[0] as PdfPart;
    return kind ? { kind, ...rounded(union(run.map(({ box }) => box))) } : [];
  });
}
