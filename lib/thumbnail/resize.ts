import sharp, { type Sharp } from "sharp";
import { CARD } from "./types";

const MOST_PIXELS = 40_000_000;
const MOST_SVG_BYTES = 1_000_000;
const SMALLEST_SIDE = 64;
/** Enough for one panel of four to fill the card. */
const WORKING_SIDE = 720;
export const CARD_MARGIN = 10;

/** Red, green and blue. */
export type Pixels = { data: Uint8Array; width: number; height: number };
export type Area = { left: number; top: number; width: number; height: number };

export function toWebp(picture: Sharp): Promise<Uint8Array> {
  return picture.webp({ quality: 80, effort: 0 }).toBuffer();
}

export const sharpOf = ({ data, width, height }: Pixels): Sharp =>
  sharp(data, { raw: { width, height, channels: 3 } });

/** Of a sample of pixels: the share in the commonest shade, and the share that equal their left neighbour. */
function flatness({ data, width }: Pixels, area: Area): { ground: number; even: number } {
  const shades = new Uint32Array(4096);
  let samples = 0;
  let even = 0;
  for (let y = area.top; y < area.top + area.height; y += 2) {
    for (let x = area.left + 1 + (y % 3); x < area.left + area.width; x += 3, samples++) {
      let shade = 0;
      let step = 0;
      for (let at = 3 * (y * width + x), end = at + 3; at < end; at++) {
        shade = (shade << 4) | ((data[at] as number) >> 4);
        step += Math.abs((data[at] as number) - (data[at - 3] as number));
      }
      shades[shade] = (shades[shade] as number) + 1;
      if (step === 0) even++;
    }
  }
  return { ground: Math.max(...shades) / samples, even: even / samples };
}

export const wholeOf = ({ width, height }: Pixels): Area => ({ left: 0, top: 0, width, height });

export function isPhoto(pixels: Pixels, area: Area): boolean {
  const { ground, even } = flatness(pixels, area);
  return ground < 0.25 && even < 0.35;
}

/** On white. Null for what is blank or tiny. Rejects what is not a picture, or is over 40 megapixels. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels | null> {
  const source = sharp(bytes, { limitInputPixels: MOST_PIXELS, autoOrient: true }).timeout({ seconds: 5 });
  const { width, height, format } = await source.metadata();
  const isDrawing = format === "svg";
  if (Math.min(width, height) < SMALLEST_SIDE || (isDrawing && bytes.length > MOST_SVG_BYTES)) return null;
  const { data, info } = await source
    .resize(WORKING_SIDE, WORKING_SIDE, { fit: "inside", withoutEnlargement: !isDrawing })
    .flatten({ background: "white" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixels = { data, width: info.width, height: info.height };
  return flatness(pixels, wholeOf(pixels)).ground <= 0.995 ? pixels : null;
}

/** A photo may lose its edges, if it is near enough to the card's shape. */
export function fillsCard(pixels: Pixels, area: Area): boolean {
  const stretch = area.width / area.height / (CARD.width / CARD.height);
  return stretch > 0.6 && stretch < 1.9 && isPhoto(pixels, area);
}

/** How much an area is enlarged when it is shown whole. */
export const scaleOnCard = ({ width, height }: Area): number =>
  Math.min((CARD.width - 2 * CARD_MARGIN) / width, (CARD.height - 2 * CARD_MARGIN) / height);

export function cropToCard(pixels: Pixels, area: Area): Sharp {
  const position = area.width / area.height < CARD.width / CARD.height ? sharp.strategy.attention : "centre";
  return sharpOf(pixels)
    .extract(area)
    .resize({ ...CARD, position });
}

export function wholeOnCard(pixels: Pixels, area: Area, background: string): Sharp {
  const margin = CARD_MARGIN;
  return sharpOf(pixels)
    .extract(area)
    .resize(CARD.width - 2 * margin, CARD.height - 2 * margin, { fit: "contain", background })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background });
}

async function fitToCard(bytes: Uint8Array): Promise<Uint8Array | null> {
  const pixels = await decodePicture(bytes);
  if (!pixels) return null;
  const area = wholeOf(pixels);
  return toWebp(fillsCard(pixels, area) ? cropToCard(pixels, area) : wholeOnCard(pixels, area, "white"));
}

/** A card-sized WebP. Null for what is not a picture, or is blank, tiny or over 40 megapixels. */
export function resizePicture(bytes: Uint8Array): Promise<Uint8Array | null> {
  return fitToCard(bytes).catch(() => null);
}
