import sharp from "sharp";
import { toWebp } from "../resize";
import type { Design } from "../types";
import { drawIllustration, drawLabelledFigure, type FigureToDraw } from "./draw";

/** A card-sized WebP. */
export async function illustrate(design: Design, figure?: FigureToDraw): Promise<Uint8Array> {
  // The library that draws SVG reads no WebP.
  const png = figure && {
    ...figure,
    bytes: await sharp(figure.bytes).png({ compressionLevel: 0 }).toBuffer(),
  };
  const svg = png ? drawLabelledFigure(design, png, "png") : drawIllustration(design);
  return toWebp(sharp(Buffer.from(svg)).removeAlpha());
}
