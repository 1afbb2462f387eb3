// Where a page has bitmaps and drawings. Nothing is decoded or drawn.
import {
  type Affine,
  boxArea,
  boxAround,
  boxAt,
  clipped,
  composed,
  heightOf,
  type PageBox,
  pointAt,
  widthOf,
} from "./box";
import type { Pdf } from "./pdfium";

/** `straight` paths have only level and upright edges, as tables and frames do. `bytes` tell one bitmap from another. */
export type Graphic = PageBox & { kind: "bitmap" | "shape" | "straight"; bytes?: number };
/** `rules` are the edges of the straight paths. */
export type Graphics = { graphics: Graphic[]; rules: PageBox[] };

export const [PATH, BITMAP, SHADING, FORM] = [2, 3, 4, 5];
const [LINE_TO, CURVE_TO] = [0, 1];
const THICKEST_RULE = 2.5;
export const DEEPEST_FORM = 16;
const MOST_SEGMENTS = 500;
/** A plot may have a million dots. Its largest parts tell where it is. */
const MOST_KEPT = 3000;

export function graphicsOf(pdf: Pdf, page: number, toPage: Affine, bounds: PageBox): Graphics {
  const { api, out, float, int } = pdf;
  const graphics: Graphic[] = [];
  const rules: PageBox[] = [];

  function matrixOf(object: number, outer: Affine): Affine {
    api.FPDFPageObj_GetMatrix(object, out);
    return composed([float(0), float(1), float(2), float(3), float(4), float(5)], outer);
  }

  function pointOf(segment: number, matrix: Affine): PageBox {
    api.FPDFPathSegment_GetPoint(segment, out, out + 4);
    return pointAt(matrix, float(0), float(1));
  }

  function seenPart(object: number, box: PageBox, matrix: Affine): PageBox {
    const clip = Math.max(widthOf(box), heightOf(box)) > 20 && api.FPDFPageObj_GetClipPath(object);
    let seen = box;
    for (let path = 0; clip && path < Math.min(8, api.FPDFClipPath_CountPaths(clip)); path++) {
      const length = api.FPDFClipPath_CountPathSegments(clip, path);
      if (length < 1 || length > 50) continue;
      const corners = Array.from({ length }, (_, at) =>
        pointOf(api.FPDFClipPath_GetPathSegment(clip, path, at), matrix),
      );
      seen = clipped(seen, boxAround(corners));
    }
    return seen;
  }

  function leavesInk(path: number): boolean {
    api.FPDFPath_GetDrawMode(path, out, out + 4);
    const [isFilled, isStroked] = [int(0), int(1)];
    const colourOf = isStroked && !isFilled ? api.FPDFPageObj_GetStrokeColor : api.FPDFPageObj_GetFillColor;
    if ((isStroked && isFilled) || !colourOf(path, out, out + 4, out + 8, out + 12)) return true;
    return int(3) > 0 && Math.min(int(0), int(1), int(2)) < 253;
  }

  /** Null for a path with a curve or a slope. */
  function edgesOf(path: number, outer: Affine): PageBox[] | null {
    const count = api.FPDFPath_CountSegments(path);
    if (count > MOST_SEGMENTS) return null;
    const matrix = matrixOf(path, outer);
    const edges: PageBox[] = [];
    let last: PageBox | undefined;
    for (let at = 0; at < count; at++) {
      const segment = api.FPDFPath_GetPathSegment(path, at);
      const type = api.FPDFPathSegment_GetType(segment);
      if (type === CURVE_TO) return null;
      const point = pointOf(segment, matrix);
      if (last && type === LINE_TO) edges.push(boxAround([last, point]));
      last = point;
    }
    return edges.every((edge) => Math.min(widthOf(edge), heightOf(edge)) < 0.5) ? edges : null;
  }

  function visit(object: number, matrix: Affine, within: PageBox, depth: number): void {
    const type = api.FPDFPageObj_GetType(object);
    if (![PATH, BITMAP, SHADING, FORM].includes(type) || (type === PATH && !leavesInk(object))) return;
    if (!api.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12)) return;
    const whole = boxAt(matrix, float(0), float(1), float(2), float(3));
    const box = seenPart(object, clipped(whole, within), matrix);
    if (!(widthOf(box) >= 0 && heightOf(box) >= 0)) return;
    if (type === FORM && depth < DEEPEST_FORM) {
      const inner = matrixOf(object, matrix);
      for (let at = 0, count = api.FPDFFormObj_CountObjects(object); at < count; at++)
        visit(api.FPDFFormObj_GetObject(object, at), inner, box, depth + 1);
      return;
    }
    const [short, long] = [Math.min(widthOf(box), heightOf(box)), Math.max(widthOf(box), heightOf(box))];
    const isRule = short <= THICKEST_RULE && (long > 2 * short || short < 1.5);
    const edges = isRule ? [box] : type === PATH ? edgesOf(object, matrix) : null;
    for (const edge of edges ?? []) if (Math.max(widthOf(edge), heightOf(edge)) > 4) rules.push(edge);
    if (edges || type !== BITMAP) graphics.push({ ...box, kind: edges ? "straight" : "shape" });
    else graphics.push({ ...box, kind: "bitmap", bytes: api.FPDFImageObj_GetImageDataRaw(object, 0, 0) });
  }

  for (let at = 0, count = api.FPDFPage_CountObjects(page); at < count; at++)
    visit(api.FPDFPage_GetObject(page, at), toPage, bounds, 0);
  return { graphics: largest(graphics), rules: largest(rules) };
}

function largest<Kind extends PageBox>(boxes: Kind[]): Kind[] {
  const reach = (box: PageBox): number => boxArea(box) + widthOf(box) + heightOf(box);
  return boxes.sort((one, other) => reach(other) - reach(one)).slice(0, MOST_KEPT);
}

export const isLevel = (rule: PageBox): boolean => widthOf(rule) > heightOf(rule);
