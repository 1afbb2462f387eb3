// Cuts an uploaded screenshot into screens.
import sharp from "sharp";
import { channelsOf, SCREEN } from "./pixels";

export type ScreenshotProblem = "not-a-picture" | "picture-size" | "blank";

export class PictureError extends Error {
  constructor(readonly code: ScreenshotProblem) {
    super(`The picture cannot be judged: ${code}.`);
  }
}

const MAX_PIXELS = 120_000_000;
const MIN_SIDE = 100;
const MAX_SCREENS = 4;

/** `screens` hold the network's channels for the top of the picture. The size is the whole picture's. */
export type Screenshot = { screens: Uint8Array[]; width: number; height: number };

function refuse(): never {
  throw new PictureError("not-a-picture");
}

export async function readPicture(bytes: Uint8Array): Promise<Screenshot> {
  // Checked here because sharp would also open SVG, TIFF and more.
  if (!/^(?:89504e47|ffd8ff)/.test(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) refuse();
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: false });
  const { width, height } = (await image.metadata().catch(refuse)).autoOrient;
  if (width * height > MAX_PIXELS || Math.min(width, height) < MIN_SIDE)
    throw new PictureError("picture-size");

  const scale = SCREEN.width / width;
  const count = Math.min(MAX_SCREENS, Math.max(1, Math.round((height * scale) / SCREEN.height)));
  const used = Math.min(height, Math.round((count * SCREEN.height) / scale));
  const rows = Math.min(count * SCREEN.height, Math.max(1, Math.round(used * scale)));
  const rgb = await image
    .extract({ left: 0, top: 0, width, height: used })
    .flatten({ background: "white" })
    .resize(SCREEN.width, rows, { fit: "fill" })
    .extend({ bottom: count * SCREEN.height - rows, extendWith: "mirror" })
    .toColourspace("srgb")
    .raw()
    .toBuffer()
    .catch(refuse);
  const size = rgb.length / count;
  const screens = Array.from({ length: count }, (_, at) =>
    channelsOf(rgb.subarray(at * size, (at + 1) * size)),
  );
  const hasEdges = (channels: Uint8Array): boolean =>
    channels.subarray(0, channels.length / 2).some((edge) => edge > 1);
  if (!screens.some(hasEdges)) throw new PictureError("blank");
  return { screens, width, height };
}
