// The colours and ornament that make one card of a list unlike the others. None is meant to depict anything.

/** Words are in `ink` and `second` on `ground`. The pattern is in `ground`, `second` and `bright` on `field`. */
export type Palette = Record<"ground" | "ink" | "second" | "field" | "bright", string>;

/** Deep and pale take turns, and neighbours are far apart in hue. */
// biome-ignore format: one palette a line
export const PALETTES: Palette[] = [
  { ground: "#0e4f4c", ink: "#ffffff", second: "#aee6d8", field: "#1f8478", bright: "#f6c65b" },
  { ground: "#fbe7a1", ink: "#352705", second: "#63490a", field: "#f0b429", bright: "#fffaf0" },
  { ground: "#8a2a2b", ink: "#ffffff", second: "#ffd5c7", field: "#c9503c", bright: "#f7b267" },
  { ground: "#d3e7fa", ink: "#0f2a4a", second: "#234d80", field: "#7fb2e6", bright: "#ffffff" },
  { ground: "#472a6b", ink: "#ffffff", second: "#dfcdfa", field: "#7a54b0", bright: "#f59eb5" },
  { ground: "#d7edbd", ink: "#1b3311", second: "#33571f", field: "#8dc063", bright: "#fcfdf0" },
  { ground: "#16305e", ink: "#ffffff", second: "#bfd7ff", field: "#3466bd", bright: "#ff9f7a" },
  { ground: "#fbd5dc", ink: "#4a1226", second: "#7d2545", field: "#ec8aa5", bright: "#fff8f3" },
  { ground: "#2a2c30", ink: "#ffffff", second: "#f3d98b", field: "#5c6169", bright: "#f4f1e8" },
  { ground: "#ffd2a8", ink: "#431a04", second: "#72300a", field: "#ee7f35", bright: "#fff6e8" },
  { ground: "#3d5417", ink: "#ffffff", second: "#e0eeae", field: "#7f9630", bright: "#fbe9b7" },
  { ground: "#f4f0e6", ink: "#1f2a2c", second: "#0f5a63", field: "#45b5bd", bright: "#f9d776" },
];

/** Each fills a square from -1 to 1. `a` and `b` are colours, and `at` counts the squares. */
type Tile = (a: string, b: string, at: number) => string;

const shape = (outline: string, fill: string, quarterTurns = 0): string =>
  `<path d="${outline}" fill="${fill}" transform="rotate(${90 * quarterTurns})"/>`;
const disc = (radius: number, fill: string): string => `<circle r="${radius}" fill="${fill}"/>`;
const quarter = (radius: number): string => `M-1 1v${-radius}a${radius} ${radius} 0 0 1 ${radius} ${radius}z`;
const HALF = "M-1 0a1 1 0 0 0 2 0z";

/** As many as have no factor in common with the palettes' number, so that pairs are slow to repeat. */
export const TILES: Tile[] = [
  (a, _, at) => shape(quarter(2), a, at),
  (a, b) => disc(0.86, a) + disc(0.4, b),
  (a, _, at) => shape("M-1-1L1 1H-1z", a, at % 2),
  (a, b) => shape(HALF, a) + shape("M-1-1a1 1 0 0 0 2 0z", b),
  (a, b) => shape("M0-1L1 0L0 1L-1 0z", a) + shape("M0-.4L.4 0L0 .4L-.4 0z", b),
  (a, _, at) => shape("M-1 1Q-1-1 1-1Q1 1-1 1z", a, at),
  (a, _, at) => shape("M-1-1h2v.4h-2zM-1-.2h2v.4h-2zM-1 .6h2v.4h-2z", a, at),
  (a, b, at) => shape(quarter(2), a, 3 * at) + shape(quarter(1), b, 3 * at),
  (a) => shape("M0-1Q0 0 1 0Q0 0 0 1Q0 0-1 0Q0 0 0-1z", a),
  (a) => shape("M-1-1h1v1h-1zM0 0h1v1h-1z", a),
  (a, _, at) => shape("M-1-1a1 1 0 0 0 2 0zM-1 1a1 1 0 0 1 2 0z", a, at),
];

export const LOOKS = PALETTES.length * TILES.length;
