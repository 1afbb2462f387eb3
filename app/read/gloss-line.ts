// Fits glosses above the words of one line. None is cut, and none leaves its word: what has no room is left out.

/** The word runs from `start` to `end`, and its gloss is `width` wide. */
export type Label = { start: number; end: number; width: number };
export type Edges = { left: number; right: number };

const GAP = 10;
/** A gloss covers at least this share of its word, or of itself if that is shorter. */
const LEAST_OVERLAP = 0.7;

/** Each gloss's left edge, as near the middle of its word as the others allow. Null if they do not all fit. */
function arrange<One extends Label>(labels: One[], edges: Edges): Map<One, number> | null {
  const row = labels.toSorted((a, b) => a.start - b.start);
  const overlapOf = ({ start, end, width }: Label): number => LEAST_OVERLAP * Math.min(width, end - start);

  const latest = new Map<One, number>();
  let edge = edges.right;
  for (const label of row.toReversed()) {
    const left = Math.min(edge - label.width, label.end - overlapOf(label));
    latest.set(label, left);
    edge = left - GAP;
  }

  const lefts = new Map<One, number>();
  edge = edges.left;
  for (const label of row) {
    const { start, end, width } = label;
    const [least, most] = [Math.max(edge, start + overlapOf(label) - width), latest.get(label) as number];
    if (least > most) return null;
    const left = Math.max(least, Math.min(most, (start + end - width) / 2));
    lefts.set(label, left);
    edge = left + width + GAP;
  }
  return lefts;
}

/** `labels` come with the most important first. */
export function fitLine<One extends Label>(labels: One[], edges: Edges): Map<One, number> {
  return labels.reduce(
    (fitted, label) => arrange([...fitted.keys(), label], edges) ?? fitted,
    new Map<One, number>(),
  );
}
