import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import sharp from "sharp";
import { once } from "@/lib/once";
import { CARD, toWebp } from "../resize";
import { BACKDROPS } from "./backdrops";
import { iconsByWords, readIconFile } from "./icons";
import { pick, type Random, seeded } from "./random";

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

/** Pale, middle and dark palettes. Dark yellows and greens look muddy, so dark hues start at teal. */
const TONES = [
  { firstHue: 20, saturation: 72, lightness: 85, step: -8 },
  { firstHue: 20, saturation: 58, lightness: 68, step: -6 },
  { firstHue: 165, saturation: 48, lightness: 28, step: 7 },
];

const iconArt = once((): Record<string, { body: string }> => {
  const path = createRequire(import.meta.url).resolve("@iconify-json/fluent-emoji-flat/icons.json");
  return JSON.parse(readFileSync(path, "utf8")).icons;
});

/** How far below the middle of its box an icon is drawn, as cars are. */
const iconDrops = once((): Record<string, number> => readIconFile("drops.json"));

type Plate = { corner: number; fill: string; shadow: string };

/** An icon on a pale plate, so that it stands out whatever its colours are. */
function drawIcon(icon: string, { x, y, size }: Spot, tilt: number, { corner, fill, shadow }: Plate): string {
  const side = size * 1.36;
  const plate = (drop: number, paint: string): string =>
    `<rect x="${-side / 2}" y="${drop - side / 2}" width="${side}" height="${side}" rx="${side * corner}" ${paint}/>`;
  // Gradients and clips are named per icon, and two icons may use one name.
  const art = (iconArt()[icon]?.body ?? "").replace(/id="|url\(#|href="#/g, `$&${icon}`);
  return `<g transform="translate(${x} ${y}) rotate(${tilt})">
    ${plate(size / 22, `fill="${shadow}" opacity=".3"`)}${plate(0, `fill="${fill}"`)}
    <g transform="scale(${size / 32}) translate(-16 ${-16 - (iconDrops()[icon] ?? 0)})">${art}</g></g>`;
}

function compose(icons: string[], random: Random): string {
  const tone = pick(TONES, random);
  const hue = random(tone.firstHue, 380);
  const drift = pick([-12, -7, 7, 12], random);
  const colour = (depth: number, saturation: number, lightness: number): string =>
    `hsl(${Math.round(hue + drift * depth + 360) % 360},${saturation}%,${Math.round(lightness)}%)`;
  const ink = (depth: number): string => colour(depth, tone.saturation, tone.lightness + tone.step * depth);
  const plate = {
    corner: pick([0.5, 0.5, 0.26], random),
    fill: colour(0, 90, 96),
    shadow: colour(3, 50, 25),
  };
  const mirrored = random(0, 1) < 0.5;
  const spots = pick(LAYOUTS, random).map((spot) => ({
    ...spot,
    x: mirrored ? CARD.width - spot.x : spot.x,
  }));
  // Drawn before the icons, so that it stays the same when a page gets better ones.
  const backdrop = pick(BACKDROPS, random)(ink, random, spots[0] as Spot);
  const drawn = icons.map((icon, place) =>
    drawIcon(icon, spots[place] as Spot, place === 0 ? random(-5, 5) : random(-12, 12), plate),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}">
    <rect width="100%" height="100%" fill="${ink(0)}"/>
    ${backdrop}${drawn.join("")}</svg>`;
}

export type Subject = {
  title: string;
  /** The page's opening or its snippet. */
  about: string;
  /** The page's address. It decides the colours, the backdrop and the layout. */
  seed: string;
  /** The choice of `describePage`, once there is one. Without it the words decide. */
  icons?: string[];
};

/** A card-sized WebP, composed of icons that stand for the subject. */
export function illustrate({ title, about, seed, icons }: Subject): Promise<Uint8Array> {
  const shown = (icons?.length ? icons : iconsByWords(title, about, seed)).slice(0, 3);
  return toWebp(sharp(Buffer.from(compose(shown, seeded(seed)))).removeAlpha());
}
