// What the network is shown of a screenshot. No channel changes when the hues turn or light and dark swap.
import sharp from "sharp";
import { VIEWPORT } from "./boxes";

export const SCREEN = { width: VIEWPORT.width / 2, height: VIEWPORT.height / 2 } as const;

/** Blocks are wider than tall, so that lines of text stay apart. */
const BLOCK = { width: 4, height: 2 } as const;
const WIDTH = SCREEN.width / BLOCK.width;
const PLANE = WIDTH * (SCREEN.height / BLOCK.height);

/** Edges along a row, edges down a column, strength of colour, and distance from the page's own lightness. */
export const PIXEL_SHAPE = [4, SCREEN.height / BLOCK.height, WIDTH] as const;

/** The commonest lightness, doubled as in `channelsOf`. */
function paperOf(rgb: Uint8Array): number {
  const counts = new Uint32Array(511);
  for (let at = 0; at < rgb.length; at += 3 * 7) {
    const red = rgb[at] as number;
    const green = rgb[at + 1] as number;
    const blue = rgb[at + 2] as number;
    (counts[Math.max(red, green, blue) + Math.min(red, green, blue)] as number)++;
  }
  return counts.indexOf(Math.max(...counts));
}

/** `rgb` holds one screen of `SCREEN`'s size. */
export function channelsOf(rgb: Uint8Array): Uint8Array {
  const paper = paperOf(rgb);
  const [{ width, height }, { width: wide, height: tall }] = [SCREEN, BLOCK];
  const channels = new Uint8Array(4 * PLANE);
  // Twice the lightness of the last pixel seen in each column, and in each of the block's rows.
  const [above, before] = [new Int16Array(width), new Int16Array(tall)];
  for (let block = 0, top = 0; top < height; top += tall) {
    for (let left = 0; left < width; left += wide, block++) {
      let across = 0;
      let down = 0;
      let colour = 0;
      let ink = 0;
      for (let row = 0; row < tall; row++) {
        let last = before[row] as number;
        for (let x = left, at = 3 * ((top + row) * width + x); x < left + wide; x++, at += 3) {
          const red = rgb[at] as number;
          const green = rgb[at + 1] as number;
          const blue = rgb[at + 2] as number;
          const high = Math.max(red, green, blue);
          const low = Math.min(red, green, blue);
          const here = high + low;
          if (x > 0) across += Math.abs(here - last);
          if (top + row > 0) down += Math.abs(here - (above[x] as number));
          colour += high - low;
          ink += here - paper;
          above[x] = last = here;
        }
        before[row] = last;
      }
      // Each shift brings the sum over eight pixels into a byte.
      channels[block] = across >> 4;
      channels[PLANE + block] = down >> 4;
      channels[2 * PLANE + block] = colour >> 3;
      channels[3 * PLANE + block] = Math.abs(ink) >> 4;
    }
  }
  return channels;
}

export async function screenChannels(jpeg: Uint8Array): Promise<Uint8Array> {
  // Chromium tags its screenshots as sRGB, and converting that to sRGB would take longer than the rest.
  return channelsOf(
    await sharp(jpeg, { ignoreIcc: true })
      .resize({ ...SCREEN, fit: "fill" })
      .raw()
      .toBuffer(),
  );
}
