// Measurements of the colours that text is seen in.
import type { Measurements } from "../layout";
import { countOf, fact, type SeenText, share, typical } from "./measurement";
import { median } from "./statistics";

/** Channels from 0 to 255, alpha from 0 to 1. */
export type Colour = [red: number, green: number, blue: number, alpha: number];

/** `isBusy` paper is a picture, a pattern or a strong gradient. Unless `isKnown`, the colours are a guess. */
export type Ink = { ink: Colour; paper: Colour; isBusy: boolean; isKnown: boolean };

const linear = (value: number): number =>
  value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;

const luminance = ([red, green, blue]: Colour): number =>
  0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);

export function contrast(a: Colour, b: Colour): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const chroma = ([red, green, blue]: Colour): number =>
  (Math.max(red, green, blue) - Math.min(red, green, blue)) / 255;

export function measureInk(runs: (SeenText & Ink & { isLink?: boolean })[]) {
  const ratio = ({ ink, paper }: Ink): number => contrast(ink, paper);
  const known = runs.filter((run) => run.isKnown || ratio(run) > 1.5);
  const plain = runs.filter(({ isLink }) => !isLink);
  return {
    contrast: typical(known, ratio, (value) => value < 4.5, 7),
    onPicture: share(runs, ({ isBusy }) => isBusy),
    saturatedBackground: share(runs, ({ paper }) => chroma(paper) > 0.4),
    saturatedText: share(runs, ({ ink, isLink }) => !isLink && chroma(ink) > 0.6),
    colourCount: countOf(plain, ({ ink }) => ink.map((channel) => Math.round(channel / 48)).join()),
    backgroundLightness: fact(median(runs, ({ paper }) => luminance(paper)) ?? 1),
  } satisfies Partial<Measurements>;
}
