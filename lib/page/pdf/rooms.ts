// The space that a figure takes: by its caption, and with its labels.
import {
  boxAround,
  grown,
  heightInCommon,
  heightOf,
  holdsMiddle,
  isNear,
  type PageBox,
  widthInCommon,
  widthOf,
} from "./box";
import type { Caption } from "./captions";
import { isRunningText, type Piece } from "./pieces";

export type CaptionSide = "above" | "below" | "beside";

// In points.
const FURTHEST_CAPTION = 90;
const NEIGHBOUR_CAPTION = 30;

/** The space on one side of a caption, up to the nearest text. */
export function roomOf(caption: PageBox, side: CaptionSide, bars: PageBox[], page: PageBox): PageBox {
  if (side === "beside")
    return { ...page, top: caption.top - FURTHEST_CAPTION, bottom: caption.bottom + FURTHEST_CAPTION };
  const inLine = bars.filter((bar) => widthInCommon(bar, caption) > 0);
  const middle = (caption.top + caption.bottom) / 2;
  const room =
    side === "above"
      ? {
          ...page,
          top: Math.max(0, ...inLine.map(({ bottom }) => bottom).filter((y) => y < middle)),
          bottom: caption.top,
        }
      : {
          ...page,
          top: caption.bottom,
          bottom: Math.min(page.bottom, ...inLine.map(({ top }) => top).filter((y) => y > middle)),
        };
  const isCaption = (bar: PageBox): boolean => "lines" in bar;
  const text = bars.filter(
    (bar) => !isCaption(bar) && (heightInCommon(bar, room) > 0 || heightInCommon(bar, caption) > 0),
  );
  const neighbours = bars.filter(
    (bar) =>
      isCaption(bar) && (heightInCommon(bar, room) > 0 || heightInCommon(bar, caption) > -NEIGHBOUR_CAPTION),
  );
  const before = (boxes: PageBox[]): number[] =>
    boxes.map(({ right }) => right).filter((x) => x <= caption.left);
  const after = (boxes: PageBox[]): number[] =>
    boxes.map(({ left }) => left).filter((x) => x >= caption.right);
  // Two captions that stand side by side share the room between them, unless they are in different columns.
  const rivals = neighbours.filter(
    (other) => !text.some((bar) => "spans" in bar && widthInCommon(bar, other) > 0),
  );
  const lefts = [...before(text), ...before(rivals).map((x) => (x + caption.left) / 2)];
  const rights = [...after(text), ...after(rivals).map((x) => (x + caption.right) / 2)];
  return { ...room, left: Math.max(room.left, ...lefts), right: Math.min(room.right, ...rights) };
}

/** The parts that can be reached from the caption without crossing a wide empty space. */
export function reached(caption: Caption, parts: PageBox[], labels: Piece[]): PageBox[] {
  const distance = (part: PageBox): number => -heightInCommon(part, caption);
  const found: PageBox[] = [];
  let furthest = 0;
  for (const part of [...parts, ...labels.filter((label) => widthInCommon(label, caption) > 0)].sort(
    (one, other) => distance(one) - distance(other),
  )) {
    if (distance(part) > furthest + FURTHEST_CAPTION) break;
    furthest = Math.max(furthest, distance(part) + heightOf(part));
    if (parts.includes(part)) found.push(part);
  }
  return found;
}

/** In a scan only the text is known, so a figure is all the room that the text leaves. */
export function scannedPart(room: PageBox, text: PageBox): PageBox {
  const { left, right } = grown(text, 10);
  return {
    left: Math.max(room.left, left),
    top: room.top + 3,
    right: Math.min(room.right, right),
    bottom: room.bottom - 3,
  };
}

/** Grows a box over the labels around it, and those between it and its caption. */
export function withLabels(
  drawn: PageBox,
  labels: Piece[],
  caption: Caption | undefined,
  bodySize: number,
): PageBox {
  const between = caption && {
    ...drawn,
    top: Math.min(drawn.top, caption.bottom),
    bottom: Math.max(drawn.bottom, caption.top),
  };
  let box = boxAround([drawn, ...labels.filter((label) => between && holdsMiddle(between, label))]);
  // Large type may be a heading. The name of an axis stands off, past its numbers.
  const reachOf = (label: Piece): number =>
    label.isTurned
      ? 2.5
      : label.size > 1.15 * bodySize
        ? 0.7
        : widthInCommon(label, drawn) >= widthOf(label)
          ? 2
          : 1.3;
  for (let round = 0; round < 3; round++) {
    const isLabel = (label: Piece): boolean =>
      isNear(box, label, reachOf(label) * label.size) &&
      (label.isTurned ||
        !isRunningText(label) ||
        holdsMiddle(box, label) ||
        (caption !== undefined && round === 0)) &&
      !(caption && label.top > caption.top === caption.top > drawn.top && widthInCommon(label, caption) > 0);
    box = boxAround([box, ...labels.filter(isLabel)]);
  }
  return box;
}

/** The caption just over or under a box, unless it is nearer to a rival. */
export function nearestCaption(
  box: PageBox,
  captions: Caption[],
  rivals: (PageBox & { caption?: Caption })[],
): Caption | undefined {
  const distance = (one: PageBox, caption: Caption): number =>
    widthInCommon(one, caption) > 0 ? -heightInCommon(one, caption) : Infinity;
  return captions
    .filter((caption) => distance(box, caption) < 30)
    .filter((caption) =>
      rivals.every(
        (rival) =>
          rival.caption !== caption && (rival.caption || distance(rival, caption) >= distance(box, caption)),
      ),
    )
    .sort((one, other) => distance(box, one) - distance(box, other))[0];
}
