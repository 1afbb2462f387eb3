// Reads from the page's styles how its letters are set.
import type { Measurements } from "../layout";
import { area, shareInside } from "../measure/geometry";
import { contrast, measureInk } from "../measure/ink";
import { isAllCapitals, measureFaces, measureTypeSizes } from "../measure/letters";
import { share } from "../measure/measurement";
import { backingOf, busyBacking, painted, parseColour } from "./colour";
import { codeTagOf, isMedia, nearest } from "./roles";
import { contains, type PageItem, type Run, type Scan, type TextBlock } from "./scan";
import { isMonospace, typeOf } from "./type-style";

const MAX_RUNS = 400;

/** An even sample, so that a page of a thousand links or spans costs no more than another. */
function sampleRuns(paragraphs: TextBlock[]): Run[] {
  const runs = paragraphs.flatMap((passage) => passage.runs.filter((run) => !isInlineCode(run, passage)));
  const step = Math.ceil(runs.length / MAX_RUNS);
  return runs.filter((_, at) => Math.floor(at / 3) % step === 0);
}

function isInlineCode({ item }: Run, { block }: TextBlock): boolean {
  const code = codeTagOf(item);
  return code !== null && !contains(code, block);
}

const inEm = (length: string, item: PageItem): number =>
  (Number.parseFloat(length) || 0) / typeOf(item).cssSize;

const underlinerOf = nearest((item) => !item.link && item.style.textDecorationLine !== "none");

function isInCapitals({ item, text }: Run): boolean {
  if (item.style.textTransform === "uppercase" || item.style.fontVariantCaps !== "normal") return true;
  return isAllCapitals(text);
}

function isShadowed({ item }: Run): boolean {
  const { textShadow, webkitTextStrokeWidth } = item.style;
  if (Number.parseFloat(webkitTextStrokeWidth) > 0.4) return true;
  const shadow = /^\w+\([^)]*\)/.exec(textShadow)?.[0];
  // A shadow in the background's own colour does not show.
  return shadow !== undefined && contrast(painted(item, parseColour(shadow)), painted(item)) > 1.3;
}

function measureColours({ items }: Scan, runs: Run[]) {
  // Pictures and panels that are laid under the text without being its ancestors.
  const underlays = items
    .filter(
      (item) =>
        area(item.box) > 40_000 && item.chars === 0 && (isMedia(item) || item.position === "absolute"),
    )
    .filter((item) => isMedia(item) || backingOf(item).isBusy || backingOf(item).colour[3] > 0.85)
    .slice(0, 30);
  const panelOf = nearest((item) => backingOf(item).colour[3] > 0.85);
  const inked = runs.map(({ item, box, chars }) => {
    const panel = panelOf(item);
    const underlay = underlays.findLast(
      (under) =>
        shareInside(box, under.box) > 0.9 &&
        (!panel || contains(panel, under)) &&
        (under.index < item.index || Number(under.style.zIndex) < 0),
    );
    const backing = busyBacking(underlay ?? item);
    const isOnMedia = underlay !== undefined && isMedia(underlay);
    const ink = parseColour(item.style.webkitTextFillColor);
    return {
      chars,
      box,
      isLink: item.link !== null,
      ink: painted(underlay ?? item, ink),
      paper: painted(underlay ?? item),
      isBusy: isOnMedia || backing !== null,
      isKnown: !isOnMedia && !backing?.isPicture && ink[3] > 0,
    };
  });
  return measureInk(inked);
}

export function measureType(scan: Scan, paragraphs: TextBlock[]) {
  const runs = sampleRuns(paragraphs);
  const set = runs.map(({ item, box, chars }) => {
    const { size, weight, family } = typeOf(item);
    const [letterGap, wordGap] = [inEm(item.style.letterSpacing, item), inEm(item.style.wordSpacing, item)];
    return { chars, box, size, weight, family, letterGap, wordGap };
  });
  return {
    ...measureColours(scan, runs),
    ...measureTypeSizes(set),
    ...measureFaces(set),
    capitals: share(runs, isInCapitals),
    italic: share(runs, ({ item }) => item.style.fontStyle !== "normal"),
    underlined: share(runs, ({ item }) => underlinerOf(item) !== null),
    monospace: share(runs, ({ item }) => isMonospace(typeOf(item).family)),
    shadowed: share(runs, isShadowed),
    blurred: share(runs, ({ item }) => typeOf(item).blur >= 0.3),
    rotated: share(runs, ({ item }) => typeOf(item).isTurned || item.style.writingMode !== "horizontal-tb"),
    links: share(runs, ({ item }) => item.link !== null),
  } satisfies Partial<Measurements>;
}
