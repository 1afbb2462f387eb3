// Tells what is drawn in a figure from the ground that it is drawn on.
import type { Area, Pixels } from "../resize";

/** In any channel. Less than this is the noise of compression. */
const LEAST_DIFFERENCE = 22;
/** With less of its edge in one colour, a picture has no ground of its own, and only white can part its panels. */
const EDGE_IN_GROUND = 0.85;

/** `marks` has 1 for each pixel that is not the ground. */
export type FigureInk = { marks: Uint8Array; width: number; ground: string };

function differs(data: Uint8Array, pixel: number, colour: ArrayLike<number>): boolean {
  const at = 3 * pixel;
  return (
    Math.abs((data[at] as number) - (colour[0] as number)) > LEAST_DIFFERENCE ||
    Math.abs((data[at + 1] as number) - (colour[1] as number)) > LEAST_DIFFERENCE ||
    Math.abs((data[at + 2] as number) - (colour[2] as number)) > LEAST_DIFFERENCE
  );
}

/** The colour at the area's edge, or else white. */
function groundOf({ data, width }: Pixels, area: Area): number[] {
  const edge: number[] = [];
  // Also a little way in, or a thin frame would be taken for the ground.
  for (const inset of [0, 4]) {
    const first = (area.top + inset) * width + area.left + inset;
    const [across, down] = [area.width - 1 - 2 * inset, area.height - 1 - 2 * inset];
    for (let x = 0; x <= across; x += 8) edge.push(first + x, first + down * width + x);
    for (let y = 0; y <= down; y += 8) edge.push(first + y * width, first + y * width + across);
  }
  const median = [0, 1, 2].map(
    (channel) =>
      Uint8Array.from(edge, (pixel) => data[3 * pixel + channel] as number).sort()[
        edge.length >> 1
      ] as number,
  );
  const alike = edge.filter((pixel) => !differs(data, pixel, median));
  return alike.length >= EDGE_IN_GROUND * edge.length ? median : [255, 255, 255];
}

export function inkOf(pixels: Pixels, area: Area): FigureInk {
  const ground = groundOf(pixels, area);
  const marks = new Uint8Array(pixels.width * pixels.height);
  for (let pixel = 0; pixel < marks.length; pixel++)
    if (differs(pixels.data, pixel, ground)) marks[pixel] = 1;
  return { marks, width: pixels.width, ground: `rgb(${ground.join()})` };
}

/** How much ink each column and each row of an area has. */
export function inkProfile(
  { marks, width }: FigureInk,
  area: Area,
): { columns: Uint16Array; rows: Uint16Array } {
  const [columns, rows] = [new Uint16Array(area.width), new Uint16Array(area.height)];
  for (let y = 0; y < area.height; y++) {
    const start = (area.top + y) * width + area.left;
    let inRow = 0;
    for (let x = 0; x < area.width; x++) {
      const mark = marks[start + x] as number;
      columns[x] = (columns[x] as number) + mark;
      inRow += mark;
    }
    rows[y] = inRow;
  }
  return { columns, rows };
}
