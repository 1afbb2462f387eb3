// The measured things that can make a page harder to look at. The network has one term for each, in this
// order, so any change here needs a rebuild of the model.

import type { ComponentKind } from "./boxes";
import type { Layout, Measurement, MeasurementName, Measurements } from "./layout";

export type Factor = {
  fault: string;
  read: MeasurementName | ((all: Measurements) => Measurement);
  /** Multiplies the value for its severity. A reason still tells the value as measured. */
  correction?: (layout: Layout) => number;
  /** The values at severity 0 (the last that is no fault), 1 (a flaw), 2 (a grave one) and 3 (the worst). */
  steps: readonly [number, number, number, number];
  /** What a value on the good side of the first step is called, the value at severity -1, and where it is overdone. */
  merit?: readonly [code: string, best: number, overdone?: number];
  /** The cost of one step in log odds before training, which the data then moves. */
  prior: number;
  component: ComponentKind | "layout";
};

const SHARE = [0.1, 0.35, 0.65, 1] as const;
/** For faults that spoil a page even when they touch little of its text. */
const SMALL_SHARE = [0.03, 0.15, 0.4, 1] as const;

const larger = (a: Measurement, b: Measurement): Measurement => (b.value > a.value ? b : a);
const withValue = (base: Measurement, value: number): Measurement => ({ ...base, value, badValue: value });

/** A short page needs no contents, figures or further headings, so it gets `fine` for lacking them. */
const onLongPages =
  (name: MeasurementName, fine: number) =>
  (all: Measurements): Measurement =>
    all.textLength.value < 2500 && all[name].value < fine ? withValue(all[name], fine) : all[name];

export const LETTERS_PER_EM = 2.25;

/** A narrow face fits more letters into the same column, which makes it no harder to read. */
function faceCorrection({ components, measurements: { lineLength, typeSize } }: Layout): number {
  const blocks = components.filter(({ kind }) => kind === "text");
  const height = blocks.reduce((sum, block) => sum + block.height, 0);
  const width = blocks.reduce((sum, block) => sum + (block.width * block.height) / height, 0);
  const ratio = (LETTERS_PER_EM * width) / typeSize.value / lineLength.value;
  return ratio > 0 ? Math.min(1.15, Math.max(0.85, ratio)) : 1;
}

/** A table of contents just above the text is where the article starts. */
function articleStart({ articleStart, contents }: Measurements): Measurement {
  const lead = contents.regions.find(({ y, height }) => Math.abs(articleStart.value - y - height) < 250);
  return lead && lead.y < articleStart.value ? withValue(articleStart, lead.y) : articleStart;
}

const ads = (all: Measurements): Measurement => larger(all.firstScreenAds, all.secondScreenAds);
const covered = (all: Measurements): Measurement => larger(all.firstScreenCovered, all.stickyBars);
const articleRoom = (all: Measurements): Measurement =>
  larger(all.firstScreenArticle, all.secondScreenArticle);

