import type { PictureSlot } from "./boxes";

/** Stands for a picture that was not fetched: a grey SVG of its size. docs/fetching.md says how little that moves a score. */
export const placeholder = ({ width, height }: PictureSlot): Buffer =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#8888884d"/></svg>`,
  );
