import { type Change, HEADINGS, styled, TEXT } from "./tools";

export const HARMLESS: Record<string, Change> = {
  "accent colour": styled(
    `a, a *, ${HEADINGS}`,
    (by) => `color: oklch(from var(--ink) l 0.12 ${by(25, 150, 300)})`,
  ),
  "dark theme": {
    edit: (by) => ({
      css: `html, body { background: ${by("#121212", "#1b2230", "#202020")}; } body :not(ins) { background-color: transparent; color: #e6e6e6; border-color: #444; } body :not(ins):is(a, a *) { color: #8ab4f8; } :has([data-p]) { background-image: none; }`,
    }),
    shows: [],
    // Recolouring a page whose text was faint would be a repair.
    suits: ({ isCrisp }) => isCrisp,
  },
  "serif face": styled(
    `${TEXT}:not(pre, code, pre *, code *)`,
    (by) => `font-family: ${by("Georgia, serif", "'Times New Roman', serif", "Palatino, P052, serif")}`,
  ),
};
