// Turns the lines of each column into paragraphs, list items, code, notes, formulas and tables.
import { boxAround, byTop, type PageBox, widthOf } from "./box";
import { UNKNOWN_GLYPH } from "./characters";
import { commonest, middleValue, runsOf, totalOf } from "./collections";
import { columnsOf, isPiece } from "./columns";
import { type Float, floatsOf } from "./figures";
import type { PagePlace, PdfPage } from "./page";
import { faceShare, isRunningText, type Piece, type TextLine, textLines, wordCount } from "./pieces";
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

/** How a document sets its main text. `leading` is the step from line to line, in ems. */
export type BodyType = { size: number; leading: number; isMono: boolean };

export const BULLET = new RegExp(
  `^(?:[•◦▪▫●○■□◆◇♦❖➢➤►▶▸‣⁃✓✔☐]\\s*|[-–—*∗·∙o${UNKNOWN_GLYPH}]\\s+)(?=\\S)`,
  "u",
);
export const NUMBERING = /^(?:\(?(\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)|(\d{1,3}|[a-z]|[ivx]{2,4})\.)\s+(?=\S)/;
export const LEADERS = /(?<![.·] ?) ?(?:[.·] ?){5,}(?=[\w-]{1,6}(?:, ?\w{1,5})*$)/;
const SENTENCE_END = /[.!?:]["”’')\]]*$/;

export function bodyTypeOf(pages: PdfPage[]): BodyType {
  const all = pages.flatMap(({ pieces }) => pieces);
  const running = all.filter(isRunningText);
  const proportional = running.filter((piece) => faceShare(piece, "isMono") < 0.8);
  const isMono = proportional.length < 0.2 * running.length;
  const sample = isMono ? running : proportional.length > 0 ? proportional : all;
  const size =
    commonest(
      sample,
      (piece) => piece.size,
      ({ text }) => text.length,
    ) ?? 10;
  const steps = sample
    .slice(1)
    .map((piece, at) => (piece.baseline - (sample[at] as Piece).baseline) / piece.size);
  const usual = steps.filter((step) => step > 0.8 && step < 2.8).sort((a, b) => a - b);
  return { size, leading: usual[usual.length >> 2] ?? 1.2, isMono };
}

export function blocksOfPage(page: PdfPage, body: BodyType): PdfBlock[] {
  const { number, turns, bounds } = page;
  const { floats, pieces } = floatsOf(page, body.size);
  const placed = floats.map((float) => ({ ...float, ...boxAround([float, float.caption ?? float]), float }));
  const blocks = columnsOf([...pieces.filter(({ isTurned }) => !isTurned), ...placed]).flatMap((items) => {
    const lines = textLines(items.filter(isPiece));
    const column = boxAround(lines);
    const inColumn = placed.filter((float) => items.includes(float));
    const flow = [...lines, ...inColumn].sort(byTop);
    return runsOf(flow, (item, last) => isPiece(item) && isPiece(last)).flatMap(
      (run): (LinesBlock | Float)[] => {
        const [first] = run;
        return first && "float" in first ? [first.float] : textBlocks(run as TextLine[], column, page, body);
      },
    );
  });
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
  const kinds = new Map(lines.map((line) => [line, kindOfLine(line, column, body)]));
  // The other rows of a fraction or a matrix.
  for (const order of [lines, lines.toReversed()])
    order.forEach((line, at) => {
      const last = order[at - 1];
      if (!last || kinds.get(last) !== "formula" || Math.abs(line.baseline - last.baseline) > 1.1 * body.size)
        return;
      if (line.left > column.left + line.size && !line.pieces.some(isRunningText)) kinds.set(line, "formula");
    });
  // A line of a paragraph may hold nothing but code or a formula.
  lines.forEach((line, at) => {
    const above = lines[at - 1];
    if (
      !above ||
      kinds.get(above) !== "paragraph" ||
      kinds.get(line) === "entry" ||
      kinds.get(line) === "row"
    )
      return;
    const isFlush =
      line.left < above.left + line.size / 2 && isNextLine(line, above, body) && isRunningText(above);
    if (isFlush && above.right > column.right - 4 * above.size && !SENTENCE_END.test(above.text))
      kinds.set(line, "paragraph");
  });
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

function kindOfLine(
  line: TextLine,
  column: PageBox,
  body: BodyType,
): "paragraph" | "code" | "formula" | "entry" | "row" {
  const { pieces, text, size, spans } = line;
  const gaps = pieces.slice(1).map((piece, at) => (piece.left - (pieces[at] as Piece).right) / size);
  if (LEADERS.test(text)) return "entry";
  if (!body.isMono && faceShare(line, "isMono") > 0.85) return "code";
  const plain = spans.map((span) => (span.face.isMath || span.shift ? " " : span.text)).join("");
  const hasMath = !BULLET.test(text) && spans.some(({ face }) => face.isMath);
  const isSetOff = line.left > column.left + 1.5 * size;
  const letters = totalOf(plain.match(/\p{L}\p{Ll}{2,}/gu) ?? [], (word) => word.length);
  if (hasMath && letters === 0 && !line.text.endsWith(".")) return "formula";
  if (isSetOff && (hasMath ? letters < 0.35 * text.length : text.length < 4 && letters === 0))
    return "formula";
  const lead = (pieces[0] as Piece).text;
  const isMarked =
    /^(?:\[\w+\]|\d+(?:\.\d+)+\.?)$/.test(lead) || markerOf({ ...line, text: `${lead} x` })?.trim() === lead;
  const wide = gaps.slice(isMarked ? 1 : 0).filter((gap) => gap > 1.2);
  if (
    wide.length === 1 &&
    (gaps.at(-1) as number) > 4 &&
    line.right > column.right - size &&
    /\p{L}.* \d{1,4}$/u.test(text) &&
    faceShare(line, "isBold") > 0.8
  )
    return "entry";
  return wide.length > 0 ? "row" : "paragraph";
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

export function markerOf({ text }: TextLine): string | undefined {
  return (BULLET.exec(text) ?? NUMBERING.exec(text))?.[0];
}

function isNextLine(line: TextLine, above: TextLine, body: BodyType): boolean {
  return (
    line.baseline - above.baseline < (Math.max(1.15, body.leading) + 0.25) * Math.max(line.size, above.size)
  );
}

function startsNote(line: TextLine, { bounds }: PdfPage, body: BodyType): boolean {
  const isMarked = line.spans[0]?.shift === "sup" || /^[*∗†‡§]/.test(line.text);
  return (
    isMarked &&
    line.size < 1.02 * body.size &&
    line.top > 0.45 * bounds.bottom &&
    wordCount(line.text) > 0 &&
    (line.size < 0.95 * body.size || !BULLET.test(line.text))
  );
}

/** Whether the text stops at the end of a sentence. A note's mark may follow the full stop. */
export function endsSentence({ spans }: TextLine): boolean {
  return SENTENCE_END.test(
    spans
      .map(({ text, shift }) => (shift === "sup" ? "" : text))
      .join("")
      .trimEnd(),
  );
}

export const endsInHyphen = ({ text }: TextLine): boolean => /\p{L}[-‐]$/u.test(text.slice(-3));
export const startsSmall = ({ text }: TextLine): boolean => /^\p{Ll}/u.test(text);

export function isSameSize(one: number, other: number, isRough = false): boolean {
  return Math.abs(one - other) <= (isRough ? 0.25 : 0.07) * Math.max(one, other);
}

function goesOn(
  line: TextLine,
  last: TextLine,
  run: TextLine[],
  column: PageBox,
  page: PdfPage,
  body: BodyType,
): boolean {
  const { size } = line;
  const step = (line.baseline - last.baseline) / size;
  if (
    endsInHyphen(last) &&
    startsSmall(line) &&
    step < 2.2 * body.leading &&
    isSameSize(size, last.size, true)
  )
    return true;
  if (!isSameSize(size, last.size, page.isScan)) return false;
  const isEnded = endsSentence(last);
  const isClose = isNextLine(line, last, body);
  const { right } = boxAround([...run.slice(-4), line]);
  // Short lines are a list or a verse, unless they flow on as those beside a picture do.
  const flows = (startsSmall(line) && wordCount(last.text) > 1) || run.slice(1).slice(-2).some(startsSmall);
  const margin = right - column.left < 0.75 * widthOf(column) && !flows ? column.right : right;
  const nextWord = ((line.text.search(/\s|$/) + 1) * widthOf(line)) / line.text.length;
  const endedShort = last.right + nextWord + 1.5 * size < margin;
  const isInItem = markerOf(run[0] as TextLine) !== undefined;
  const isOutdented = line.left < last.left - size / 2;

  if (startsNote(line, page, body) && (size < 0.95 * body.size || !isClose)) return false;
  const marker = markerOf(line);
  if (
    marker &&
    (isEnded ||
      endedShort ||
      !isClose ||
      /^[^\w(*∗–—\ufffd-]/.test(marker) ||
      (isInItem && line.left < (run[0] as TextLine).left + size / 2))
  )
    return false;
  const isMostlyFull = last.right - column.left > 0.7 * (margin - column.left);
  if (!isEnded && startsSmall(line) && isRunningText(last) && (isClose ? isMostlyFull : !endedShort))
    return step < 1.7 * body.leading;
  if (!isClose) return false;
  const [isBold, wasBold] = [faceShare(line, "isBold") > 0.9, faceShare(last, "isBold") > 0.9];
  if (size > 1.15 * body.size || (isBold && wasBold))
    return !/^\d+(?:\.\d+)* /.test(line.text) && (!endedShort || size > 1.15 * body.size);
  if (
    endedShort ||
    (isBold && isEnded) ||
    (wasBold && run.length === 1 && last.right < column.right - 2 * size)
  )
    return false;
  if (line.pieces.length > 1 && /^\[\w+\]/.test(line.text)) return false;
  const isIndented = line.left > last.left + size / 2;
  return !(isEnded && run.length > 1 && (isIndented || isOutdented));
}

/** All the lines of text that a block shows as text. */
export function linesIn(block: PdfBlock): TextLine[] {
  if ("lines" in block) return block.lines;
  const cells = block.kind === "table" ? block.rows.flat() : [];
  return [...(block.caption?.lines ?? []), ...cells.flatMap(({ lines }) => lines)];
}
