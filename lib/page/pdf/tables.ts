// Finds tables by their rules or by the alignment of their text, and parts them into cells.
import {
  boxAround,
  byLeft,
  byTop,
  grown,
  heightInCommon,
  heightOf,
  holdsMiddle,
  isNear,
  isWithin,
  type PageBox,
  widthInCommon,
  widthOf,
} from "./box";
import type { Caption } from "./captions";
import { groupsBy, runsOf, totalOf } from "./collections";
import { type Graphic, type Graphics, isLevel } from "./graphics";
import { faceShare, isRunningText, type Piece, type TextLine, textLines, wordCount } from "./pieces";

type Cell = { lines: TextLine[]; columns: number };
export type PdfTable = PageBox & {
  kind: "table";
  rows: Cell[][];
  hasHead: boolean;
  pieces: Piece[];
  caption?: Caption;
};

/** A piece with the first and last columns that it covers. */
type Placed = { piece: Piece; first: number; last: number };

const NARROWEST = 60;
const MOST_RULES = 200;
const MOST_COLUMNS = 40;

/** The tables that lie between level rules of one length. */
export function ruledTables(pieces: Piece[], { graphics, rules }: Graphics, captions: Caption[]): PdfTable[] {
  const levels = joinedRules(rules.filter(isLevel)).slice(0, MOST_RULES);
  const walls = rules.filter((rule) => !isLevel(rule));
  const drawings = graphics.filter((graphic) => graphic.kind !== "straight");
  const tables: PdfTable[] = [];
  const used = new Set<PageBox>();
  for (const start of levels.toSorted((one, other) => widthOf(other) - widthOf(one))) {
    if (used.has(start)) continue;
    const alike = levels.filter(
      (rule) => Math.abs(rule.left - start.left) < 6 && Math.abs(rule.right - start.right) < 6,
    );
    for (const rule of alike) used.add(rule);
    for (const run of runsOf(alike, (rule, above) => isTableBand(boxAround([above, rule])))) {
      const box = boxAround(run);
      if (
        run.length < 2 ||
        tables.some((table) => widthInCommon(table, box) > 0 && heightInCommon(table, box) > 0)
      )
        continue;
      // A diagram's boxes may have cells too, but arrows lead to them.
      const isArrow = (one: Graphic): boolean =>
        one.kind === "shape" &&
        isNear(one, box, 3) &&
        !holdsMiddle(one, box) &&
        !isWithin(one, grown(box, 8));
      if (drawings.some(isArrow)) continue;
      const inside = pieces.filter((piece) => holdsMiddle(box, piece));
      const inner = levels.filter(
        (rule) => holdsMiddle(box, rule) && rule.top > box.top + 3 && rule.bottom < box.bottom - 3,
      );
      const hasWalls = walls.some(
        (wall) => holdsMiddle(box, wall) && wall.left > box.left + 6 && wall.right < box.right - 6,
      );
      // A frame around some text has neither.
      const table = (inner.length > 0 || hasWalls) && tableOf(inside, inner, hasWalls);
      if (table) tables.push({ ...table, ...boxAround([box, table]) });
    }
  }
  return tables;

  function isTableBand(band: PageBox): boolean {
    if ([...captions, ...drawings].some((other) => holdsMiddle(band, other))) return false;
    const inside = pieces.filter(
      (piece) => widthInCommon(band, piece) > 0 && heightInCommon(band, piece) > heightOf(piece) / 2,
    );
    if (inside.some(({ left, right }) => left < band.left - 6 || right > band.right + 6)) return false;
    const isWalled = walls.some(
      (wall) => heightInCommon(wall, band) > 0.7 * heightOf(band) && widthInCommon(wall, band) > -2,
    );
    if (isWalled || inside.length === 0) return isWalled || heightOf(band) < 8;
    const lines = textLines(inside);
    if (lines.length > 12 && totalOf(inside, isRunningText) > 0.7 * inside.length) return false;
    return (
      lines.some((line) => line.pieces.length > 1) ||
      (lines.length === 1 && heightOf(band) < 2.5 * heightOf(lines[0] as PageBox))
    );
  }
}

/** A table's rule is often drawn cell by cell. */
function joinedRules(rules: PageBox[]): PageBox[] {
  return runsOf(rules.toSorted(byTop), (rule, _, row) => rule.top - (row[0] as PageBox).top < 1.5)
    .flatMap((row) => {
      const joined: PageBox[] = [];
      for (const rule of row.sort(byLeft)) {
        const last = joined.at(-1);
        if (last && rule.left < last.right + 3) Object.assign(last, boxAround([last, rule]));
        else joined.push({ ...rule });
      }
      return joined;
    })
    .filter((rule) => widthOf(rule) > NARROWEST);
}

