import sharp, { type Sharp } from "sharp";
import type { Box } from "../boxes";

/** The red, green and blue pixels of a page from `top` down, with `scale` of them to each of the page's own. */
export type Raster = {
  data: Uint8Array;
  width: number;
  height: number;
  top: number;
  scale: number;
};

export const imageOf = ({ data, width, height }: Raster): Sharp =>
  sharp(data, { raw: { width, height, channels: 3 } });

/** From 0 to 255, of the pixel that starts at this byte. */
export const lightnessAt = (data: Uint8Array, at: number): number =>
  (2 * (data[at] as number) + 5 * (data[at + 1] as number) + (data[at + 2] as number)) >> 3;

/** The raster's pixels under a box of the page. `isWhole` unless its upper or lower edge cuts the box. */
export function windowOf(
  { width, height, top, scale }: Raster,
  box: Box,
): { left: number; top: number; right: number; bottom: number; isWhole: boolean } {
  const [upper, lower] = [Math.round((box.y - top) * scale), Math.round((box.y + box.height - top) * scale)];
  return {
    left: Math.max(0, Math.round(box.x * scale)),
    top: Math.max(0, upper),
    right: Math.min(width, Math.round((box.x + box.width) * scale)),
    bottom: Math.min(height, lower),
    isWhole: upper >= 0 && lower <= height,
  };
}
