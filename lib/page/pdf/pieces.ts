// Joins glyphs into pieces: the stretches of a line between wide gaps, such as a column's line or a table's cell.
import { boxAround, byLeft, heightOf, isNear, type PageBox, widthOf } from "./box";
import { commonest, middleValue, runsOf, totalOf } from "./collections";
import type { Face, Glyph } from "./glyphs";

export type Span = { text: string; face: Face; shift?: "sup" | "sub" };

export type Piece = PageBox & {
  spans: Span[];
  text: string;
  baseline: number;
  size: number;
  /** Its place in the order of drawing, which is most often the order of reading. */
  order: number;
  isTurned: boolean;
};

/** A row of pieces, read as one. */
export type TextLine = Piece & { pieces: Piece[] };

// In ems.
const WIDE_GAP = 0.8;
const [NO_SPACE, SURE_SPACE] = [0.08, 0.12];
const [ASCENT, DESCENT] = [0.75, 0.2];

/** `walls` are upright rules, which part cells however close their text is. */
export function piecesOf(glyphs: Glyph[], walls: PageBox[]): Piece[] {
  lowerDropCaps(glyphs);
  const runs = runsOf(glyphs, (glyph, last, run) => {
    const size = Math.max(glyph.setting.size, last.setting.size);
    if (glyph.setting.isTurned !== last.setting.isTurned) return false;
    if (glyph.setting.isTurned) return isNear(glyph, last, size);
    const gap = glyph.left - last.right;
    const isLoose = glyph.setting.isHidden || (glyph.setting.face.isMono && last.setting.face.isMono);
    const widest = isLoose ? 2 * WIDE_GAP : WIDE_GAP;
    if (Math.abs(glyph.baseline - last.baseline) > 0.8 * size) return false;
    // Where letters are spaced, so are words.
    const spacing = gap > widest * size && gap < 2 * size ? letterSpacing(run.slice(-3), 3) : 0;
    if (gap > widest * size + 2 * spacing || glyph.left < last.left - size) return false;
    const isBetween = (wall: PageBox): boolean =>
      wall.right > last.right &&
      wall.left < glyph.left &&
      wall.top < last.baseline - 0.7 * size &&
      wall.bottom > last.baseline;
    return gap < SURE_SPACE * size || !walls.some(isBetween);
  });
  return withStretchedLines(runs).map(pieceOf);
}

/** A line that was stretched to fill its column has wide gaps too, but all of one width. */
function withStretchedLines(runs: Glyph[][]): Glyph[][] {
  const gapOf = (run: Glyph[], before: Glyph[]): number =>
    (run[0] as Glyph).left - (before.at(-1) as Glyph).right;
  const rows = runsOf(runs, (run, before) => {
    const { baseline, setting } = run[0] as Glyph;
    const gap = gapOf(run, before);
    return baseline === before[0]?.baseline && gap > 0 && gap < 3 * setting.size;
  });
  return rows.flatMap((row) => {
    const gaps = row.slice(1).map((run, at) => gapOf(run, row[at] as Glyph[]));
    const usual = middleValue(gaps) ?? 0;
    const isEven =
      gaps.length >= 2 &&
      totalOf(gaps, (gap) => Math.abs(gap - usual) < 0.04 * usual) >= Math.max(2, 0.7 * gaps.length);
    return isEven && totalOf(row, (run) => /[a-z]/.test((run[0] as Glyph).text)) > row.length / 2
      ? [row.flat()]
      : row;
  });
}

/** A paragraph's large first letter is made a part of its first word. */
function lowerDropCaps(glyphs: Glyph[]): void {
  glyphs.forEach((cap, at) => {
    const next = glyphs[at + 1];
    if (!next || cap.setting.size < 1.9 * next.setting.size || cap.setting.isTurned) return;
    const { size } = next.setting;
    const isBeside =
      Math.abs(next.left - cap.right) < size && next.baseline > cap.baseline - cap.setting.size;
    const isAlone = Math.abs((glyphs[at - 1]?.baseline ?? Infinity) - cap.baseline) > 1;
    if (
      !isBeside ||
      !isAlone ||
      next.baseline > cap.baseline + 1 ||
      !/^\p{Lu}\p{L}$/u.test(cap.text + next.text)
    )
      return;
    Object.assign(cap, { setting: next.setting, baseline: next.baseline, right: next.left });
    next.followsSpace = false;
  });
}

