// What the network is shown of a screenshot. No channel changes when the hues turn or light and dark swap.
import sharp from "sharp";
import { VIEWPORT } from "./types";

export const SCREEN = { width: VIEWPORT.width / 2, height: VIEWPORT.height / 2 } as const;

/** Blocks are wider than tall, so that lines of text stay apart. */
const BLOCK = { width: 4, height: 2 } as const;
const WIDTH = SCREEN.width / BLOCK.width;
const PLANE = WIDTH * (SCREEN.height / BLOCK.height);

/** Edges along a row, edges down a column, strength of colour, and distance from the page's own lightness. */
export const PIXEL_SHAPE = [4, SCREEN.height / BLOCK.height, WIDTH] as const;

/** `rgb` holds one screen of `SCREEN`'s size. */
export function channelsOf(rgb: Uint8Array): Uint8Array {
  const { width, height } = SCREEN;
  const sums = new Uint16Array(4 * PLANE);
  const counts = new Uint32Array(511);
  const above = new Int16Array(width);
  for (let y = 0, at = 0; y < height; y++) {
    let left = 0;
    for (let x = 0; x < width; x++, at += 3) {
      const [red, green, blue] = [rgb[at] as number, rgb[at + 1] as number, rgb[at + 2] as number];
      const high = Math.max(red, green, blue);
      const low = Math.min(red, green, blue);
      const lightness = high + low;
      const block = (y >> 1) * WIDTH + (x >> 2);
      if (x > 0) (sums[block] as number) += Math.abs(lightness - left);
      if (y > 0) (sums[PLANE + block] as number) += Math.abs(lightness - (above[x] as number));
      (sums[2 * PLANE + block] as number) += 2 * (high - low);
      (sums[3 * PLANE + block] as number) += lightness;
      (counts[lightness] as number)++;
      left = above[x] = lightness;
    }
  }
  const paper = counts.indexOf(Math.max(...counts)) * BLOCK.width * BLOCK.height;
  const channels = new Uint8Array(sums.length);
  for (let at = 0; at < sums.length; at++) {
    channels[at] = Math.abs((sums[at] as number) - (at < 3 * PLANE ? 0 : paper)) >> 4;
  }
  return channels;
}

export async function screenChannels(jpeg: Uint8Array): Promise<Uint8Array> {
  return channelsOf(
    await sharp(jpeg)
      .resize({ ...SCREEN, fit: "fill" })
      .raw()
      .toBuffer(),
  );
}
