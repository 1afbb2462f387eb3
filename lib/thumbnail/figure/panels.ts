// Finds the part of a figure that is worth a card's few pixels.
import { type Area, isPhoto, type Pixels, scaleOnCard, wholeOf } from "../resize";
import { type FigureInk, inkOf, inkProfile } from "./ink";
import { hasLegibleText } from "./readable";

/** A frame is at most this thick, in pixels. */
const FRAME = 5;
/** As shares of the figure: the narrowest gap between panels, and the least length, ink and area of one. */
const LEAST = { gutter: 0.003, length: 0.14, ink: 0.1, area: 0.14 };
/** One panel is taken only if it then shows this much larger. */
const WORTHWHILE_GAIN = 1.3;
/** The first panel is taken unless it has less than this share of the fullest one's ink. */
const FIRST_PANEL_INK = 0.6;
/** A thinner strip is a line of text, a table's row or a legend. */
const THINNEST_PANEL = 3;
/** In pixels. Anything smaller is a word or a sign. */
const SMALLEST_PANEL = 90;

type Span = { from: number; to: number; ink: number };

const sumOf = (counts: Uint16Array): number => counts.reduce((sum, count) => sum + count, 0);

function trimmed(ink: FigureInk, area: Area): Area {
  const { columns, rows } = inkProfile(ink, area);
  const [left, top] = [columns.findIndex(Boolean), rows.findIndex(Boolean)];
  if (left < 0) return area;
  const [width, height] = [columns.findLastIndex(Boolean) + 1 - left, rows.findLastIndex(Boolean) + 1 - top];
  return { left: area.left + left, top: area.top + top, width, height };
}

/** What is inside the area's frame, if it has one: a line all round, with next to nothing just within. */
function insideFrame(ink: FigureInk, area: Area): Area | null {
  if (Math.min(area.width, area.height) < 10 * FRAME) return null;
  const { columns, rows } = inkProfile(ink, area);
  const hasLine = (counts: Uint16Array, length: number): boolean =>
    Math.max(...counts.subarray(0, FRAME)) > 0.9 * length && (counts[FRAME] as number) < 0.15 * length;
  const isFramed =
    [columns, columns.toReversed()].every((counts) => hasLine(counts, area.height)) &&
    [rows, rows.toReversed()].every((counts) => hasLine(counts, area.width));
  const { left, top, width, height } = area;
  return isFramed
    ? { left: left + FRAME, top: top + FRAME, width: width - 2 * FRAME, height: height - 2 * FRAME }
    : null;
}

/** The stretches between gutters. One too slight to be a panel, such as an axis's label, joins its nearer neighbour. */
function spansOf(counts: Uint16Array): Span[] {
  const spans: Span[] = [];
  for (const [at, ink] of counts.entries()) {
    const last = spans.at(-1);
    if (ink === 0) continue;
    if (last && at - last.to < Math.max(2, LEAST.gutter * counts.length))
      Object.assign(last, { to: at + 1, ink: last.ink + ink });
    else spans.push({ from: at, to: at + 1, ink });
  }
  const total = sumOf(counts);
  const isSlight = ({ from, to, ink }: Span): boolean =>
    to - from < LEAST.length * counts.length || ink < LEAST.ink * total;
  for (;;) {
    const [closest] = spans
      .slice(1)
      .map((next, at) => ({ at, one: spans[at] as Span, next }))
      .filter(({ one, next }) => isSlight(one) || isSlight(next))
      .sort((a, b) => a.next.from - a.one.to - (b.next.from - b.one.to));
    if (!closest) return spans;
    const { at, one, next } = closest;
    spans.splice(at, 2, { from: one.from, to: next.to, ink: one.ink + next.ink });
  }
}

function isPanel({ width, height }: Area): boolean {
  const shorter = Math.min(width, height);
  return shorter >= SMALLEST_PANEL && Math.max(width, height) < THINNEST_PANEL * shorter;
}

/** Cuts down, or else across, and then cuts the chosen part once more, as a grid needs. */
function firstPanel(ink: FigureInk, area: Area, cutsLeft = 2): Area {
  if (cutsLeft === 0) return area;
  const { columns, rows } = inkProfile(ink, area);
  const cuts = [
    spansOf(columns).map(({ from, to, ink }) => ({ ink, ...area, left: area.left + from, width: to - from })),
    spansOf(rows).map(({ from, to, ink }) => ({ ink, ...area, top: area.top + from, height: to - from })),
  ];
  for (const parts of cuts.filter(({ length }) => length > 1)) {
    const fullest = Math.max(...parts.map(({ ink }) => ink));
    const first = parts.find((part) => part.ink >= FIRST_PANEL_INK * fullest) as Area;
    const panel = firstPanel(ink, trimmed(ink, first), cutsLeft - 1);
    if (isPanel(panel)) return panel;
  }
  return area;
}

/** A photo in a panel leaves behind the "(a)" that is written under it. */
function withoutLabels(ink: FigureInk, area: Area): Area {
  const { rows } = inkProfile(ink, area);
  const isFull = (count: number): boolean => count > 0.6 * area.width;
  const [top, end] = [rows.findIndex(isFull), rows.findLastIndex(isFull) + 1];
  return end - top > 0.7 * area.height
    ? trimmed(ink, { ...area, top: area.top + top, height: end - top })
    : area;
}

/** The figure without its margins and frame, or one of its panels where that shows clearly larger. */
export function bestArea(pixels: Pixels): { area: Area; ink: FigureInk } {
  let ink = inkOf(pixels, wholeOf(pixels));
  let whole = trimmed(ink, wholeOf(pixels));
  const inside = insideFrame(ink, whole);
  if (inside) {
    ink = inkOf(pixels, inside);
    whole = trimmed(ink, inside);
  }
  const panel = firstPanel(ink, whole);
  const photo = withoutLabels(ink, panel);
  if (isPhoto(pixels, photo)) return { area: photo, ink };
  const isPiece = panel.width * panel.height < LEAST.area * whole.width * whole.height;
  const isGain = !isPiece && scaleOnCard(panel) >= WORTHWHILE_GAIN * scaleOnCard(whole);
  // The gaps in a diagram of boxes and words look like gutters too.
  return { area: isGain && !hasLegibleText(pixels, whole, scaleOnCard(whole)) ? panel : whole, ink };
}