function pieceOf(glyphs: Glyph[], order: number): Piece {
  const first = glyphs[0] as Glyph;
  const { isTurned } = first.setting;
  const isEven = glyphs.every(
    ({ baseline, setting }) => baseline === first.baseline && setting.size === first.setting.size,
  );
  const { baseline, size } = isEven
    ? { baseline: first.baseline, size: first.setting.size }
    : mainSetting(glyphs);
  const spacing = letterSpacing(glyphs);
  const spans: Span[] = [];
  let span: Span | undefined;
  let right = first.left;
  for (const glyph of glyphs) {
    const { face, isHidden } = glyph.setting;
    const gap = (glyph.left - right - spacing) / size;
    // Some files put a space of no width inside a word, and others put none between words.
    const isTrusted = isTurned || isHidden;
    const isSpace = isTrusted
      ? glyph.followsSpace
      : gap > SURE_SPACE ||
        (glyph.followsSpace && !spacing && (gap > (span?.face.isItalic ? 0 : NO_SPACE) || gap < -SURE_SPACE));
    if (span && isSpace) span.text += " ";
    const rise = isTurned || glyph.setting.size > 0.9 * size ? 0 : (baseline - glyph.baseline) / size;
    const shift = rise > 0.2 || glyph.isRaised ? "sup" : rise < -0.1 ? "sub" : undefined;
    if (span?.face !== face || span.shift !== shift) {
      span = { text: "", face, shift };
      spans.push(span);
    }
    span.text += glyph.text;
    right = Math.max(right, glyph.right);
  }
  const box = boxAround(glyphs);
  if (!isTurned) Object.assign(box, { top: baseline - ASCENT * size, bottom: baseline + DESCENT * size });
  return { ...box, spans, text: spans.map(({ text }) => text).join(""), baseline, size, order, isTurned };
}

/** The baseline and size of the text itself, and not of its marks, indices or bullet. */
function mainSetting(glyphs: Glyph[]): { baseline: number; size: number } {
  const weight = ({ setting }: Glyph): number => setting.size ** 3;
  const baseline = commonest(glyphs, (glyph) => Math.round(2 * glyph.baseline) / 2, weight) as number;
  const level = glyphs.filter((glyph) => Math.abs(glyph.baseline - baseline) < 1);
  const size = commonest(level, ({ setting }) => setting.size) ?? 1;
  // Small capitals are set as capitals of two sizes.
  const capital = level.some(({ text }) => /\p{Ll}/u.test(text))
    ? undefined
    : level.find(({ text }) => /\p{Lu}/u.test(text));
  return { baseline, size: Math.max(size, capital?.setting.size ?? 0) };
}

/** The gap between the letters of a s p a c e d heading, or 0. */
function letterSpacing(glyphs: Glyph[], fewest = 5): number {
  if (glyphs.length < fewest || glyphs.length > 60) return 0;
  const gaps = glyphs.slice(1).map((glyph, at) => glyph.left - (glyphs[at] as Glyph).right);
  const { size, face } = (glyphs[0] as Glyph).setting;
  if (totalOf(gaps, (gap) => gap > 0.08 * size) < 0.8 * gaps.length || face.isMono || face.isMath) return 0;
  const isWords = totalOf(glyphs, ({ text }) => /[a-z]/i.test(text)) >= 0.8 * glyphs.length;
  return isWords ? (middleValue(gaps) as number) : 0;
}

/** The lines that these pieces make, from the top. */
export function textLines(pieces: Piece[]): TextLine[] {
  const rows = runsOf(
    pieces.toSorted((one, other) => one.baseline - other.baseline),
    (piece, _, row) => {
      const main = row.length < 50 ? widest(row) : (row[0] as Piece);
      const size = Math.min(Math.max(piece.size, main.size), 1.5 * Math.min(piece.size, main.size));
      return piece.baseline - main.baseline < 0.55 * size;
    },
  );
  return rows.map((row) => lineOf(row.sort(byLeft)));
}

function widest(pieces: Piece[]): Piece {
  return pieces.reduce((best, piece) => (widthOf(piece) > widthOf(best) ? piece : best));
}

export function lineOf(pieces: Piece[]): TextLine {
  const main = widest(pieces);
  if (pieces.length === 1) return { ...main, pieces };
  const spans = pieces.flatMap((piece, at): Span[] => {
    const isRaised = piece.size < 0.9 * main.size && main.baseline - piece.baseline > 0.2 * heightOf(main);
    const isApart = ((pieces[at + 1]?.left ?? -Infinity) - piece.right) / main.size > 0.12;
    return piece.spans.map((span, place) => ({
      ...span,
      shift: isRaised ? "sup" : span.shift,
      text: isApart && place === piece.spans.length - 1 ? `${span.text} ` : span.text,
    }));
  });
  const { left, right } = boxAround(pieces);
  return { ...main, left, right, spans, text: spans.map(({ text }) => text).join(""), pieces };
}

/** The share of the text that is set in such a face. */
export function faceShare({ spans, text }: Piece, quality: Exclude<keyof Face, "name">): number {
  return totalOf(spans, (span) => (span.face[quality] ? span.text.length : 0)) / text.length;
}

export function wordCount(text: string): number {
  return text.match(/\p{L}{2,}/gu)?.length ?? 0;
}

/** Long enough to be a line of a paragraph, and not a label or a cell. */
export function isRunningText({ text, isTurned }: Piece): boolean {
  return !isTurned && text.length >= 28 && (text.match(/\p{L}{2}\S*/gu)?.length ?? 0) >= 4;
}
