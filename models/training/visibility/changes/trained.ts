import { adSlot } from "../dress";
import {
  ADS,
  ARTICLE,
  added,
  behindText,
  type Change,
  COVERED,
  each,
  floating,
  HEADINGS,
  inkAt,
  inTurn,
  noise,
  PROSE,
  SEEN,
  styled,
  TEXT,
} from "./tools";

const veil = (background: string): string =>
  `content: ""; position: fixed; inset: 0; z-index: 99999; pointer-events: none; background: ${background}`;

export const TRAINED_DAMAGE: Record<string, Change> = {
  "small type": styled(
    TEXT,
    (by, { size }) => `font-size: calc(var(--size) * ${Math.min(0.8, by(11.5, 10, 8) / size)})`,
    "small-text",
  ),
  "huge type": styled(
    PROSE,
    (by) => `font-size: ${by(34, 42, 54)}px; line-height: 1.4`,
    "huge-text",
    "short-lines",
  ),
  "pale text": styled(TEXT, (by) => `color: ${inkAt(by(42, 30, 18))}`, "faint-text"),
  "long lines": {
    shows: ["long-lines"],
    edit: (by) => ({
      css: `:has(${ARTICLE}), ${ARTICLE} { display: block; float: none; position: static; width: auto; max-width: none; margin-inline: 0; padding-inline: 0; } body { padding-inline: ${by(60, 35, 20)}px; } ${ARTICLE} :is([data-p], :has([data-p])) { width: auto; max-width: none; } :has(${ARTICLE}) > :not(${ARTICLE}, :has(${ARTICLE})) { display: none; }`,
    }),
    suits: ({ width }) => width < 760,
  },
  "narrow column": styled("[data-p]", (by) => `display: block; max-width: ${by(12, 9, 7)}em`, "short-lines"),
  "tight lines": styled(TEXT, (by) => `line-height: ${by(1, 0.92, 0.8)}`, "tight-lines", "overlapping"),
  "loose lines": styled(PROSE, (by) => `line-height: ${by(2.8, 3.4, 4.2)}`, "loose-lines"),
  "tight letters": styled(TEXT, (by) => `letter-spacing: ${by(-0.07, -0.1, -0.14)}em`, "tight-letters"),
  capitals: styled(TEXT, () => "text-transform: uppercase", "capitals"),
  italics: styled(TEXT, () => "font-style: italic", "italic"),
  centred: styled(TEXT, () => "text-align: center", "centred"),
  "script face": styled(TEXT, () => "font-family: Z003, cursive", "decorative"),
  blur: styled(ARTICLE, (by) => `filter: blur(${by(0.9, 1.4, 2.2)}px)`, "blurred"),
  "wall of text": {
    edit: () => ({
      css: `${ARTICLE} :is(p, li, ul, ol, dd, dt, dl, section, div, ${HEADINGS}) { display: inline; font-size: inherit; font-weight: inherit; margin: 0; padding: 0; border: 0; }`,
    }),
    shows: ["long-paragraphs", "no-gaps", "weak-headings", "few-headings"],
    suits: ({ paragraphs }) => paragraphs >= 8,
  },
  "flat headings": {
    ...styled(
      `${HEADINGS}, ${HEADINGS} *`,
      (_, { size }) => `font-size: ${size}px; font-weight: 400; margin-block: 0; color: inherit; border: 0`,
      "weak-headings",
      "few-headings",
    ),
    suits: ({ headings }) => headings >= 2,
  },
  stripes: behindText(
    (by) => `repeating-linear-gradient(45deg, var(--paper) 0 7px, ${inkAt(by(30, 45, 60))} 7px 14px)`,
    "on-picture",
    "faint-text",
  ),
  "loud background": behindText((by) => by("#3ce0e0", "#22ee22", "#ff22dd"), "loud-background", "faint-text"),
  "colour jumble": inTurn(
    (at) => `color: hsl(${at * 65} 100% 42%)`,
    "many-colours",
    "loud-text",
    "faint-text",
  ),
  "too wide": styled(
    "[data-p]",
    (by) => `display: block; width: ${by(1500, 1900, 2400)}px; max-width: none`,
    "overflowing",
    "long-lines",
    "clipped",
  ),
  "paragraphs collide": styled(
    "[data-p]",
    (by) => `margin-bottom: ${by(-1.5, -2.5, -3.5)}em; margin-top: 0`,
    "overlapping",
    "no-gaps",
  ),
  "stretched pictures": {
    ...styled(
      "img",
      (by) => `width: ${by(500, 600, 620)}px; height: ${by(110, 80, 50)}px; object-fit: fill`,
      "distorted-pictures",
    ),
    suits: ({ pictures }) => pictures > 0,
  },
  "cookie banner": added(
    (by) =>
      floating(
        `inset:auto 0 0;height:${by(25, 40, 60)}vh;padding:30px;background:#23303f;color:#fff`,
        "We value your privacy. <button>Accept all</button>",
      ),
    ...COVERED,
  ),
  "ads between paragraphs": {
    edit: (by, key) => ({
      top: adSlot(key, 970, by(90, 250, 250)),
      between: adSlot(`${key} 2`, by(468, 580, 728), by(120, 200, 280), "max-width:100%"),
    }),
    shows: [...ADS, "late-start", "little-room"],
  },
  "empty header": added(
    (by) => `<div style="height:${by(800, 1100, 1600)}px;flex:none;width:100%"></div>`,
    "late-start",
    "little-room",
  ),
  "link farm": added(
    (by) =>
      `<div style="font:12px sans-serif;width:100%">${each(by(90, 160, 260), (at) => `<a href="/more/${at}" style="display:inline-block;margin:2px;padding:2px 6px;color:#fff;background:hsl(${at * 47} 80% 40%)">Topic ${at}</a>`)}</div>`,
    "clutter",
    "late-start",
    "little-room",
    ...SEEN,
  ),
  fog: styled(
    "html::after",
    (by) => veil(`color-mix(in srgb, var(--paper) ${by(60, 72, 84)}%, transparent)`),
    ...SEEN,
    ...COVERED,
    "faint-text",
  ),
  grain: styled("html::after", (by) => veil(noise(0.25, by(0.6, 0.8, 1))), ...SEEN, ...COVERED),
  "scan lines": styled(
    "html::after",
    (by) =>
      veil(
        `repeating-linear-gradient(${by(90, 0, 30)}deg, transparent 0 ${by(12, 8, 6)}px, #888 0 ${by(15, 11, 10)}px)`,
      ),
    ...SEEN,
    ...COVERED,
  ),
};
