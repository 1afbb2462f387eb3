// Parts a page into columns, in the order of reading.
import { boxAround, byTop, heightInCommon, widthOf } from "./box";
import { groupsBy, totalOf } from "./collections";
import type { Float } from "./figures";
import { isRunningText, type Piece, wordCount } from "./pieces";

type Item = Piece | Float;
/** A stretch of the page with a gutter all the way down. */
type Band = { left: Item[]; right: Item[]; score: number };

const MOST_GUTTERS = 8;
const DEEPEST = 12;

export const isPiece = (item: Item): item is Piece => "spans" in item;

export function columnsOf(items: Item[], depth = 0): Item[][] {
  if (items.length === 0) return [];
  const sorted = items.toSorted(byTop);
  const bands = depth < DEEPEST ? guttersOf(sorted).flatMap((gutter) => bandsAt(gutter, sorted)) : [];
  const [best] = bands.sort((one, other) => other.score - one.score);
  if (!best) return [sorted];
  const inside = new Set([...best.left, ...best.right]);
  const { top } = boxAround([...inside]);
  const rest = sorted.filter((item) => !inside.has(item));
  const parts = [
    rest.filter((item) => item.top <= top),
    best.left,
    best.right,
    rest.filter((item) => item.top > top),
  ];
  return parts.flatMap((part) => columnsOf(part, depth + 1));
}

/** A gutter lies just left of where several lines or a figure start. */
function guttersOf(items: Item[]): number[] {
  const { left } = boxAround(items);
  const starts = items.filter((item) => item.left > left + 50 && (!isPiece(item) || item.text.length > 12));
  return [...groupsBy(starts, (item) => Math.round(item.left / 4)).values()]
    .sort((one, other) => other.length - one.length)
    .slice(0, MOST_GUTTERS)
    .flatMap((group) => {
      const edge = boxAround(group).left;
      // Numbers and bullets may hang in front of the lines.
      const before = Math.max(
        ...items.filter((item) => item.right < edge && widthOf(item) > 40).map((item) => item.right),
      );
      return before > edge - 60 ? [edge - 3, before + 1] : [edge - 3];
    });
}

function bandsAt(gutter: number, sorted: Item[]): Band[] {
  const stretches: Item[][] = [[]];
  let barredTo = -Infinity;
  for (const item of sorted) {
    if (item.left < gutter && item.right > gutter + 2) {
      stretches.push([]);
      barredTo = Math.max(barredTo, item.bottom);
    } else if (item.bottom > barredTo) stretches.at(-1)?.push(item);
  }
  return stretches.flatMap(storeysOf).flatMap((stretch) => {
    const [left, right] = [
      stretch.filter((item) => item.left < gutter),
      stretch.filter((item) => item.left >= gutter),
    ];
    return areColumns(left, right)
      ? [{ left, right, score: Math.min(left.length, right.length) * stretch.length }]
      : [];
  });
}

/** Cuts where the page is empty all the way across, if everything above was also drawn earlier. */
function storeysOf(items: Item[]): Item[][] {
  const earliestFrom: number[] = [];
  for (let at = items.length - 1; at >= 0; at--) {
    const item = items[at] as Item;
    earliestFrom[at] = Math.min(isPiece(item) ? item.order : Infinity, earliestFrom[at + 1] ?? Infinity);
  }
  const storeys: Item[][] = [];
  let [bottom, latest] = [-Infinity, -1];
  items.forEach((item, at) => {
    const isCut =
      isPiece(item) &&
      latest >= 0 &&
      item.top > bottom + 1.2 * item.size &&
      latest < (earliestFrom[at] as number);
    if (isCut || at === 0) storeys.push([]);
    storeys.at(-1)?.push(item);
    bottom = Math.max(bottom, item.bottom);
    if (isPiece(item)) latest = Math.max(latest, item.order);
  });
  return storeys;
}

/** Sides that were drawn one after the other are columns. Those drawn row by row are a table, unless both are full of prose. */
function areColumns(left: Item[], right: Item[]): boolean {
  if (left.length === 0 || right.length === 0) return false;
  const [one, other] = [left.filter(isPiece), right.filter(isPiece)];
  const isRight = new Set(other);
  const drawn = [...one, ...other].sort((a, b) => a.order - b.order);
  const switches = totalOf(
    drawn.slice(1).map((piece, at) => isRight.has(piece) !== isRight.has(drawn[at] as Piece)),
    Number,
  );
  const fullLines = (side: Piece[]): number => {
    const full = 0.75 * Math.max(...side.map(widthOf));
    return totalOf(
      side,
      (piece) => widthOf(piece) > full && piece.text.length > 18 && piece.text.includes(" "),
    );
  };
  const [leftFull, rightFull] = [fullLines(one), fullLines(other)];
  if (switches === 0) return drawn.length >= 2;
  if (switches === 1 && [one, other].every((side) => side.some(({ text }) => /\p{Ll}{3}/u.test(text)))) {
    // The text goes back up, and not only on along a line.
    const goesUp = (other[0] as Piece).bottom < (one.at(-1) as Piece).top + 1;
    if (goesUp || left.length + right.length > drawn.length)
      return drawn.length > 3 || drawn.every(isRunningText);
  }

  const fewest = Math.min(leftFull, rightFull);
  if ((switches <= drawn.length / 8 && fewest >= 2) || (switches <= 3 && fewest >= 3)) return true;
  const flows = (side: Piece[]): boolean =>
    totalOf(side, ({ text }) => /^\p{Ll}/u.test(text)) > 0.3 * side.length;
  return (
    fewest >= 4 && leftFull > 0.5 * one.length && rightFull > 0.5 * other.length && flows(one) && flows(other)
  );
}

/** The notes in small type that stand beside the page's text. */
export function marginNotes(pieces: Piece[], bodySize: number): Piece[] {
  const isSmall = ({ size }: Piece): boolean => size < 0.93 * bodySize;
  const lines = pieces.filter((piece) => !isSmall(piece) && isRunningText(piece));
  const text = boxAround(lines);
  const beside = pieces.filter(
    (piece) => isSmall(piece) && (piece.left > text.right || piece.right < text.left),
  );
  // A wide table, or a whole column, may be in small type too.
  const areByText =
    totalOf(beside, (note) => lines.some((line) => heightInCommon(line, note) > 0)) >= 0.3 * beside.length;
  const hasWords = beside.some((note) => wordCount(note.text) > 1);
  return areByText && hasWords && beside.every((note) => widthOf(note) < 0.6 * widthOf(text)) ? beside : [];
}
