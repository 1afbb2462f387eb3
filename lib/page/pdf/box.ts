/** In points, from the top left corner of the page as it is read. */
export type PageBox = { left: number; top: number; right: number; bottom: number };

/** As in PDF: x becomes ax + cy + e, and y becomes bx + dy + f. */
export type Affine = [a: number, b: number, c: number, d: number, e: number, f: number];

export const widthOf = ({ left, right }: PageBox): number => right - left;
export const heightOf = ({ top, bottom }: PageBox): number => bottom - top;
export const boxArea = (box: PageBox): number => widthOf(box) * heightOf(box);
export const byTop = (one: PageBox, other: PageBox): number => one.top - other.top;
export const byLeft = (one: PageBox, other: PageBox): number => one.left - other.left;

/** How much of the page's width the two share. Negative for the gap between them. */
export function widthInCommon(one: PageBox, other: PageBox): number {
  return Math.min(one.right, other.right) - Math.max(one.left, other.left);
}

export function heightInCommon(one: PageBox, other: PageBox): number {
  return Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
}

export function isNear(one: PageBox, other: PageBox, distance: number): boolean {
  return widthInCommon(one, other) > -distance && heightInCommon(one, other) > -distance;
}

export function holdsMiddle(outer: PageBox, inner: PageBox): boolean {
  const [x, y] = [(inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function boxAround(boxes: PageBox[]): PageBox {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

export function clipped(box: PageBox, to: PageBox): PageBox {
  return {
    left: Math.max(box.left, to.left),
    top: Math.max(box.top, to.top),
    right: Math.min(box.right, to.right),
    bottom: Math.min(box.bottom, to.bottom),
  };
}

export function pointAt([a, b, c, d, e, f]: Affine, x: number, y: number): PageBox {
  const [left, top] = [a * x + c * y + e, b * x + d * y + f];
  return { left, top, right: left, bottom: top };
}

/** The box around a rectangle with these opposite corners, once it is transformed. */
export function boxAt([a, b, c, d, e, f]: Affine, x1: number, y1: number, x2: number, y2: number): PageBox {
  return {
    left: Math.min(a * x1, a * x2) + Math.min(c * y1, c * y2) + e,
    top: Math.min(b * x1, b * x2) + Math.min(d * y1, d * y2) + f,
    right: Math.max(a * x1, a * x2) + Math.max(c * y1, c * y2) + e,
    bottom: Math.max(b * x1, b * x2) + Math.max(d * y1, d * y2) + f,
  };
}

export function composed([a, b, c, d, e, f]: Affine, then: Affine): Affine {
  const [p, q, r, s, t, u] = then;
  return [a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e * p + f * r + t, e * q + f * s + u];
}

export function grown({ left, top, right, bottom }: PageBox, by: number): PageBox {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function isWithin(inner: PageBox, outer: PageBox): boolean {
  return (
    widthInCommon(inner, outer) >= widthOf(inner) - 2 && heightInCommon(inner, outer) >= heightOf(inner) - 2
  );
}
