import { commonest } from "./collections";
import type { PdfPage } from "./page";
import { faceShare, isRunningText, type Piece, type TextLine } from "./pieces";

/** How a document sets its main text. `leading` is the step from line to line, in ems. */
export type BodyType = { size: number; leading: number; isMono: boolean };

export function bodyTypeOf(pages: PdfPage[]): BodyType {
  const all = pages.flatMap(({ pieces }) => pieces);
  const running = all.filter(isRunningText);
  const proportional = running.filter((piece) => faceShare(piece, "isMono") < 0.8);
  const isMono = proportional.length < 0.2 * running.length;
  const sample = isMono ? running : proportional.length > 0 ? proportional : all;
  const size =
    commonest(
      sample,
      (piece) => piece.size,
      ({ text }) => text.length,
    ) ?? 10;
  const steps = sample
    .slice(1)
    .map((piece, at) => (piece.baseline - (sample[at] as Piece).baseline) / piece.size);
  const usual = steps.filter((step) => step > 0.8 && step < 2.8).sort((a, b) => a - b);
  return { size, leading: usual[usual.length >> 2] ?? 1.2, isMono };
}

export function isNextLine(line: TextLine, above: TextLine, body: BodyType): boolean {
  return (
    line.baseline - above.baseline < (Math.max(1.15, body.leading) + 0.25) * Math.max(line.size, above.size)
  );
}

export function isSameSize(one: number, other: number, isRough = false): boolean {
  return Math.abs(one - other) <= (isRough ? 0.25 : 0.07) * Math.max(one, other);
}
