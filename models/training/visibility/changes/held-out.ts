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
  inkAt,
  inTurn,
  noise,
  PROSE,
  SEEN,
  styled,
  TEXT,
} from "./tools";

const FACES = ["serif", "monospace", "sans-serif", "Z003", "'URW Bookman'", "'URW Gothic'"];

/** Never shown to training, on any site. */
export const HELD_OUT_DAMAGE: Record<string, Change> = {
  "zoomed out": styled(
    ARTICLE,
    (by, { size }) => `zoom: ${Math.min(0.8, by(11.5, 10, 8) / size)}`,
    "small-text",
  ),
  "see-through article": styled(ARTICLE, (by) => `opacity: ${by(0.42, 0.3, 0.2)}`, "faint-text"),
  "murky background": behindText((by) => inkAt(by(60, 70, 82)), "faint-text"),
  "mottled background": behindText((by) => `${noise(by(0.02, 0.05, 0.1), 1)}, var(--paper)`, "on-picture"),
  "wide letters": styled(TEXT, (by) => `letter-spacing: ${by(0.22, 0.32, 0.45)}em`, "wide-letters"),
  "wide words": styled(TEXT, (by) => `word-spacing: ${by(0.9, 1.3, 1.8)}em`, "wide-words"),
  "right-aligned": styled(TEXT, () => "text-align: right", "end-aligned"),
  "struck through": styled(
    PROSE,
    (by) => `text-decoration: ${by("underline", "underline wavy", "line-through")}`,
    "underlined",
  ),
  "double vision": styled(TEXT, (by) => `text-shadow: ${by(1, 2, 3)}px 2px 1px ${inkAt(70)}`, "shadowed"),
  tilted: styled("[data-p]", (by) => `transform: rotate(${by(2, 4, 7)}deg)`, "rotated", "overlapping"),
  "cut-off lines": styled(
    "[data-p]",
    () => "white-space: nowrap; overflow: hidden; max-width: 600px",
    "clipped",
    "long-lines",
    "overflowing",
  ),
  "font jumble": inTurn(
    (at) => `font-family: ${FACES[at]}; font-size: ${[16, 13, 21, 18, 24, 14][at]}px`,
    "many-fonts",
    "many-sizes",
    "decorative",
  ),
  "sign-up dialog": added(
    (by) =>
      floating(`inset:0;background:rgba(0,0,0,${by(0.3, 0.5, 0.7)})`, "") +
      floating(
        "inset:25% 30%;padding:40px;background:#fff;color:#111",
        "Join our newsletter <input> <button>Join</button>",
      ),
    ...COVERED,
  ),
  "tall fixed header": added(
    (by) =>
      floating(
        `inset:0 0 auto;height:${by(200, 280, 380)}px;padding:40px;background:#eef;color:#225`,
        "The Learning Site",
      ),
    ...COVERED,
  ),
  "ad rails": {
    edit: (by, key) => ({
      css: `html { padding-inline: ${by(170, 250, 310)}px; box-sizing: border-box; } body { min-width: 0; }`,
      top: ["left", "right"]
        .map((side) =>
          adSlot(key + side, by(160, 240, 300), 760, `position:fixed;z-index:999;top:0;${side}:4px`),
        )
        .join(""),
    }),
    shows: [...ADS, ...COVERED],
  },
  tickers: added(
    (by) =>
      each(
        by(2, 3, 5),
        (at) =>
          `<marquee style="display:block;width:100%;font:bold 24px sans-serif;background:hsl(${at * 70} 100% 60%)">Breaking news! Do not miss it!</marquee>`,
      ),
    "moving",
    ...SEEN,
  ),
  watermark: added(
    (by) =>
      `<div style="position:fixed;inset:-30%;z-index:9999;pointer-events:none;rotate:-25deg;font:bold 54px/1.3 sans-serif;color:rgba(128,128,128,${by(0.4, 0.55, 0.7)})" aria-hidden="true">${"SAMPLE ".repeat(200)}</div>`,
    ...SEEN,
    ...COVERED,
    "overlapping",
  ),
};
