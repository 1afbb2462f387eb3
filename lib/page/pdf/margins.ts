// Removes running heads and feet, page and line numbers, and the logos and stamps that pages repeat.
import { boxArea, boxAround, byTop, heightOf, type PageBox } from "./box";
import { groupsBy, totalOf, without } from "./collections";
import type { PdfPage } from "./page";
import { faceShare, isRunningText, type Piece, type TextLine, textLines } from "./pieces";

/** A line at the top or the bottom of a page that stands apart from the rest. */
type Edge = { page: PdfPage; line: TextLine; side: "top" | "bottom" };

const PAGE_NUMBER = /^(?:page |p\. ?)?[-–—[( ]*(?:\d{1,4}|[ivx]{1,6})(?: ?(?:\/|of) ?\d{1,4})?[-–—\]) ]*$/i;
const MOST_LINES = 3;
const LONGEST = 160;

export function dropMargins(pages: PdfPage[], bodySize: number): void {
  pages.forEach(dropLineNumbers);
  const edges = pages.flatMap(edgesOf);
  const fewest = pages.length <= 4 ? 2 : 3;
  const pagesOf = (group: Edge[]): number => new Set(group.map(({ page }) => page)).size;
  const isHeadingSize = ({ line }: Edge): boolean => line.size > 1.2 * bodySize;
  const running = new Set(
    edges.filter(({ line }) => PAGE_NUMBER.test(line.text) && line.size < 1.6 * bodySize),
  );

  const wording = ({ side, line }: Edge): string => `${side} ${line.text.replace(/[\d\s]+/g, "")}`;
  for (const group of groupsBy(edges, wording).values()) {
    // "Exercise 1" and "Exercise 2" may each open a page. The same words in large type on most pages are a banner.
    const isBanner =
      pagesOf(group) > pages.length / 2 && new Set(group.map(({ line }) => line.text)).size === 1;
    if (pagesOf(group) >= fewest && (isBanner || group.every(isLikeAHead)))
      for (const edge of group) running.add(edge);
  }
  const numbered = edges.filter(isLikeAHead).flatMap((edge) =>
    (edge.line.text.match(/^\d{1,4}\b(?![.)])|\b(?<![.,])\d{1,4}$/g) ?? []).map((number) => ({
      edge,
      number: Number(number),
    })),
  );
  for (const group of groupsBy(
    numbered,
    ({ edge, number }) => `${edge.side} ${number - edge.page.number}`,
  ).values())
    if (pagesOf(group.map(({ edge }) => edge)) >= 3) for (const { edge } of group) running.add(edge);

  // Heads that change with the chapter keep their place.
  for (const group of groupsBy(edges, ({ line }) => Math.round(line.baseline / 2)).values()) {
    const isPlain = ({ line }: Edge): boolean =>
      (line.size < 0.95 * bodySize || faceShare(line, "isItalic") > 0.8) &&
      line.text.length < 70 &&
      !/[.:]$/.test(line.text);
    const isAlways = group.length >= Math.max(4, 0.6 * pages.length) && group.every(isPlain);
    if (isAlways || (group.length >= 3 && totalOf(group, (edge) => running.has(edge)) >= 0.6 * group.length))
      for (const edge of group) if (!isHeadingSize(edge)) running.add(edge);
  }

  for (const { page, line } of running)
    page.margins.push({ ...page.bounds, top: line.top, bottom: line.bottom });
  const dropped = new Set([...running].flatMap(({ line }) => line.pieces));
  for (const page of pages) page.pieces = page.pieces.filter((piece) => !dropped.has(piece));
  dropDecoration(pages);

  function isLikeAHead(edge: Edge): boolean {
    const { line, side } = edge;
    const isNote =
      side === "bottom" && (line.spans[0]?.shift === "sup" || /^\d+ ?\p{L}.*\.$/u.test(line.text));
    const isLabel = /^(?:fig(?:ure|\.)?|table|plate|exercise|lesson|question|step|unit) ?\d+(?:[.:]|$)/i.test(
      line.text,
    );
    return !isHeadingSize(edge) && !isNote && !isLabel;
  }
}

/** Drafts and transcripts count their lines beside the text. */
function dropLineNumbers(page: PdfPage): void {
  const running = page.pieces.filter(isRunningText);
  const { left, right } = boxAround(running);
  const numbers = page.pieces
    .filter((piece) => /^\d{1,4}$/.test(piece.text) && (piece.right < left || piece.left > right))
    .sort(byTop);
  const counted = totalOf(
    numbers.slice(1).map(({ text }, at) => Number(text) - Number(numbers[at]?.text)),
    (step) => step === 1,
  );
  // The rows of a table or a list do not run on into each other.
  const flows = totalOf(running, ({ text }) => /^\p{Ll}/u.test(text)) > 0.3 * running.length;
  if (flows && counted >= Math.max(7, 0.7 * running.length)) page.pieces = without(page.pieces, numbers);
}

function edgesOf(page: PdfPage): Edge[] {
  const lines = textLines(page.pieces.filter(({ isTurned }) => !isTurned));
  const height = heightOf(page.bounds);
  return (["top", "bottom"] as const).flatMap((side) => {
    const inward = side === "top" ? lines : lines.toReversed();
    const depthOf = ({ baseline }: TextLine): number =>
      (side === "top" ? baseline : height - baseline) / height;
    const found: TextLine[] = [];
    let kept = 0;
    for (const [at, line] of inward.slice(0, MOST_LINES).entries()) {
      if (depthOf(line) > (kept ? 0.1 : 0.22) || line.text.length > LONGEST) break;
      found.push(line);
      const gap = Math.abs((inward[at + 1]?.baseline ?? Infinity) - line.baseline);
      if (gap > 1.6 * line.size || PAGE_NUMBER.test(line.text)) kept = found.length;
    }
    return found.slice(0, kept).map((line) => ({ page, line, side }));
  });
}

function dropDecoration(pages: PdfPage[]): void {
  const placeOf = ({ left, top, right, bottom }: PageBox): string =>
    [left, top, right, bottom].map(Math.round).join();
  const isAside = (box: PageBox, { bounds }: PdfPage): boolean =>
    box.bottom < 0.14 * bounds.bottom ||
    box.top > 0.88 * bounds.bottom ||
    box.right < 0.12 * bounds.right ||
    box.left > 0.88 * bounds.right;
  const candidates = pages.flatMap((page) => [
    ...[...page.graphics, ...page.rules]
      .filter(
        (box) =>
          isAside(box, page) ||
          (page.pieces.length > 0 && !page.isScan && boxArea(box) > 0.8 * boxArea(page.bounds)),
      )
      .map((box) => ({ box, page, key: placeOf(box) + ("bytes" in box ? box.bytes : "") })),
    ...page.pieces
      .filter(({ isTurned }) => isTurned)
      .map((box: Piece) => ({ box, page, key: placeOf(box) + box.text })),
  ]);
  const repeated = new Set<PageBox>();
  for (const group of groupsBy(candidates, ({ key }) => key).values())
    if (new Set(group.map(({ page }) => page)).size >= Math.max(2, 0.3 * pages.length))
      for (const { box } of group) repeated.add(box);
  for (const page of pages) {
    page.graphics = page.graphics.filter((box) => !repeated.has(box));
    page.rules = page.rules.filter((box) => !repeated.has(box));
    page.pieces = page.pieces.filter((box) => !repeated.has(box));
  }
}
