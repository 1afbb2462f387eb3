// Inputs for the comparison with Horie et al., who tell page types from a screenshot. The shipped model uses none.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp, { type Sharp } from "sharp";
import type { Features } from "@/lib/page/page-features";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { launchTestBrowser } from "@/tests/support/browser";

const SIDE = 224;
const CELLS = 8;
const CELL = SIDE / CELLS;
const LEVELS = 8;

const kernel = (values: number[]): { width: number; height: number; kernel: number[] } => ({
  width: 3,
  height: 3,
  kernel: values,
});

export const PREPROCESSINGS: Record<string, (image: Sharp) => Sharp> = {
  none: (image) => image,
  "edges (Laplacian)": (image) => image.convolve(kernel([0, 1, 0, 1, -4, 1, 0, 1, 0])),
  "edges (Sobel)": (image) => image.convolve(kernel([-1, 0, 1, -2, 0, 2, -1, 0, 1])),
  smoothed: (image) => image.blur(2),
  equalised: (image) => image.clahe({ width: SIDE / 2, height: SIDE / 2, maxSlope: 0 }),
  "centre only": (image) => image.extract({ left: SIDE / 4, top: 0, width: SIDE / 2, height: SIDE }),
  "right side removed": (image) => image.extract({ left: 0, top: 0, width: (SIDE * 3) / 4, height: SIDE }),
};

/** The first screen of each saved page at the paper's size, kept in the temp folder between runs. */
export async function screenshotsOf(paths: string[]): Promise<Buffer[]> {
  const folder = join(tmpdir(), "legible-page-type-screens");
  const fileOf = (path: string): string => join(folder, `${basename(path)}.png`);
  mkdirSync(folder, { recursive: true });
  const browser = await launchTestBrowser();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    for (const path of paths.filter((wanted) => !existsSync(fileOf(wanted)))) {
      await page.goto(pathToFileURL(path).href, { timeout: 120_000 });
      const screen = sharp(await page.screenshot({ type: "jpeg", timeout: 120_000 }));
      writeFileSync(fileOf(path), await screen.resize(SIDE, SIDE, { fit: "fill" }).png().toBuffer());
    }
  } finally {
    await browser.close();
  }
  return paths.map((path) => readFileSync(fileOf(path)));
}

/** Lightness, colourfulness and edges in each cell of a grid, and histograms of the three over the whole screen. */
export async function pixelFeatures(
  screenshot: Buffer,
  preprocess: (image: Sharp) => Sharp,
): Promise<Features> {
  const rgb = await preprocess(sharp(screenshot))
    .resize(SIDE, SIDE, { fit: "fill" })
    .removeAlpha()
    .raw()
    .toBuffer();
  const cells = new Float64Array(3 * CELLS ** 2);
  const levels = new Float64Array(3 * LEVELS);
  let previous = 0;
  for (let at = 0; at < SIDE ** 2; at++) {
    const [red = 0, green = 0, blue = 0] = [rgb[3 * at], rgb[3 * at + 1], rgb[3 * at + 2]];
    const lightness = (red + green + blue) / 768;
    const colour = (Math.max(red, green, blue) - Math.min(red, green, blue)) / 256;
    const cell = Math.floor(at / SIDE / CELL) * CELLS + Math.floor((at % SIDE) / CELL);
    for (const [channel, value] of [lightness, colour, Math.abs(lightness - previous)].entries()) {
      (cells[3 * cell + channel] as number) += value;
      (levels[channel * LEVELS + Math.floor(Math.sqrt(value) * LEVELS)] as number)++;
    }
    previous = lightness;
  }
  return new Map([...cells, ...levels].map((sum, index) => [`pixels:${index}`, Math.sqrt(sum)]));
}

/** Centres each feature and scales it, so that a page's features have a length of about one. */
export function standardised(all: Features[]): Features[] {
  const scaled = all.map((): Features => new Map());
  for (const name of all[0]?.keys() ?? []) {
    const values = all.map((features) => features.get(name) ?? 0);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const spread =
      Math.hypot(...values.map((value) => value - mean)) * Math.sqrt((all[0]?.size ?? 1) / values.length);
    for (const [index, value] of values.entries()) scaled[index]?.set(name, (value - mean) / (spread || 1));
  }
  return scaled;
}
