// The cells that a screen is cut into. The masks, the network's map and the heat map share them.
import { type Box, COMPONENT_KINDS, type Component, VIEWPORT } from "./boxes";

export const CELL = 32;
export const COLUMNS = VIEWPORT.width / CELL;
export const ROWS = VIEWPORT.height / CELL;
export const CELLS = COLUMNS * ROWS;

/** One number for each cell of each screen, row by row. */
export type Grid = Float32Array;

export const total = (grid: Grid): number => grid.reduce((sum, value) => sum + value, 0);

/** How much of each cell lies under `boxes`, on the screens that start at `tops`. */
export function coverage(boxes: Box[], tops: number[]): Grid {
  const grid = new Float32Array(tops.length * CELLS);
  for (const [screen, top] of tops.entries()) {
    for (const { x, y, width, height } of boxes) {
      const [left, right] = [Math.max(0, x / CELL), Math.min(COLUMNS, (x + width) / CELL)];
      const [upper, lower] = [Math.max(0, (y - top) / CELL), Math.min(ROWS, (y + height - top) / CELL)];
      for (let row = Math.floor(upper); row < lower; row++) {
        const tall = Math.min(lower, row + 1) - Math.max(upper, row);
        for (let column = Math.floor(left); column < right; column++) {
          const at = screen * CELLS + row * COLUMNS + column;
          const wide = Math.min(right, column + 1) - Math.max(left, column);
          grid[at] = Math.min(1, (grid[at] ?? 0) + tall * wide);
        }
      }
    }
  }
  return grid;
}

/** One grid for each kind of component, in the order of `COMPONENT_KINDS`. */
export const masksOf = (components: Component[], tops: number[]): Grid[] =>
  COMPONENT_KINDS.map((kind) =>
    coverage(
      components.filter((component) => component.kind === kind),
      tops,
    ),
  );

const PATCH = 5;

/** The few patches of the page where `grid` leans furthest the way of `sign`. */
export function strongestPatches(grid: Grid, tops: number[], sign: number): Box[] {
  const size = PATCH * CELL;
  const patches = new Map<number, { box: Box; strength: number }>();
  for (const [at, value] of grid.entries()) {
    const x = Math.floor((at % COLUMNS) / PATCH) * size;
    const y = Math.floor((at % CELLS) / COLUMNS / PATCH) * size + (tops[Math.floor(at / CELLS)] ?? 0);
    const key = y * VIEWPORT.width + x;
    const patch = patches.get(key) ?? { box: { x, y, width: size, height: size }, strength: 0 };
    patch.strength += value * sign;
    patches.set(key, patch);
  }
  const ranked = [...patches.values()].sort((a, b) => b.strength - a.strength).slice(0, 8);
  return ranked.filter(({ strength }) => strength >= (ranked[0]?.strength ?? 0) / 2).map(({ box }) => box);
}
