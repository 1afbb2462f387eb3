import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import sharp from "sharp";
import { once } from "../once";
import { CARD, toWebp } from "../resize";
import { BACKDROPS, type Random } from "./backdrops";
import { iconsByWords } from "./icons";

type Spot = { x: number; y: number; size: number };

/** The main icon's place, then those of its supporters. Each is also used mirrored. */
// biome-ignore format: one layout a line
const LAYOUTS: [Spot, Spot, Spot][] = [
  [{ x: 200, y: 150, size: 156 }, { x: 62, y: 228, size: 66 }, { x: 340, y: 70, size: 60 }],
  [{ x: 145, y: 150, size: 166 }, { x: 320, y: 90, size: 78 }, { x: 312, y: 218, size: 66 }],
  [{ x: 150, y: 138, size: 160 }, { x: 296, y: 212, size: 92 }, { x: 330, y: 76, size: 54 }],
  [{ x: 200, y: 134, size: 152 }, { x: 330, y: 230, size: 70 }, { x: 70, y: 230, size: 70 }],
  [{ x: 158, y: 164, size: 158 }, { x: 304, y: 84, size: 88 }, { x: 334, y: 222, size: 56 }],
];

const iconArt = once((): Record<string, { body: string }> => {
  const path = createRequire(import.meta.url).resolve("@iconify-json/fluent-emoji-flat/icons.json");
  return JSON.parse(readFileSync(path, "utf8")).icons;
});

function seeded(seed: string): Random {
  const bytes = createHash("shake256", { outputLength: 256 }).update(seed).digest();
  let at = 0;
  return (from, to) => from + ((to - from) * bytes.readUInt16BE((2 * at++) % bytes.length)) / 65536;
}

function pick<Item>(items: Item[], random: Random): Item {
  return items[Math.floor(random(0, items.length))] as Item;
}

/** An icon on a pale plate, so that it stands out whatever its colours are. */
function drawIcon(icon: string, { x, y, size }: Spot, tilt: number, corner: number, shadow: string): string {
  const side = size * 1.4;
  const plate = (drop: number, paint: string): string =>
    `<rect x="${-side / 2}" y="${drop - side / 2}" width="${side}" height="${side}" rx="${side * corner}" ${paint}/>`;
  // Gradients and clips are named per icon, and two icons may use one name.
  const art = (iconArt()[icon]?.body ?? "").replace(/id="|url\(#|href="#/g, `$&${icon}`);
  return `<g transform="translate(${x} ${y}) rotate(${tilt})">
    ${plate(size / 22, `fill="${shadow}" opacity=".3"`)}${plate(0, 'fill="#fffdf8"')}
    <g transform="scale(${size / 32}) translate(-16 -16)">${art}</g></g>`;
}

function compose(icons: string[], random: Random): string {
  const hue = random(0, 360);
  const drift = pick([-14, -8, 8, 14], random);
  const ink = (depth: number): string =>
    `hsl(${Math.round(hue + drift * depth + 360) % 360},${Math.round(78 - 6 * depth)}%,${Math.round(86 - 8 * depth)}%)`;
  const mirrored = random(0, 1) < 0.5;
  const spots = pick(LAYOUTS, random).map((spot) => ({
    ...spot,
    x: mirrored ? CARD.width - spot.x : spot.x,
  }));
  const corner = pick([0.5, 0.5, 0.26], random);
  const drawn = icons.map((icon, place) =>
    drawIcon(icon, spots[place] as Spot, place === 0 ? random(-5, 5) : random(-12, 12), corner, ink(6)),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}">
    <rect width="100%" height="100%" fill="${ink(0)}"/>
    ${pick(BACKDROPS, random)(ink, random, spots[0] as Spot)}${drawn.join("")}</svg>`;
}

export type Subject = {
  title: string;
  /** The page's opening or its snippet. */
  about: string;
  /** The page's address. It decides the colours, backdrop and layout, and which icons support the main one. */
  seed: string;
  /** The choice of `describePage`, once there is one. Without it the words decide. */
  icons?: string[];
};

/** A card-sized WebP, composed of icons that stand for the subject. */
export function illustrate({ title, about, seed, icons }: Subject): Promise<Uint8Array> {
  const [main, ...others] = icons?.length ? icons : iconsByWords(title, about);
  const shuffle = seeded(`${seed} icons`);
  const supporters = others
    .map((icon, place) => ({ icon, order: place + shuffle(0, 3) }))
    .sort((a, b) => a.order - b.order)
    .slice(0, 2)
    .map(({ icon }) => icon);
  return toWebp(sharp(Buffer.from(compose([main as string, ...supporters], seeded(seed)))).removeAlpha());
}
