import { boxAround, heightInCommon, type PageBox, widthInCommon, widthOf } from "./box";
import { totalOf } from "./collections";
import { isRunningText, lineOf, type Piece, type TextLine } from "./pieces";

export type Caption = PageBox & { of: "figure" | "table"; lines: TextLine[] };

const LABEL =
  /^(?:(F ?ig(?:ure|\.)?|F ?IG(?:URE|\.)?|Chart|Diagram|Exhibit|Graph|Illustration|Image|Map|Photo|Picture|Plate|Scheme)|T ?able|T ?ABLE|Tab\.) ?(?:[A-Z][.-]?)?(?:\d+(?:[.–-]\d+)*[a-z]?|[IVX]+\b)(?:\s*[:—–|-]|\.(?!\d)|\s+[\p{Lu}(“"]|\s*$)/u;
const MOST_LINES = 20;
const MOST_CAPTIONS = 40;

/** The numbered captions of a page, such as "Figure 2: …", each with all its lines. */
export function captionsOf(pieces: Piece[], rules: PageBox[]): Caption[] {
  const upright = pieces.filter(({ isTurned }) => !isTurned);
  const starts = upright.filter(({ text }) => LABEL.test(text) || /^(?:Fig(?:ure|\.)|Table)$/.test(text));
  return starts.slice(0, MOST_CAPTIONS).flatMap((start): Caption[] => {
    const first = lineFrom(start, upright);
    const label = LABEL.exec(first.text);
    if (!label || upright.some((piece) => leadsInto(piece, start))) return [];
    const lines = [first];
    for (let last = lines[0] as TextLine; lines.length < MOST_LINES; ) {
      const [next] = upright
        .filter((piece) => isJustBelow(piece, last) && !LABEL.test(piece.text))
        .sort((one, other) => one.left - other.left);
      const line = next && lineFrom(next, upright);
      const isOnlyLabel = lines.length === 1 && last.text.length <= label[0].length + 1;
      // A caption's last line is the first that stops short.
      if (
        !line ||
        (!isOnlyLabel &&
          (widthOf(line) > widthOf(last) + 5 * last.size ||
            (!isRunningText(last) && (last.text.endsWith(".") || isRunningText(line)))))
      )
        break;
      if (!label[1] && line.pieces.length === 1 && upright.some((piece) => isCellBeside(piece, line, last)))
        break;
      if (rules.some((rule) => liesBetween(rule, last, line))) break;
      lines.push(line);
      last = line;
    }
    return [{ ...boxAround(lines), of: label[1] ? "figure" : "table", lines }];
  });
}

function isJustBelow(piece: Piece, above: Piece): boolean {
  const step = (piece.baseline - above.baseline) / above.size;
  return (
    step > 0.7 &&
    step < 1.5 &&
    widthInCommon(piece, above) > 0 &&
    Math.abs(piece.size / above.size - 1) < 0.22
  );
}

/** A sentence may end with "Figure 2." at the start of a line. */
function leadsInto(piece: Piece, start: Piece): boolean {
  const isAligned = Math.abs(piece.left - start.left) < 2.5 * start.size && piece.size === start.size;
  return isAligned && isJustBelow(start, piece) && isRunningText(piece) && /[\p{Ll},(]$/u.test(piece.text);
}

function liesBetween(rule: PageBox, above: TextLine, below: TextLine): boolean {
  return (
    rule.top > above.baseline &&
    rule.bottom < below.baseline &&
    widthInCommon(rule, below) > 0.9 * widthOf(below)
  );
}

function isCellBeside(piece: Piece, line: TextLine, above: TextLine): boolean {
  return !line.pieces.includes(piece) && heightInCommon(piece, line) > 0 && widthInCommon(piece, above) > 0;
}

/** Takes in what was drawn next on the same line, past the wide gaps after a label or in a stretched line. */
function lineFrom(start: Piece, pieces: Piece[]): TextLine {
  const row = [start];
  for (let at = pieces.indexOf(start) + 1, last = start; at < pieces.length; at++) {
    const next = pieces[at] as Piece;
    const gap = (next.left - last.right) / last.size;
    const widest = totalOf(row, ({ text }) => text.length) < 16 ? 5 : 1.5;
    if (heightInCommon(next, start) < start.size / 2 || gap < -1 || gap > widest || LABEL.test(next.text))
      break;
    row.push(next);
    last = next;
  }
  return lineOf(row);
}