/** Null unless the pieces stand in rows and columns. `rules` are the level ones inside the table. */
export function tableOf(pieces: Piece[], rules: PageBox[] = [], hasWalls = false): PdfTable | null {
  const lines = textLines(pieces);
  const columns = tableColumns(lines);
  if (lines.length < 2 || columns.length < 2 || columns.length > MOST_COLUMNS) return null;
  const placed = lines.map((line) => line.pieces.map((piece) => place(piece, columns)));
  if (rules.length === 0 && totalOf(placed.flat(), ({ first, last }) => last > first) > 0.15 * pieces.length)
    return null;

  const isRuled = (above: number, below: number): boolean =>
    rules.some(({ top }) => top > (lines[above] as Piece).baseline && top < (lines[below] as Piece).baseline);
  const bands = 1 + totalOf([...lines.keys()].slice(1), (at) => isRuled(at - 1, at));
  const isGrid = bands >= (hasWalls ? 3 : 4) && lines.length < 8 * bands;
  const headLines = isGrid
    ? 0
    : ([1, 2, 3].find((count) => count <= lines.length / 2 && isRuled(count - 1, count)) ?? 0);
  const rows = runsOf([...lines.keys()], (at, above) => {
    const [cells, over] = [placed[at] as Placed[], placed[above] as Placed[]];
    if (isRuled(above, at)) return false;
    if (at < headLines) return over.every(({ first, last }) => first === last);
    const isFull = cells.length >= columns.length;
    if (isGrid) return !(isFull && cells.some(({ piece }) => wordCount(piece.text) === 0));
    const [line, before] = [lines[at] as TextLine, lines[above] as TextLine];
    if (isFull || line.baseline - before.baseline > 1.5 * line.size) return false;
    return cells.every(({ piece, first }) => {
      const start = over.find((cell) => cell.first === first)?.piece.text ?? "";
      return /\p{L}-$/u.test(start) || (wordCount(start) >= 2 && (first > 0 || /^\p{Ll}/u.test(piece.text)));
    });
  }).map((row) =>
    cellsOf(
      row.flatMap((at) => placed[at] as Placed[]),
      columns.length,
    ),
  );
  if (totalOf(rows, (row) => totalOf(row, (cell) => cell.lines.length > 0) > 1) < 2) return null;
  const isBold = (line: TextLine): boolean => faceShare(line, "isBold") > 0.8;
  const hasHead = (isBold(lines[0] as TextLine) && !lines.every(isBold)) || headLines > 0;
  return { ...boxAround(pieces), kind: "table", rows, hasHead, pieces };
}

/** Narrow pieces mark the columns out first, so that a wide one is seen to span several. */
function tableColumns(lines: TextLine[]): PageBox[] {
  const pieces = lines.flatMap((line) =>
    line.pieces.length > 1 ? line.pieces.map((piece) => ({ piece, line })) : [],
  );
  const columns: (PageBox & { lines: Set<TextLine> })[] = [];
  for (const { piece, line } of pieces.sort((one, other) => widthOf(one.piece) - widthOf(other.piece))) {
    const [column, second] = columns.filter((one) => widthInCommon(one, piece) > 0);
    if (!column) columns.push({ ...boxAround([piece]), lines: new Set([line]) });
    else if (!second) Object.assign(column, boxAround([column, piece])).lines.add(line);
  }
  // Two that no line fills both of are one, as when a centred head stands over short cells.
  return runsOf(columns.sort(byLeft), (column, _, run) =>
    run.every((other) => [...column.lines].every((line) => !other.lines.has(line))),
  ).map(boxAround);
}

function place(piece: Piece, columns: PageBox[]): Placed {
  const shares = columns.map((column) => widthInCommon(column, piece));
  const first = shares.findIndex((share) => share > 0);
  const nearest = shares.indexOf(Math.max(...shares));
  return first < 0
    ? { piece, first: nearest, last: nearest }
    : { piece, first, last: shares.findLastIndex((share) => share > 0) };
}

function cellsOf(row: Placed[], count: number): Cell[] {
  const starts = groupsBy(row, ({ first }) => first);
  const cells: Cell[] = [];
  for (let column = 0; column < count; ) {
    const inside: Placed[] = [];
    const start = column;
    for (let last = column; column <= last; column++)
      for (const one of starts.get(column) ?? []) {
        inside.push(one);
        last = Math.max(last, one.last);
      }
    cells.push({ lines: textLines(inside.map(({ piece }) => piece)), columns: column - start });
  }
  return cells;
}
