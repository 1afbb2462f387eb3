// Tells where a paragraph, a list item or a note starts.

import { type BodyType, isNextLine, isSameSize } from "./body-type";
import { boxAround, type PageBox, widthOf } from "./box";
import { UNKNOWN_GLYPH } from "./characters";
import type { PdfPage } from "./page";
import { faceShare, isRunningText, type TextLine, wordCount } from "./pieces";

export const BULLET = new RegExp(
  `^(?:[•◦▪▫●○■□◆◇♦❖➢➤►▶▸‣⁃✓✔☐]\\s*|[-–—*∗·∙o${UNKNOWN_GLYPH}]\\s+)(?=\\S)`,
  "u",
);
export const NUMBERING = /^(?:\(?(\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)|(\d{1,3}|[a-z]|[ivx]{2,4})\.)\s+(?=\S)/;
const SENTENCE_END = /[.!?:]["”’')\]]*$/;

export function markerOf({ text }: TextLine): string | undefined {
  return (BULLET.exec(text) ?? NUMBERING.exec(text))?.[0];
}

export function startsNote(line: TextLine, { bounds }: PdfPage, body: BodyType): boolean {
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

/** Whether `line` belongs to the paragraph `run`, which ends with `last`. */
export function goesOn(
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
    (isNextLine(line, last, body) || (step < 2.2 * body.leading && isSameSize(size, last.size, true)))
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
