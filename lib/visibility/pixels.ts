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

/** Twice the lightness of each pixel, and its chroma. */
function separate(rgb: Uint8Array): { lightness: Int16Array; chroma: Uint8Array } {
  const lightness = new Int16Array(rgb.length / 3);
  const chroma = new Uint8Array(lightness.length);
  for (let at = 0; at < lightness.length; at++) {
    const red = rgb[3 * at] as number;
    const green = rgb[3 * at + 1] as number;
    const blue = rgb[3 * at + 2] as number;
    const high = Math.max(red, green, blue);
    const low = Math.min(red, green, blue);
    lightness[at] = high + low;
    chroma[at] = high - low;
  }
  return { lightness, chroma };
}

function commonest(lightness: Int16Array): number {
  const counts = new Uint32Array(511);
  for (let at = 0; at < lightness.length; at += 7) (counts[lightness[at] as number] as number)++;
  return counts.indexOf(Math.max(...counts));
}

/** `rgb` holds one screen of `SCREEN`'s size. */
export function channelsOf(rgb: Uint8Array): Uint8Array {
  const { lightness, chroma } = separate(rgb);
  const paper = commonest(lightness);
  const { width } = SCREEN;
  const channels = new Uint8Array(4 * PLANE);
  for (let block = 0; block < PLANE; block++) {
    const top = Math.floor(block / WIDTH) * BLOCK.height;
    const left = (block % WIDTH) * BLOCK.width;
    let across = 0;
    let down = 0;
    let colour = 0;
    let ink = 0;
    for (let y = top; y < top + BLOCK.height; y++) {
      for (let x = left, at = y * width + x; x < left + BLOCK.width; x++, at++) {
        const here = lightness[at] as number;
        if (x > 0) across += Math.abs(here - (lightness[at - 1] as number));
        if (y > 0) down += Math.abs(here - (lightness[at - width] as number));
        colour += chroma[at] as number;
        ink += here - paper;
      }
    }
    // Each shift brings the sum over eight pixels into a byte.
    channels[block] = across >> 4;
    channels[PLANE + block] = down >> 4;
    channels[2 * PLANE + block] = colour >> 3;
    channels[3 * PLANE + block] = Math.abs(ink) >> 4;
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