// biome-ignore format: a table reads best with one row to a line
export const FACTORS = [
  { fault: "small-text", read: "typeSize", steps: [15, 13, 11, 7], merit: ["good-size", 18, 28], prior: 1.5, component: "text" },
  { fault: "huge-text", read: "hugeType", steps: SHARE, prior: 1.1, component: "text" },
  { fault: "long-lines", read: "lineLength", correction: faceCorrection, steps: [100, 140, 200, 320], merit: ["good-lines", 70, 36], prior: 1, component: "text" },
  { fault: "short-lines", read: "shortLines", steps: SHARE, prior: 1.2, component: "text" },
  { fault: "tight-lines", read: "lineSpacing", steps: [1.35, 1.15, 1, 0.75], merit: ["good-spacing", 1.6, 2.3], prior: 1.2, component: "text" },
  { fault: "loose-lines", read: "looseLines", steps: SHARE, prior: 1, component: "text" },
  { fault: "tight-letters", read: "letterSpacing", steps: [-0.025, -0.05, -0.09, -0.16], prior: 1.4, component: "text" },
  { fault: "wide-letters", read: "letterSpacing", steps: [0.08, 0.15, 0.25, 0.5], prior: 1.4, component: "text" },
  { fault: "tight-words", read: "wordSpacing", steps: [-0.05, -0.12, -0.2, -0.3], prior: 1.3, component: "text" },
  { fault: "wide-words", read: "wordSpacing", steps: [0.25, 0.5, 0.9, 1.8], prior: 1.3, component: "text" },
  { fault: "faint-text", read: "contrast", steps: [5.5, 3.8, 2.5, 1.2], merit: ["good-contrast", 9], prior: 1.5, component: "text" },
  { fault: "thin-text", read: "fontWeight", steps: [300, 200, 100, 1], prior: 0.5, component: "text" },
  { fault: "bold-text", read: "fontWeight", steps: [500, 600, 700, 900], prior: 0.8, component: "text" },
  { fault: "long-paragraphs", read: "paragraphLength", steps: [700, 1300, 2500, 6000], merit: ["short-paragraphs", 300], prior: 1, component: "text" },
  { fault: "no-gaps", read: "paragraphGap", steps: [0.4, 0.25, 0.1, 0], prior: 0.5, component: "text" },
  { fault: "no-margin", read: "sideMargin", steps: [16, 8, 3, 0], prior: 0.4, component: "layout" },
  { fault: "capitals", read: "capitals", steps: SHARE, prior: 1.2, component: "text" },
  { fault: "italic", read: "italic", steps: SHARE, prior: 0.9, component: "text" },
  { fault: "underlined", read: "underlined", steps: SHARE, prior: 1, component: "text" },
  { fault: "centred", read: "centred", steps: SHARE, prior: 1, component: "text" },
  { fault: "end-aligned", read: "endAligned", steps: SHARE, prior: 1, component: "text" },
  { fault: "justified", read: "justified", steps: SHARE, prior: 0.1, component: "text" },
  { fault: "monospace", read: "monospace", steps: SHARE, prior: 0.4, component: "text" },
  { fault: "decorative", read: "decorative", steps: SHARE, prior: 1.1, component: "text" },
  { fault: "shadowed", read: "shadowed", steps: SHARE, prior: 1.1, component: "text" },
  { fault: "blurred", read: "blurred", steps: SMALL_SHARE, prior: 1.4, component: "text" },
  { fault: "on-picture", read: "onPicture", steps: SHARE, prior: 1.1, component: "text" },
  { fault: "loud-background", read: "saturatedBackground", steps: SHARE, prior: 1.1, component: "layout" },
  { fault: "loud-text", read: "saturatedText", steps: SHARE, prior: 0.9, component: "text" },
  { fault: "many-links", read: "links", steps: [0.25, 0.45, 0.7, 1], prior: 0.8, component: "text" },
  { fault: "overlapping", read: "overlapping", steps: SMALL_SHARE, prior: 1.4, component: "text" },
  { fault: "clipped", read: "clipped", steps: SMALL_SHARE, prior: 1.4, component: "text" },
  { fault: "rotated", read: "rotated", steps: SMALL_SHARE, prior: 1.2, component: "text" },
  { fault: "overflowing", read: "overflowing", steps: SMALL_SHARE, prior: 1.3, component: "layout" },
  { fault: "many-fonts", read: "fontCount", steps: [2, 3, 4, 6], prior: 1.1, component: "text" },
  { fault: "many-colours", read: "colourCount", steps: [2, 3, 4, 6], prior: 1, component: "text" },
  { fault: "many-sizes", read: "sizeCount", steps: [3, 4, 5, 7], prior: 0.9, component: "text" },
  { fault: "little-text", read: "textLength", steps: [800, 400, 150, 0], prior: 0.6, component: "text" },
  { fault: "weak-headings", read: "headingProminence", steps: [1.25, 1.12, 1, 0], merit: ["clear-headings", 1.7], prior: 0.9, component: "heading" },
  { fault: "few-headings", read: onLongPages("headingFrequency", 0.3), steps: [0.3, 0.2, 0.1, 0], merit: ["many-headings", 1.2], prior: 0.25, component: "heading" },
  { fault: "no-contents", read: onLongPages("contents", 0.3), steps: [0.3, 0, -1, -2], merit: ["contents", 1], prior: 0.2, component: "contents" },
  { fault: "no-figures", read: onLongPages("figureArea", 0.001), steps: [0.001, 0, -1, -2], merit: ["figures", 0.1], prior: 0.2, component: "figure" },
  { fault: "distorted-pictures", read: "distortedPictures", steps: SHARE, prior: 0.6, component: "figure" },
  { fault: "broken-pictures", read: "brokenPictures", steps: [0, 1, 3, 8], prior: 0.5, component: "figure" },
  { fault: "moving", read: "moving", steps: [0, 1, 3, 8], prior: 1, component: "layout" },
  { fault: "text-covered", read: "articleCovered", steps: SMALL_SHARE, prior: 1, component: "layout" },
  { fault: "screen-covered", read: covered, steps: [0.09, 0.18, 0.35, 1], prior: 1.4, component: "layout" },
  { fault: "ads", read: ads, steps: [0.03, 0.15, 0.3, 0.6], prior: 1.4, component: "ad" },
  { fault: "ads-in-text", read: "adsInArticle", steps: [1, 3, 6, 12], prior: 0.8, component: "ad" },
  { fault: "little-room", read: articleRoom, steps: [0.25, 0.15, 0.07, 0], prior: 0.5, component: "layout" },
  { fault: "late-start", read: articleStart, steps: [500, 800, 1200, 2400], prior: 1, component: "layout" },
  { fault: "clutter", read: "clutter", steps: [30, 60, 110, 220], prior: 1, component: "layout" },
] as const satisfies Factor[];

type Row = (typeof FACTORS)[number];

type ArticlePart = Exclude<ComponentKind, "ad">;

/** What the network sees in the pixels: within the article, around it, and in each part of a picture with no page. */
type SightFault =
  "unclear-article" | "busy-surroundings" | "unclear-picture" | `unclear-${ArticlePart}` | "loud-ad";
type SightMerit = "clean-article" | "calm-surroundings" | "clean-picture" | `clean-${ArticlePart}`;

export type FaultCode = Row["fault"] | SightFault;
export type MeritCode = Extract<Row, { merit: unknown }>["merit"][0] | SightMerit;
export type ReasonCode = FaultCode | MeritCode;
