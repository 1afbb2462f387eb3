// What stands for a picture that was not fetched. docs/fetching.md says how little that moves a score.
import type { PictureSlot } from "./boxes";

/** One transparent pixel, on a canvas whose size is in bytes 6 to 9. */
const GIF = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";

/** A picture of the slot's size: grey where it may be seen, and elsewhere a GIF, which costs the browser far less. */
export function placeholder({ width, height, isNeeded }: PictureSlot): { type: string; body: Buffer } {
  if (isNeeded) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#8888884d"/></svg>`;
    return { type: "image/svg+xml", body: Buffer.from(svg) };
  }
  const body = Buffer.from(GIF, "base64");
  for (const [at, side] of [width, height].entries())
    body.writeUInt16LE(Math.min(Math.ceil(side), 10_000), 6 + 2 * at);
  return { type: "image/gif", body };
}
