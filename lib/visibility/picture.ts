// Cuts an uploaded screenshot into screens.
import sharp, { type Sharp } from "sharp";
import { VIEWPORT } from "./boxes";
import { channelsOf, SCREEN } from "./pixels";
import { imageOf, type Raster } from "./raster/raster";

export type ScreenshotProblem = "not-a-picture" | "picture-size" | "blank";

export class PictureError extends Error {
  constructor(readonly code: ScreenshotProblem) {
    super(`The picture cannot be judged: ${code}.`);
  }
}

const MAX_PIXELS = 120_000_000;
const MIN_SIDE = 100;
const MAX_SCREENS = 4;
/** Letters are measured in the picture's own pixels, up to twice as many across as a screen has. */
const MAX_RASTER_WIDTH = 2 * VIEWPORT.width;

/** `raster` is the top of the picture, and `screens` the network's channels for it. The size is the whole picture's. */
export type Screenshot = { raster: Raster; screens: Uint8Array[]; width: number; height: number };

function refuse(): never {
  throw new PictureError("not-a-picture");
}

async function rasterOf(image: Sharp, width: number, height: number): Promise<Raster> {
  const used = Math.min(height, Math.round((MAX_SCREENS * VIEWPORT.height * width) / VIEWPORT.width));
  const across = Math.min(width, MAX_RASTER_WIDTH);
  const size = { width: across, height: Math.max(1, Math.round((used * across) / width)) };
  const data = await image
    .extract({ left: 0, top: 0, width, height: used })
    .flatten({ background: "white" })
    .resize({ ...size, fit: "fill" })
    .toColourspace("srgb")
    .raw()
    .toBuffer()
    .catch(refuse);
  return { ...size, data, top: 0, scale: across / VIEWPORT.width };
}

/** A last screen that is half full or more is filled by mirroring, and a shorter one is left out. */
async function screensOf(raster: Raster): Promise<Uint8Array[]> {
  const { width, height } = raster;
  const scale = SCREEN.width / width;
  const count = Math.max(1, Math.round((height * scale) / SCREEN.height));
  const used = Math.min(height, Math.round((count * SCREEN.height) / scale));
  const rows = Math.min(count * SCREEN.height, Math.max(1, Math.round(used * scale)));
  const rgb = await imageOf(raster)
    .extract({ left: 0, top: 0, width, height: used })
    .resize(SCREEN.width, rows, { fit: "fill" })
    .extend({ bottom: count * SCREEN.height - rows, extendWith: "mirror" })
    .raw()
    .toBuffer();
  const size = rgb.length / count;
  return Array.from({ length: count }, (_, at) => channelsOf(rgb.subarray(at * size, (at + 1) * size)));
}

export async function readPicture(bytes: Uint8Array): Promise<Screenshot> {
  // Checked here because sharp would also open SVG, TIFF and more.
  if (!/^(?:89504e47|ffd8ff)/.test(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) refuse();
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: false });
  const { width, height } = (await image.metadata().catch(refuse)).autoOrient;
  if (width * height > MAX_PIXELS || Math.min(width, height) < MIN_SIDE)
    throw new PictureError("picture-size");
  const raster = await rasterOf(image, width, height);
  const screens = await screensOf(raster);
  const hasEdges = (channels: Uint8Array): boolean =>
    channels.subarray(0, channels.length / 2).some((edge) => edge > 1);
  if (!screens.some(hasEdges)) throw new PictureError("blank");
  return { raster, screens, width, height };
}
