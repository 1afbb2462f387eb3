// Measurements of the letters: their size, spacing and faces.
import type { Measurements } from "../layout";
import { countOf, type SeenText, share, typical } from "./measurement";

/** `size` is in px as painted. */
export function measureTypeSizes(runs: (SeenText & { size: number })[]) {
  return {
    typeSize: typical(
      runs,
      ({ size }) => size,
      (px) => px < 13,
      16,
    ),
    hugeType: share(runs, ({ size }) => size > 28),
    sizeCount: countOf(runs, ({ size }) => Math.round(size)),
  } satisfies Partial<Measurements>;
}

/** The gaps are in ems, beyond the face's own. `family` is in lower case, with any fallbacks after commas. */
type SetText = SeenText & { letterGap: number; wordGap: number; weight: number; family: string };

const isDecorative = (family: string): boolean =>
  /^[^,]*(?:comic|papyrus|impact|script|brush|chancery|blackletter|fraktur|handw|z003)/.test(family) ||
  // Web font services name `cursive` as the fallback of display faces, and those are what is meant.
  /\b(?:cursive|fantasy)$/.test(family);

export function measureFaces(runs: SetText[]) {
  const letterGap = (run: SetText): number => run.letterGap;
  const wordGap = (run: SetText): number => run.wordGap;
  const weight = (run: SetText): number => run.weight;
  return {
    letterSpacing: typical(runs, letterGap, (em) => em < -0.04 || em > 0.12, 0),
    wordSpacing: typical(runs, wordGap, (em) => em < -0.1 || em > 0.4, 0),
    fontWeight: typical(runs, weight, (value) => value < 300 || value > 550, 400),
    decorative: share(runs, ({ family }) => isDecorative(family)),
    fontCount: countOf(runs, ({ family }) => family.split(",")[0] ?? ""),
  } satisfies Partial<Measurements>;
}

export const isAllCapitals = (text: string): boolean =>
  text.length > 20 && text === text.toUpperCase() && text !== text.toLowerCase();
