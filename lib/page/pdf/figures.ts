// Finds the boxes of a page that are shown as pictures, and gives figures and tables their captions.

import { bodyText, paragraphText } from "./body-text";
import {
  boxAround,
  grown,
  heightInCommon,
  heightOf,
  holdsMiddle,
  isNear,
  isWithin,
  type PageBox,
  widthInCommon,
  widthOf,
} from "./box";
import { type Caption, captionsOf } from "./captions";
import { clustersAmong, isPicture } from "./clusters";
import { totalOf, without } from "./collections";
import type { PdfPage } from "./page";
import { faceShare, isRunningText, type Piece } from "./pieces";
import { type CaptionSide, nearestCaption, reached, roomOf, scannedPart, withLabels } from "./rooms";
import { type PdfTable, ruledTables } from "./tables";

/** `pieces` are the text that is drawn in it. */
export type Drawing = PageBox & { kind: "drawing"; pieces: Piece[]; caption?: Caption; isFormula?: boolean };
export type Float = Drawing | PdfTable;

/** So many points of space in the text of a scan are taken for a picture: over a caption, and anywhere. */
const [CAPTIONED_GAP, SCANNED_GAP] = [40, 110];

const isLoneRule = (box: PageBox): boolean => heightOf(box) < 3 && widthOf(box) > 200;
const piecesOfCaption = ({ lines }: Caption): Piece[] => lines.flatMap(({ pieces }) => pieces);

/** The page's figures and tables, and the text that is left. */
export function floatsOf(page: PdfPage, bodySize: number): { floats: Float[]; pieces: Piece[] } {
  const captions = captionsOf(page.pieces, page.rules);
  let free = without(page.pieces, captions.flatMap(piecesOfCaption));
  let tables = ruledTables(free, page, captions);
  const ofTables = captions.filter(({ of }) => of === "table");
  for (const table of tables) table.caption = nearestCaption(table, ofTables, tables);
  free = without(
    free,
    tables.flatMap(({ pieces }) => pieces),
  );

  const graphics = page.graphics.filter((one) => !tables.some((table) => holdsMiddle(grown(table, 3), one)));
  let clusters = page.isScan ? [] : clustersAmong(graphics, free, page, bodySize);
  const body = bodyText(free, clusters.filter(isPicture), bodySize);
  const drawings: Drawing[] = [];
  const looseCaptions = (): Caption[] =>
    without(
      captions,
      [...drawings, ...tables].flatMap(({ caption }) => caption ?? []),
    );
  const figureCaptions = (): Caption[] => without(looseCaptions(), ofTables);

  function roomBy(caption: PageBox, side: CaptionSide, text: Iterable<Piece> = body): PageBox {
    const others = [
      ...without<PageBox>(captions, [caption]),
      ...drawings,
      ...tables.filter((table) => table.caption),
    ];
    return roomOf(caption, side, [...text, ...page.margins, ...others], page.bounds);
  }

  function drawnBy(caption: Caption, side: CaptionSide): PageBox[] {
    const room = roomBy(caption, side);
    const inRoom = [...clusters, ...tables.filter((table) => !table.caption)].filter(
      (part) =>
        !isLoneRule(part) &&
        (holdsMiddle(room, part) ||
          (heightInCommon(part, room) > 15 && isNear(part, caption, 15) && widthInCommon(part, caption) > 0)),
    );
    const near = reached(caption, inRoom, free);
    const drawn = without<PageBox>(near, tables);
    // A table is a part of the figure only if it lies among the drawings.
    const parts =
      drawn.length > 0 ? near.filter((part) => isNear(part, boxAround(drawn), 1)) : near.slice(0, 1);
    return parts.length > 3 || parts.some((part) => Math.min(widthOf(part), heightOf(part)) > 8) ? parts : [];
  }

  function draw(parts: PageBox[], caption?: Caption): void {
    const labels = free.filter((piece) => !body.has(piece));
    const box = withLabels(boxAround(parts), labels, caption, bodySize);
    const inner = tables.filter((table) => !table.caption && holdsMiddle(box, table));
    const pieces = free.filter((piece) =>
      body.has(piece) ? caption && isWithin(piece, box) && !isRunningText(piece) : holdsMiddle(box, piece),
    );
    drawings.push({
      ...box,
      kind: "drawing",
      pieces: [...pieces, ...inner.flatMap((table) => table.pieces)],
      caption,
    });
    // The words of a picture book or a slide lie on its picture, and are still its text.
    if (!page.isCovered || caption) free = without(free, pieces);
    tables = without(tables, inner);
    clusters = clusters.filter((cluster) => !parts.includes(cluster) && !isWithin(cluster, box));
  }

  /** A figure of nothing but text is drawn too, as its meaning lies in its layout. Plain code stays text. */
  function drawText(caption: Caption): void {
    const room = roomBy(caption, "above", paragraphText([...body], bodySize));
    const pieces = reached(
      caption,
      free.filter((piece) => holdsMiddle(room, piece)),
      [],
    ) as Piece[];
    const length = totalOf(pieces, ({ text }) => text.length);
    if (totalOf(pieces, (piece) => faceShare(piece, "isMono") * piece.text.length) >= 0.85 * length) return;
    for (const piece of pieces) body.delete(piece);
    draw(
      [
        ...pieces,
        ...clusters.filter((cluster) => holdsMiddle(room, cluster) && isNear(cluster, boxAround(pieces), 20)),
      ],
      caption,
    );
  }

  function drawScanned(caption: Caption): void {
    const [room, text] = [roomBy(caption, "above"), boxAround([...body, caption])];
    // A caption at one side of the page may stand beside its figure.
    const isAside =
      widthOf(room) > 0.9 * widthOf(text) &&
      Math.abs(caption.left - text.left - (text.right - caption.right)) > 0.3 * widthOf(text);
    const under = roomBy(caption, "below");
    if (isAside) room.bottom = Math.min(under.bottom, Math.max(text.bottom, room.bottom));
    const taken = [room, under].find(
      (one) => heightOf(one) > CAPTIONED_GAP && one.bottom < page.bounds.bottom,
    );
    if (taken) draw([scannedPart(taken, text)], caption);
  }

  // Most captions stand under their figure.
  const served = (side: CaptionSide): number =>
    totalOf(figureCaptions(), (caption) => drawnBy(caption, side).length > 0);
  const sides: CaptionSide[] = served("below") > served("above") ? ["below", "above"] : ["above", "below"];
  for (const side of [...sides, "beside"] as const)
    for (const caption of figureCaptions()) {
      const parts = drawnBy(caption, side);
      const table = parts.length === 1 && tables.find((one) => one === parts[0]);
      if (table) table.caption = caption;
      else if (parts.length > 0) draw(parts, caption);
    }
  if (page.isCovered) figureCaptions().forEach(drawScanned);
  figureCaptions().forEach(drawText);
  for (const line of page.isScan ? [...body].filter(isRunningText) : []) {
    const room = roomBy(line, "above");
    if (room.top > 0 && heightOf(room) > SCANNED_GAP) draw([scannedPart(room, boxAround([...body]))]);
  }
  for (const cluster of clusters.filter(isPicture))
    if (clusters.includes(cluster)) draw([cluster], nearestCaption(cluster, looseCaptions(), [cluster]));

  return { floats: [...drawings, ...tables], pieces: [...free, ...looseCaptions().flatMap(piecesOfCaption)] };
}
