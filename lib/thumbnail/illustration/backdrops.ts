import type { Random } from "./random";

/** `ink(n)` is a colour from the picture's palette: 0 is the ground and 3 the farthest from it. */
type Backdrop = (ink: (depth: number) => string, random: Random, focus: { x: number; y: number }) => string;

const repeat = (times: number, draw: (index: number) => string): string =>
  Array.from({ length: times }, (_, index) => draw(index)).join("");

const hills: Backdrop = (ink, random) =>
  repeat(3, (index) => {
    const y = (): number => 165 + 42 * index + random(-28, 28);
    return `<path d="M0 ${y()}C130 ${y() - 45} 260 ${y() + 40} 400 ${y()}V300H0Z" fill="${ink(index + 1)}"/>`;
  });

const rays: Backdrop = (ink, random, { x, y }) => {
  const count = Math.floor(random(9, 15));
  const turn = random(0, 40);
  return repeat(
    count,
    (index) =>
      `<path d="M0 0L520 ${-800 / count}V${800 / count}Z" fill="${ink(1.6)}" transform="translate(${x} ${y}) rotate(${turn + (360 * index) / count})"/>`,
  );
};

const rings: Backdrop = (ink, random, { x, y }) => {
  const gap = random(36, 54);
  return repeat(
    5,
    (index) => `<circle cx="${x}" cy="${y}" r="${105 + gap * (5 - index)}" fill="${ink(3 - 0.6 * index)}"/>`,
  );
};

const dots: Backdrop = (ink, random) => {
  const radius = random(4, 9);
  return repeat(63, (index) => {
    const row = Math.floor(index / 9);
    return `<circle cx="${(index % 9) * 50 + (row % 2) * 25}" cy="${row * 46 + 12}" r="${radius}" fill="${ink(2.2)}"/>`;
  });
};

const bands: Backdrop = (ink, random) =>
  `<g transform="rotate(${random(-50, 50)} 200 150)">${repeat(
    4,
    (index) =>
      `<rect x="-100" y="${20 + 85 * index}" width="600" height="400" fill="${ink(0.8 + 0.7 * index)}"/>`,
  )}</g>`;

const bubbles: Backdrop = (ink, random) =>
  repeat(
    4,
    (index) =>
      `<circle cx="${(index % 2) * 400 + random(-40, 40)}" cy="${(index >> 1) * 300 + random(-40, 40)}" r="${random(70, 165)}" fill="${ink(random(1.2, 3))}" opacity=".8"/>`,
  );

const squaredPaper: Backdrop = (ink, random) => {
  const gap = random(28, 44);
  const lines = repeat(15, (index) => `M${gap * (index + 0.5)} 0V300M0 ${gap * (index + 0.5)}H400`);
  return `<path d="${lines}" stroke="${ink(2.2)}" stroke-width="2"/>`;
};

const peaks: Backdrop = (ink, random) =>
  repeat(3, (index) => {
    const ridge = repeat(6, (at) => `L${at * 80} ${125 + 55 * index + (at % 2) * 38 + random(-18, 18)}`);
    return `<path d="M0 300${ridge}V300Z" fill="${ink(index + 1)}"/>`;
  });

export const BACKDROPS = [hills, rays, rings, dots, bands, bubbles, squaredPaper, peaks];
