// Cuts an uploaded screenshot into screens.
import sharp, { type Sharp } from "sharp";
import { VIEWPORT } from "./boxes";
import { channelsOf, SCREEN } from "./pixels";
import { linesOnRaster } from "./raster/lines";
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
/** Letters are measured in the picture's own pixels, up to this many to a px. */
const MAX_SCALE = 2;
/** A wider picture is from a screen with two pixels to a px. */
const WIDEST_WINDOW = 2000;
/** Its width is in px, and a whole number of cells. Its type is at least this large, in px, across a whole window. */
const PHONE = { width: 384, leastHeightOverWidth: 1.6, leastType: 30, fewestLines: 5 };

export type Screenshot = {
  /** The top of the picture, in the middle of a window, and the network's channels for it. */
  raster: Raster;
  screens: Uint8Array[];
  /** Of the whole picture, in its pixels. */
  width: number;
  height: number;
  /** The picture's width in that window, in px. */
  shown: number;
  /** How much larger its letters most likely were on their own screen. */
  zoom: number;
};

function refuse(): never {
  throw new PictureError("not-a-picture");
}

async function rasterOf(image: Sharp, width: number, height: number, shown: number): Promise<Raster> {
  const used = Math.min(height, Math.round((MAX_SCREENS * VIEWPORT.height * width) / shown));
  const across = Math.min(width, MAX_SCALE * shown);
  const rows = Math.max(1, Math.round((used * across) / width));
  const scale = across / shown;
  const side = Math.round((scale * (VIEWPORT.width - shown)) / 2);
  const data = await image
    .clone()
    .extract({ left: 0, top: 0, width, height: used })
    .flatten({ background: "white" })
    .resize(across, rows, { fit: "fill" })
    .extend({ left: side, right: side, extendWith: "copy" })
    .toColourspace("srgb")
    .raw()
    .toBuffer()
    .catch(refuse);
  return { data, width: across + 2 * side, height: rows, top: 0, scale };
}

/** The networks know only desktop pages, and would take a phone's lines for headings. */
function isFromPhone(raster: Raster): boolean {
  if (raster.height < PHONE.leastHeightOverWidth * raster.width) return false;
  const lines = linesOnRaster(raster, { ...VIEWPORT, x: 0, y: 0, height: raster.height / raster.scale });
  const large = lines.filter(({ size }) => size >= PHONE.leastType).length;
  return large >= PHONE.fewestLines && large > 0.7 * lines.length;
}

const zoomOf = (width: number): number => (width > WIDEST_WINDOW ? width / 2 : width) / VIEWPORT.width;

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
  const whole = await rasterOf(image, width, height, VIEWPORT.width);
  const [raster, shown, zoom] = isFromPhone(whole)
    ? [await rasterOf(image, width, height, PHONE.width), PHONE.width, 1]
    : [whole, VIEWPORT.width, zoomOf(width)];
  const screens = await screensOf(raster);
  const hasEdges = (channels: Uint8Array): boolean =>
    channels.subarray(0, channels.length / 2).some((edge) => edge > 1);
  if (!screens.some(hasEdges)) throw new PictureError("blank");
  return { raster, screens, width, height, shown, zoom };
}
