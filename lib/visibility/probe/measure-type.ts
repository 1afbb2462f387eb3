// Measurements of the letters: size, spacing, faces and colours.
import type { Measurement, Measurements } from "../layout";
import {
  backingOf,
  busyBacking,
  type Colour,
  chroma,
  contrast,
  luminance,
  painted,
  parseColour,
} from "./colour";
import { area, shareInside } from "./geometry";
import { fact, share, typical } from "./measurement";
import { codeTagOf, isMedia, nearest } from "./roles";
import { contains, type PageItem, type Run, type Scan, type TextBlock } from "./scan";
import { cached, charsOf, median } from "./statistics";
import { isDecorative, isMonospace, typeOf } from "./type-style";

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
  return text.length > 20 && text === text.toUpperCase() && text !== text.toLowerCase();
}

function isShadowed({ item }: Run): boolean {
  const { textShadow, webkitTextStrokeWidth } = item.style;
  if (Number.parseFloat(webkitTextStrokeWidth) > 0.4) return true;
  const shadow = /^\w+\([^)]*\)/.exec(textShadow)?.[0];
  // A shadow in the background's own colour does not show.
  return shadow !== undefined && contrast(painted(item, parseColour(shadow)), painted(item)) > 1.3;
}

function countOf(runs: Run[], key: (run: Run) => string | number): Measurement {
  const least = charsOf(runs) * 0.03;
  const groups = [...Map.groupBy(runs, key).values()].filter((group) => charsOf(group) >= least);
  const examples = groups.flatMap((group) => group[0]?.box ?? []);
  return fact(groups.length, examples);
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
  const looks = cached(({ item, box }: Run) => {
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
      ink: painted(underlay ?? item, ink),
      paper: painted(underlay ?? item),
      isBusy: isOnMedia || backing !== null,
      isKnown: !isOnMedia && !backing?.isPicture && ink[3] > 0,
    };
  });
  const ratio = (run: Run): number => contrast(looks(run).ink, looks(run).paper);
  const known = runs.filter((run) => looks(run).isKnown || ratio(run) > 1.5);
  const plain = runs.filter((run) => !run.item.link);
  const shadeOf = cached((ink: Colour): string => ink.map((channel) => Math.round(channel / 48)).join());
  return {
    contrast: typical(known, ratio, (value) => value < 4.5, 7),
    onPicture: share(runs, (run) => looks(run).isBusy),
    saturatedBackground: share(runs, (run) => chroma(looks(run).paper) > 0.4),
    saturatedText: share(runs, (run) => !run.item.link && chroma(looks(run).ink) > 0.6),
    colourCount: countOf(plain, (run) => shadeOf(looks(run).ink)),
    backgroundLightness: fact(median(runs, (run) => luminance(looks(run).paper)) ?? 1),
  } satisfies Partial<Measurements>;
}

export function measureType(scan: Scan, paragraphs: TextBlock[]) {
  const runs = sampleRuns(paragraphs);
  const size = ({ item }: Run): number => typeOf(item).size;
  const weight = ({ item }: Run): number => typeOf(item).weight;
  const letterGap = ({ item }: Run): number => inEm(item.style.letterSpacing, item);
  const wordGap = ({ item }: Run): number => inEm(item.style.wordSpacing, item);
  return {
    ...measureColours(scan, runs),
    typeSize: typical(runs, size, (px) => px < 13, 16),
    hugeType: share(runs, (run) => size(run) > 28),
    letterSpacing: typical(runs, letterGap, (em) => em < -0.04 || em > 0.12, 0),
    wordSpacing: typical(runs, wordGap, (em) => em < -0.1 || em > 0.4, 0),
    fontWeight: typical(runs, weight, (value) => value < 300 || value > 550, 400),
    capitals: share(runs, isInCapitals),
    italic: share(runs, ({ item }) => item.style.fontStyle !== "normal"),
    underlined: share(runs, ({ item }) => underlinerOf(item) !== null),
    monospace: share(runs, ({ item }) => isMonospace(typeOf(item).family)),
    decorative: share(runs, ({ item }) => isDecorative(typeOf(item).family)),
    shadowed: share(runs, isShadowed),
    blurred: share(runs, ({ item }) => typeOf(item).blur >= 0.3),
    rotated: share(runs, ({ item }) => typeOf(item).isTurned || item.style.writingMode !== "horizontal-tb"),
    links: share(runs, ({ item }) => item.link !== null),
    fontCount: countOf(runs, ({ item }) => typeOf(item).family.split(",")[0] ?? ""),
    sizeCount: countOf(runs, (run) => Math.round(size(run))),
  } satisfies Partial<Measurements>;
}
