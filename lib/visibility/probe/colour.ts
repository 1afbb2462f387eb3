// The colours that reach the screen. A canvas does the parsing and filtering, so every CSS syntax works.
import type { Colour } from "../measure/ink";
import { cached } from "../measure/statistics";
import type { PageItem } from "./scan";

const CLEAR: Colour = [0, 0, 0, 0];

let canvas: OffscreenCanvasRenderingContext2D | null = null;

function drawn(css: string, filter: string): Colour {
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return CLEAR;
  canvas.clearRect(0, 0, 1, 1);
  canvas.filter = filter;
  canvas.fillStyle = css;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

export const parseColour = cached((css: string): Colour => {
  if (!css.startsWith("rgb")) return drawn(css, "none");
  const [red = 0, green = 0, blue = 0, alpha = 1] = (css.match(/[\d.]+/g) ?? []).map(Number);
  return [red, green, blue, alpha];
});

const filtered = cached((filter: string) => cached((css: string) => drawn(css, filter)));

function over(top: Colour, under: Colour): Colour {
  if (top[3] === 1 || under[3] === 0) return top;
  const alpha = top[3] + under[3] * (1 - top[3]);
  const mix = (at: 0 | 1 | 2): number => (top[at] * top[3] + under[at] * (alpha - top[3])) / alpha;
  return [mix(0), mix(1), mix(2), alpha];
}

/** What an element paints behind its content. `isBusy` means a picture, a pattern or a strong gradient. */
type Backing = { colour: Colour; isBusy: boolean; isPicture: boolean };

export const backingOf = cached(({ style }: PageItem): Backing => {
  const colour = parseColour(style.backgroundColor);
  const image = style.backgroundImage;
  if (image === "none" || style.backgroundClip === "text") return { colour, isBusy: false, isPicture: false };
  if (image.includes("url(")) {
    // Icons, bullets and strips along one edge do not lie behind the text.
    const fills = style.backgroundRepeat.startsWith("repeat,") || style.backgroundRepeat === "repeat";
    const isPicture = (fills || /cover|100%/.test(style.backgroundSize)) && !image.includes('"data:,"');
    return { colour, isBusy: isPicture, isPicture };
  }
  const stops = (image.slice(0, 2000).match(/\b(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g) ?? []).map(
    (stop) => over(parseColour(stop), colour),
  );
  const mean = (at: 0 | 1 | 2 | 3): number =>
    stops.reduce((total, stop) => total + stop[at], 0) / stops.length;
  const average: Colour = stops.length ? [mean(0), mean(1), mean(2), mean(3)] : colour;
  const differs = (stop: Colour): boolean =>
    stop.some((value, at) => Math.abs(value - (average[at] ?? 0)) > 28);
  return { colour: average, isBusy: stops.some(differs), isPicture: false };
});

const effectsOf = cached(({ style }: PageItem) => ({
  opacity: Number(style.opacity),
  filter: style.filter.replace(/(?:blur|url|drop-shadow)\((?:[^()]|\([^()]*\))*\)|none/g, "").trim(),
}));

const canvasColour = cached((root: PageItem): Colour => {
  const declared = document.querySelector("meta[name=color-scheme]")?.getAttribute("content") ?? "";
  const scheme = root.style.colorScheme === "normal" ? declared : root.style.colorScheme;
  return scheme.includes("dark") && !scheme.includes("light") ? [18, 18, 18, 1] : [255, 255, 255, 1];
});

const paintedIn = cached((item: PageItem) =>
  cached((ink: Colour): Colour => {
    let colour = over(ink, backingOf(item).colour);
    const { opacity, filter } = effectsOf(item);
    if (!item.parent && filter) colour = over(colour, canvasColour(item));
    if (filter) colour = filtered(filter)(`rgba(${colour.join()})`);
    if (opacity < 1) colour = [colour[0], colour[1], colour[2], colour[3] * opacity];
    return item.parent ? painted(item.parent, colour) : over(colour, canvasColour(item));
  }),
);

/** The colour on screen of `ink` drawn inside `item`, after every ancestor's background, filter and opacity. */
export function painted(item: PageItem, ink: Colour = CLEAR): Colour {
  return paintedIn(item)(ink);
}

/** The busy background that shows behind an element, if there is one. */
export const busyBacking: (item: PageItem) => Backing | null = cached((item: PageItem) => {
  const backing = backingOf(item);
  if (backing.isBusy) return backing;
  return backing.colour[3] > 0.85 || !item.parent ? null : busyBacking(item.parent);
});
