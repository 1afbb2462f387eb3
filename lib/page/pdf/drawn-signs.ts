// What a page draws in place of a character.
import { heightInCommon, heightOf, isNear, type PageBox, widthInCommon, widthOf } from "./box";
import { type Graphic, type Graphics, isLevel } from "./graphics";
import type { Piece, Span } from "./pieces";

type Content = Graphics & { pieces: Piece[] };

const BLANK = "____";
const MOST_RULES = 300;

/** Browsers and slides draw a list's bullets as small shapes or bitmaps. */
export function takeDrawnBullets(page: Content): void {
  const isDot = (dot: Graphic): boolean =>
    widthOf(dot) > 2 &&
    widthOf(dot) < 14 &&
    Math.abs(widthOf(dot) - heightOf(dot)) < (dot.kind === "bitmap" ? 6 : 1);
  const dots = page.graphics.filter(isDot);
  if (dots.length === 0 || dots.length > 100) return;
  const taken = new Set<Graphic>();
  for (const piece of page.pieces) {
    const dot = dots.find(
      (one) =>
        heightInCommon(one, piece) > 0.6 * heightOf(one) &&
        widthOf(one) < (one.kind === "bitmap" ? 1.1 : 0.65) * piece.size &&
        one.right < piece.left &&
        one.right > piece.left - 1.5 * piece.size,
    );
    const [first] = piece.spans;
    if (!dot || !first || taken.has(dot)) continue;
    taken.add(dot);
    first.text = `• ${first.text}`;
    Object.assign(piece, { text: `• ${piece.text}`, left: dot.left });
  }
  page.graphics = page.graphics.filter((graphic) => !taken.has(graphic));
}

/** A gap to fill in, as in an exercise, is often a rule with no text on it. */
export function takeDrawnBlanks({ rules, pieces }: Content): void {
  if (rules.length > MOST_RULES) return;
  for (const rule of rules) {
    if (!isLevel(rule) || widthOf(rule) < 15 || widthOf(rule) > 300) continue;
    const onLine = pieces.filter(
      ({ baseline, size }) => rule.top > baseline - 0.1 * size && rule.top < baseline + 0.35 * size,
    );
    const beside = onLine.filter((piece) => widthInCommon(piece, rule) > -0.8 * piece.size);
    const isBorder = (other: PageBox): boolean =>
      isNear(other, rule, 2) && !(isLevel(other) && widthInCommon(other, rule) > 2);
    if (beside.some((piece) => widthInCommon(piece, rule) > 2) || beside.length === 0 || rules.some(isBorder))
      continue;
    const before = beside.find(({ left }) => left < rule.left);
    const piece = before ?? (beside[0] as Piece);
    const span = piece.spans.at(before ? -1 : 0) as Span;
    span.text = before ? `${span.text} ${BLANK}` : `${BLANK} ${span.text}`;
    piece.text = piece.spans.map(({ text }) => text).join("");
    Object.assign(piece, { left: Math.min(piece.left, rule.left), right: Math.max(piece.right, rule.right) });
  }
}
