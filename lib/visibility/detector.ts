// Finds the five components in a picture of a page. Like every model, it runs only in a child process.
import { Tensor } from "onnxruntime-node";
import sharp from "sharp";
import { openSession } from "@/lib/inference/onnx";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { COMPONENT_KINDS, type Component, type ComponentKind, VIEWPORT } from "./boxes";
import { boxesOnMap } from "./detector-boxes";
import { SCREEN } from "./pixels";

export type Detection = Component & { confidence: number };

/** What lies further down is not looked at. */
const MOST_ROWS = 5 * SCREEN.height;
/** The network halves the picture's height five times. */
const STRIDE = 32;
const SMALLEST: Record<ComponentKind, [width: number, height: number]> = {
  heading: [28, 10],
  contents: [50, 24],
  text: [60, 12],
  figure: [60, 40],
  ad: [80, 36],
};
/** On the development part, F1 is near its best here for every kind. */
const SURE = 0.75;

const session = once(() => openSession(shippedPath("models/components/detector.onnx")));

/** The top of a picture at the network's scale, with its last row repeated to fill a stride. */
async function pixelsOf(picture: Uint8Array): Promise<{ pixels: Tensor; rows: number }> {
  const image = sharp(picture, { autoOrient: true, ignoreIcc: true });
  const { width, height } = (await image.metadata()).autoOrient;
  const used = Math.min(height, Math.ceil((MOST_ROWS * width) / SCREEN.width));
  const rows = Math.min(MOST_ROWS, Math.max(1, Math.round((used * SCREEN.width) / width)));
  const padded = Math.ceil(rows / STRIDE) * STRIDE;
  const rgb = await image
    .extract({ left: 0, top: 0, width, height: used })
    .flatten({ background: "white" })
    .resize(SCREEN.width, rows, { fit: "fill" })
    .extend({ bottom: padded - rows, extendWith: "copy" })
    .toColourspace("srgb")
    .raw()
    .toBuffer();
  return { pixels: new Tensor("uint8", rgb, [1, padded, SCREEN.width, 3]), rows };
}

/**
 * The components in a PNG, JPEG or WebP of a page, from top to bottom, as if the picture were 1,280 px wide.
 * The caller checks an untrusted picture's format and size. `least` is the lowest confidence that is wanted.
 */
export async function detectComponents(screen: Uint8Array, least = SURE): Promise<Detection[]> {
  const { pixels, rows } = await pixelsOf(screen);
  const shares = (await (await session()).run({ pixels })).shares?.data as Float32Array;
  const cells = shares.length / COMPONENT_KINDS.length;
  const bottom = (rows * VIEWPORT.width) / SCREEN.width;
  return COMPONENT_KINDS.flatMap((kind, at) => {
    const [narrowest, lowest] = SMALLEST[kind];
    return boxesOnMap(shares.subarray(at * cells, (at + 1) * cells))
      .map((box) => ({ kind, ...box, height: Math.min(box.height, bottom - box.y) }))
      .filter(
        ({ width, height, confidence }) => width >= narrowest && height >= lowest && confidence >= least,
      );
  }).sort((a, b) => a.y - b.y || a.x - b.x);
}
