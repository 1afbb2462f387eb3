import { type BodyType, isNextLine } from "./body-type";
import type { PageBox } from "./box";
import { totalOf } from "./collections";
import { BULLET, endsSentence, markerOf } from "./paragraphs";
import { faceShare, isRunningText, type Piece, type TextLine } from "./pieces";

/** A `row` has wide gaps, and so may be a part of a table. */
type LineKind = "paragraph" | "code" | "formula" | "entry" | "row";

/** The dots between a title and its page number. */
export const LEADERS =
  /(?<![.·] ?) ?(?:[.·] ?){5,}(?=(?:(?:[A-Z]-?)?\d[\d–-]{0,8}|[ivx]{1,6})(?:, ?[\d–-]{1,9})*$)/;

export function lineKinds(lines: TextLine[], column: PageBox, body: BodyType): Map<TextLine, LineKind> {
  const kinds = new Map(lines.map((line) => [line, kindOfLine(line, column, body)]));
  // The other rows of a fraction or a matrix.
  for (const order of [lines, lines.toReversed()])
    order.forEach((line, at) => {
      const last = order[at - 1];
      if (!last || kinds.get(last) !== "formula" || Math.abs(line.baseline - last.baseline) > 1.3 * body.size)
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
    if (isFlush && above.right > column.right - 4 * above.size && !endsSentence(above))
      kinds.set(line, "paragraph");
  });
  return kinds;
}

function kindOfLine(line: TextLine, column: PageBox, body: BodyType): LineKind {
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
