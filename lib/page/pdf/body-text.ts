// Tells the text of a page from the labels of its figures.
import { boxAround, holdsMiddle, isNear, type PageBox } from "./box";
import { faceShare, isRunningText, type Piece, wordCount } from "./pieces";

/** The pieces that belong to the text, however near a figure they are. */
export function bodyText(pieces: Piece[], pictures: PageBox[], bodySize: number): Set<Piece> {
  const outside = pieces.filter(
    (piece) => !piece.isTurned && !pictures.some((picture) => holdsMiddle(picture, piece)),
  );
  const running = outside.filter(
    (piece) => isRunningText(piece) && piece.size > 0.88 * bodySize && !/^\(?[a-h]\) /.test(piece.text),
  );
  const margins = new Set([...running, boxAround(outside)].map(({ left }) => Math.round(left)));
  const isInLine = ({ left }: Piece): boolean =>
    [-1, 0, 1].some((off) => margins.has(Math.round(left) + off));
  const isInTextSize = (piece: Piece): boolean => piece.size > 0.88 * bodySize && piece.text.length > 3;
  const body = new Set([
    ...running,
    ...outside.filter(
      (piece) =>
        isInTextSize(piece) &&
        (isInLine(piece) || piece.text.startsWith("• ") || faceShare(piece, "isMono") > 0.8),
    ),
    // Text may be set over a picture's empty edge.
    ...pieces.filter((piece) => isInTextSize(piece) && isInLine(piece) && isRunningText(piece)),
  ]);
  pieces.forEach((piece, at) => {
    const last = pieces[at - 1];
    if (last && body.has(last) && last.baseline === piece.baseline && isNear(last, piece, 2 * piece.size))
      body.add(piece);
  });
  return body;
}

/** Of that text, the paragraphs and headings: what is left may be the lines of a program or a diagram. */
export function paragraphText(body: Piece[], bodySize: number): Piece[] {
  const running = body.filter((piece) => isRunningText(piece) && faceShare(piece, "isMono") < 0.8);
  const isUnder = (piece: Piece, above: Piece): boolean =>
    piece.baseline > above.baseline &&
    piece.baseline < above.baseline + 2.4 * piece.size &&
    Math.abs(piece.left - above.left) < 3 * piece.size;
  const full = running.filter(
    (line) =>
      wordCount(line.text) >= 6 &&
      (/[.:]$/.test(line.text) ||
        running.some(
          (next) =>
            isUnder(next, line) &&
            next.left < line.left + 1 &&
            /^\p{Ll}/u.test(next.text) &&
            Math.abs(next.right - line.right) < 6 * line.size,
        )),
  );
  const margins = full.map(({ left }) => left);
  const isAtMargin = ({ left }: Piece): boolean => margins.some((margin) => Math.abs(margin - left) < 1);
  return body.filter(
    (piece) =>
      full.includes(piece) ||
      (isAtMargin(piece) &&
        (piece.size > 1.05 * bodySize ||
          /\p{L}\S?[.:]$/u.test(piece.text) ||
          full.some((line) => isUnder(piece, line) && piece.top < line.bottom + piece.size / 2))),
  );
}
