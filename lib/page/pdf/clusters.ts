// Gathers the bitmaps and paths that lie together, leaving out those that only decorate text.
import { boxArea, boxAround, heightOf, holdsMiddle, isNear, type PageBox, widthOf } from "./box";
import { totalOf, without } from "./collections";
import type { Graphic } from "./graphics";
import type { PdfPage } from "./page";
import { faceShare, isRunningText, type Piece } from "./pieces";

type Cluster = PageBox & { parts: Graphic[] };

// In points.
const CLUSTER_GAP = 8;
const SMALLEST_SIDE = 24;

export function clustersAmong(
  graphics: Graphic[],
  pieces: Piece[],
  page: PdfPage,
  bodySize: number,
): Cluster[] {
  const running = pieces.filter(isRunningText);
  // A frame may also be made of separate rules.
  return clustersOf(graphics.filter((one) => !isBackdrop(one, pieces, page, bodySize))).flatMap((cluster) =>
    isBackdrop({ ...cluster, kind: "shape" }, running, page, bodySize)
      ? clustersOf(cluster.parts.filter((part) => Math.min(widthOf(part), heightOf(part)) > 3))
      : [cluster],
  );
}

/** A frame, a tint or a photograph that text is set on. The text matters more. */
function isBackdrop(graphic: Graphic, pieces: Piece[], { bounds }: PdfPage, bodySize: number): boolean {
  if (widthOf(graphic) < 100 || heightOf(graphic) < 8) return false;
  const inside = pieces.filter((piece) => holdsMiddle(graphic, piece));
  if (inside.length === 0) return false;
  const isPlain = graphic.kind !== "bitmap";
  if (isPlain && boxArea(graphic) > 0.7 * boxArea(bounds)) return true;
  const isText = (piece: Piece): boolean =>
    (piece.size > 0.75 * bodySize && (isRunningText(piece) || faceShare(piece, "isMono") > 0.8)) ||
    piece.size > 1.2 * bodySize;
  const text = inside.filter(isText);
  const isStrip = heightOf(graphic) < 4 * bodySize && widthOf(graphic) > 6 * heightOf(graphic);
  return (
    isStrip ||
    totalOf(text, boxArea) > (isPlain ? 0.08 : 0.15) * boxArea(graphic) ||
    totalOf(text, isRunningText) >= 6
  );
}

/** `graphics` come largest first, so that a plot's frame takes its dots in at once. */
function clustersOf(graphics: Graphic[]): Cluster[] {
  let clusters: Cluster[] = [];
  for (const graphic of graphics) {
    const near = clusters.filter((cluster) => isNear(cluster, graphic, CLUSTER_GAP));
    const [first = { ...boxAround([graphic]), parts: [] }, ...others] = near;
    if (near.length === 0) clusters.push(first);
    if (others.length > 0) clusters = without(clusters, others);
    Object.assign(first, boxAround([first, graphic, ...others])).parts.push(
      graphic,
      ...others.flatMap(({ parts }) => parts),
    );
  }
  return clusters;
}

/** Whether it is worth showing even with no caption: not a rule, an icon, or the boxes of a form. */
export function isPicture(cluster: Cluster): boolean {
  const { parts } = cluster;
  if (Math.min(widthOf(cluster), heightOf(cluster)) < SMALLEST_SIDE) return false;
  const bitmaps = parts.filter(({ kind }) => kind === "bitmap");
  if (totalOf(bitmaps, boxArea) > 0.2 * boxArea(cluster)) return boxArea(cluster) > 36 * 36;
  const shapes = parts.filter(({ kind }) => kind === "shape");
  const isMoreThanCorners =
    shapes.length > 8 || shapes.some((shape) => Math.min(widthOf(shape), heightOf(shape)) > 12);
  const bars = parts.filter(
    (part) => part.kind === "straight" && Math.min(widthOf(part), heightOf(part)) > 5,
  );
  // Strips of one width are the tint under some lines.
  const isChart = bars.length >= 3 && new Set(bars.map(({ right }) => Math.round(right))).size > 1;
  return (
    boxArea(cluster) > 50 * 50 && (isMoreThanCorners || isChart || (shapes.length > 0 && parts.length > 5))
  );
}
