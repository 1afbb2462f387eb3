import sharp, { type Sharp } from "sharp";

export const CARD = { width: 400, height: 300 };

const MOST_PIXELS = 40_000_000;
const MOST_SVG_BYTES = 1_000_000;
const SMALLEST_SIDE = 64;
const MARGIN = 10;
const WHITE = "#ffffff";

type Raw = { width: number; height: number; channels: 1 | 2 | 3 | 4 };

export function toWebp(picture: Sharp): Promise<Uint8Array> {
  return picture.webp({ quality: 80, effort: 0 }).toBuffer();
}

/** Of a sample of pixels: the share in the commonest shade, and the share that equal their left neighbour. */
function flatness(pixels: Uint8Array, channels: number): { ground: number; even: number } {
  const shades = new Uint32Array(4096);
  let samples = 0;
  let even = 0;
  for (let at = channels; at < pixels.length; at += 5 * channels, samples++) {
    let shade = 0;
    let step = 0;
    for (let channel = at; channel < at + 3; channel++) {
      shade = (shade << 4) | ((pixels[channel] as number) >> 4);
      step += Math.abs((pixels[channel] as number) - (pixels[channel - channels] as number));
    }
    shades[shade] = (shades[shade] as number) + 1;
    if (step === 0) even++;
  }
  return { ground: Math.max(...shades) / samples, even: even / samples };
}

function whole(pixels: Uint8Array, raw: Raw): Sharp {
  return sharp(pixels, { raw })
    .resize(CARD.width - 2 * MARGIN, CARD.height - 2 * MARGIN, { fit: "contain", background: WHITE })
    .extend({ top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN, background: WHITE });
}

async function fitToCard(bytes: Uint8Array): Promise<Uint8Array | null> {
  const source = sharp(bytes, { limitInputPixels: MOST_PIXELS, autoOrient: true }).timeout({ seconds: 5 });
  const { width, height, format } = await source.metadata();
  const isDrawing = format === "svg";
  if (Math.min(width, height) < SMALLEST_SIDE || (isDrawing && bytes.length > MOST_SVG_BYTES)) return null;

  const stretch = width / height / (CARD.width / CARD.height);
  const croppable = stretch > 0.6 && stretch < 1.6;
  const { data, info } = await source
    .resize({ ...CARD, fit: croppable ? "outside" : "inside" })
    .flatten({ background: WHITE })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { ground, even } = flatness(data, info.channels);
  if (ground > 0.995) return null;

  const raw = { width: info.width, height: info.height, channels: info.channels };
  const isPhoto = !isDrawing && ground < 0.25 && even < 0.35;
  const position = stretch < 1 ? sharp.strategy.attention : "centre";
  return toWebp(isPhoto && croppable ? sharp(data, { raw }).resize({ ...CARD, position }) : whole(data, raw));
}

/** A card-sized WebP. Null for what is not a picture, or is blank, tiny or over 40 megapixels. */
export function resizePicture(bytes: Uint8Array): Promise<Uint8Array | null> {
  return fitToCard(bytes).catch(() => null);
}
