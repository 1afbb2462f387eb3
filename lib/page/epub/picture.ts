// The pictures in a zip, be it a book or a Word file. A drawing inside a chapter has the chapter's path and `#N`.
import { unescape as unescaped } from "node:querystring";
import { encodeXML } from "entities";
import sharp from "sharp";
import { LIMITS } from "../limits";
import { type Element, findAll, isElement, type Node } from "../tree";
import { type BookFiles, bookFilesOf, hasScheme, placeIn } from "./files";
import { parseXhtml } from "./xhtml";

/** Twice the reader's column, for sharp screens. */
const SHOWN = { width: 1400, height: 8000 };
const SVG_DPI = 72;
const PIXELS_IN: Record<string, number> = { pt: 4 / 3, pc: 16, in: 96, cm: 37.8, mm: 3.78, em: 18, ex: 9 };
const DRAWN_IMAGE = /(<(?:svg:)?image\s[^<>]*?href\s*=\s*["'])([^"'<>]*)/g;
/** libvips reads other formats too, some of them with little care. */
const FORMATS = ["jpeg", "png", "gif", "webp", "heif", "tiff", "svg"];

export type PictureSize = { width: number; height: number };

export const drawingsIn = (document: Element): Element[] => findAll(document, ({ tag }) => tag === "svg");

const svgStartOf = (bytes: Buffer): string | undefined =>
  /^[\s\ufeff]*</.test(bytes.toString("utf8", 0, 100))
    ? /<(?:svg:)?svg[\s>][^<>]*/.exec(bytes.toString("utf8", 0, 20_000))?.[0]
    : undefined;

export function drawingSize({
  width,
  height,
  viewBox = "",
}: Record<string, string | undefined>): PictureSize {
  const [across, down] = [width, height].map((length = "") => {
    const [, number, unit = ""] = /^([\d.]+)([a-z]{2})?$/.exec(length.trim()) ?? [];
    return Number(number) * (PIXELS_IN[unit] ?? 1);
  });
  const [, , boxWidth, boxHeight] = viewBox
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const shape = boxWidth && boxHeight ? boxHeight / boxWidth : 0.5;
  const wide = across || (down ? down / shape : boxWidth) || 300;
  return { width: wide, height: down || wide * shape };
}

/** From the file's header alone. Null for what cannot be shown. */
export async function pictureSize(bytes: Buffer): Promise<PictureSize | null> {
  const start = svgStartOf(bytes);
  if (start) {
    const attributes = [...start.matchAll(/\s(width|height|viewBox)\s*=\s*["']([^"']*)/g)];
    return drawingSize(Object.fromEntries(attributes.map(([, name, value]) => [name, value])));
  }
  try {
    const { autoOrient, format } = await sharp(bytes, { limitInputPixels: LIMITS.picturePixels }).metadata();
    return FORMATS.includes(format) ? autoOrient : null;
  } catch {
    return null;
  }
}

function toXml(node: Node): string {
  if (!isElement(node)) return encodeXML(node);
  // Names with a prefix are an editor's own, and their namespaces are not declared here.
  if (!/^\w+$/.test(node.tag)) return "";
  const attributes = Object.entries(node.attributes)
    .filter(([name]) => /^(?!xmlns)[a-z][\w-]*$/i.test(name))
    .map(([name, value]) => ` ${name}="${encodeXML(value)}"`);
  const namespace = node.tag === "svg" ? ' xmlns="http://www.w3.org/2000/svg"' : "";
  return `<${node.tag}${namespace}${attributes.join("")}>${node.children.map(toXml).join("")}</${node.tag}>`;
}

/** A drawing is made into pixels with no way to load anything, so the pictures that it names are put into it. */
function selfContained(svg: Buffer, path: string, files: BookFiles): Buffer {
  let room = LIMITS.pictureBytes;
  const whole = svg.toString("latin1").replace(DRAWN_IMAGE, (named, start, reference) => {
    const bytes = hasScheme(reference) ? null : files.picture(placeIn(path, reference).path);
    room -= bytes?.length ?? 0;
    if (!bytes || room < 0) return named;
    const type = /\.(png|gif|webp)$/i.exec(reference)?.[1]?.toLowerCase() ?? "jpeg";
    return `${start}data:image/${svgStartOf(bytes) ? "svg+xml" : type};base64,${bytes.toString("base64")}`;
  });
  return Buffer.from(whole, "latin1");
}

function bytesAt(files: BookFiles, path: string, drawing: string | undefined): Buffer | null {
  if (drawing === undefined) return files.picture(path);
  const svg = drawingsIn(parseXhtml(files.text(path, true) ?? ""))[Number(drawing)];
  return svg ? Buffer.from(toXml(svg)) : null;
}

/** Always pixels, as a WebP. Null for a reference to nothing. Rejects for a picture that cannot be decoded. */
export async function zipPicture(body: Uint8Array, ref: string): Promise<Buffer | null> {
  const [encoded = "", drawing] = ref.split("#");
  const [files, path] = [bookFilesOf(body), unescaped(encoded)];
  const bytes = bytesAt(files, path, drawing);
  const size = bytes && (await pictureSize(bytes));
  if (!size) return null;
  const isDrawing = svgStartOf(bytes) !== undefined;
  const source = isDrawing ? selfContained(bytes, path, files) : bytes;
  const width = isDrawing ? Math.min(SHOWN.width, Math.ceil(2 * size.width)) : SHOWN.width;
  // A map may be drawn in units so small that its own size would be past the limit.
  const density = Math.max(1, SVG_DPI * Math.min(1, width / size.width));
  return sharp(source, { density, limitInputPixels: LIMITS.picturePixels, autoOrient: true, failOn: "error" })
    .timeout({ seconds: 10 })
    .resize({ ...SHOWN, width, fit: "inside", withoutEnlargement: !isDrawing })
    .webp({ quality: 80, effort: 1 })
    .toBuffer();
}
