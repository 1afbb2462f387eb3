// Follows the advice on type and colour.
import type { FaultCode } from "../factors";
import { type Colour, contrast } from "../measure/ink";
import { backingOf, painted, parseColour } from "../probe/colour";
import type { PageItem } from "../probe/scan";
import { typeOf } from "../probe/type-style";
import { ADVISED } from "./advised";
import { nodesOf, type TrialPage } from "./page";

type Mend = (page: TrialPage) => void;

const text =
  (property: string, value: string, test?: (item: PageItem) => boolean): Mend =>
  (page) =>
    page.set(nodesOf(page.holders(test)), property, value);

const all =
  (...mends: Mend[]): Mend =>
  (page) => {
    for (const mend of mends) mend(page);
  };

const without =
  (property: string, value = "none"): Mend =>
  (page) =>
    page.reset(property, value);

const isPlainText = ({ link, tag }: PageItem): boolean => !link && !/^(?:code|tt|kbd|sup|sub)$/.test(tag);
/** For what the advice lets a few words keep. */
const isNoStress = (item: PageItem): boolean =>
  isPlainText(item) && (item.display !== "inline" || item.chars > 100);

const GOOD_CONTRAST = 9;
const suits = (ink: string, paper: Colour): boolean => contrast(parseColour(ink), paper) >= GOOD_CONTRAST;

function whiten(page: TrialPage): void {
  page.reset("background-color", "#fff", (item) => backingOf(item).colour[3] > 0);
  text("color", ADVISED.darkInk, isPlainText)(page);
}

function calmInk(page: TrialPage): void {
  page.reset("opacity", "1");
  const [main] = page.holders(isPlainText);
  const paper = main ? painted(main) : parseColour("#fff");
  const ink = [ADVISED.darkInk, ADVISED.lightInk].find((one) => suits(one, paper));
  if (ink) text("color", ink, isPlainText)(page);
  else whiten(page);
}

function growHeadings({ scan, parts, set }: TrialPage): void {
  const scales = { h1: 2, h2: ADVISED.headingScale, h3: ADVISED.headingScale };
  for (const [tag, scale] of Object.entries(scales)) {
    const { size } = parts.article;
    const headings = scan.items.filter((item) => item.tag === tag).slice(0, 10);
    const small = headings.filter((item) => Number.parseFloat(item.style.fontSize) < size * scale);
    // In ems, they grow with the text if that is made larger later.
    const followsText = small.every(({ parent }) => Number.parseFloat(parent?.style.fontSize ?? "") === size);
    set(nodesOf(small), "font-size", followsText ? `${scale}em` : `${Math.round(size * scale)}px`);
    set(nodesOf(headings), "font-weight", "bold");
  }
}

const size = (test: (px: number) => boolean): Mend =>
  text("font-size", `${ADVISED.size}px`, (item) => isPlainText(item) && test(typeOf(item).size));
const lineHeight = text("line-height", `${ADVISED.lineHeight}`, isPlainText);
const plainFace = text("font-family", "Arial, sans-serif", isPlainText);
const normalWeight = text("font-weight", "400", isNoStress);
const alignStart = text("text-align", "start");

export const TYPE_MENDS: Partial<Record<FaultCode, Mend>> = {
  "small-text": size((px) => px < ADVISED.size - 2),
  "huge-text": size((px) => px > 22),
  "many-sizes": size(() => true),
  "tight-lines": lineHeight,
  "loose-lines": lineHeight,
  overlapping: lineHeight,
  "tight-letters": text("letter-spacing", "normal"),
  "wide-letters": text("letter-spacing", "normal"),
  "tight-words": text("word-spacing", "normal"),
  "wide-words": text("word-spacing", "normal"),
  "faint-text": calmInk,
  "loud-text": calmInk,
  "many-colours": calmInk,
  "loud-background": whiten,
  "on-picture": all(without("background-image"), whiten),
  "thin-text": normalWeight,
  "bold-text": normalWeight,
  capitals: all(text("text-transform", "none"), text("font-variant-caps", "normal")),
  italic: text("font-style", "normal", isNoStress),
  underlined: (page) => page.reset("text-decoration-line", "none", ({ link }) => !link),
  centred: alignStart,
  "end-aligned": alignStart,
  justified: alignStart,
  monospace: plainFace,
  decorative: plainFace,
  "many-fonts": plainFace,
  shadowed: all(text("text-shadow", "none"), text("-webkit-text-stroke-width", "0")),
  blurred: without("filter"),
  rotated: all(without("transform"), without("rotate"), without("scale")),
  "weak-headings": growHeadings,
};
