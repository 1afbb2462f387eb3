import type { Box, Component, VisibilityProblem } from "./boxes";

/** Character-weighted medians over the main text. The comment gives the unit and what counts as bad. */
export const TEXT_MEDIANS = [
  "typeSize", // px as painted; under 13
  "lineLength", // characters in a full line; over 110
  "lineSpacing", // line pitch over type size; under 1.12
  "letterSpacing", // em; under -0.04 or over 0.12
  "wordSpacing", // em; under -0.1 or over 0.4
  "contrast", // WCAG ratio from 1 to 21; under 4.5
  "fontWeight", // 100 to 900; under 300 or over 550
  "paragraphLength", // characters; over 1,200
  "paragraphGap", // em of extra space between paragraphs; under 0.25 with no indent
  "sideMargin", // px from the text to the nearer edge of the screen; under 6
] as const;

/** Shares of the main text's characters, from 0 to 1. `badShare` equals `value`. */
const TEXT_SHARES = [
  "hugeType", // over 28 px
  "shortLines", // under 32 characters in a full line
  "looseLines", // line spacing over 2.3
  "capitals",
  "italic",
  "underlined", // or struck through; links aside
  "centred",
  "endAligned", // right-aligned, or left-aligned in right-to-left text
  "justified",
  "monospace", // prose only: code is left out of all text measurements
  "decorative",
  "shadowed", // or outlined
  "blurred",
  "onPicture", // or on a pattern or a strong gradient
  "saturatedBackground",
  "saturatedText", // links aside
  "links",
  "overlapping",
  "clipped",
  "rotated", // or skewed, mirrored or squeezed
  "overflowing", // past the side of the screen
  "articleCovered", // under an overlay, a banner or a bar
] as const;

/** Facts about the page. `badShare` is 0. */
const PAGE_FACTS = [
  "textLength", // characters of main text in the part that was looked at
  "fontCount", // faces that each set at least 3% of the main text
  "colourCount", // text colours likewise, links aside
  "sizeCount", // type sizes likewise
  "backgroundLightness", // relative luminance behind the main text, 0 to 1
  "headingProminence", // the headings' size over the text's, plus 0.2 if bolder; 0 with no heading
  "headingFrequency", // headings per 1,000 characters
  "contents", // 1 with a table of contents, else 0
  "figureArea", // figures' share of the article's area
  "distortedPictures", // share of the pictures' area that is stretched or squeezed
  "brokenPictures", // pictures in the article that did not load
  "moving", // things on the two screens that move without end
  "firstScreenCovered", // share under overlays, banners and bars
  "stickyBars", // share of the screen under things that stay while the page scrolls
  "firstScreenAds", // share of the screen
  "secondScreenAds", // the first screen's value when there is no second
  "adsInArticle", // ads that interrupt the article
  "firstScreenArticle", // share of the screen given to headings, contents, text and figures
  "secondScreenArticle", // the first screen's value when there is no second
  "articleStart", // px from the top of the page to the first explanatory text
  "clutter", // links, pictures and controls outside the article, per screen
] as const;

export const MEASUREMENT_NAMES = [...TEXT_MEDIANS, ...TEXT_SHARES, ...PAGE_FACTS] as const;
export type MeasurementName = (typeof MEASUREMENT_NAMES)[number];

export type Measurement = {
  /** Always finite. */
  value: number;
  /** The share of the main text that is bad in this respect. */
  badShare: number;
  /** The median over the bad part alone, or `value` when no part is bad. */
  badValue: number;
  /** Up to six places that show it: bad ones if there are any, else typical ones. */
  regions: Box[];
};
export type Measurements = Record<MeasurementName, Measurement>;

export type Layout = {
  /** In page coordinates, down to 4,000 px. Fixed ones are where they show on the first screen. */
  components: Component[];
  /** Of the page, or of the container that scrolls in its place. */
  height: number;
  problem: VisibilityProblem | null;
  measurements: Measurements;
};
