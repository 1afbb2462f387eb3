// Measurements of the components: what the article has, and how the two screens are shared out.
import { type Box, type Component, type ComponentKind, VIEWPORT } from "../boxes";
import type { Measurement, Measurements } from "../layout";
import { area, bottom, DEPTH, screenAt, screenShare, sharedWidth, shareInside, union } from "./geometry";
import { fact, type SeenText } from "./measurement";
import { charsOf, sum } from "./statistics";

const ofKinds = (components: Component[], ...kinds: ComponentKind[]): Component[] =>
  components.filter(({ kind }) => kinds.includes(kind));

export const articleExtent = (components: Component[]): Box =>
  union(ofKinds(components, "heading", "text", "figure"));

/** The top of a screen of the article below the first, or 0 when it does not go on. */
export function lowerScreen(components: Component[], height: number): number {
  const body = union(ofKinds(components, "text", "figure"));
  const top = Math.min(Math.max(VIEWPORT.height, body.y - 100), Math.min(height, DEPTH) - VIEWPORT.height);
  return bottom(body) > VIEWPORT.height + 200 && top >= 200 ? Math.round(top) : 0;
}

export function shareOfScreen(boxes: Box[], top: number): Measurement {
  const seen = boxes.filter((box) => shareInside(box, screenAt(top)) > 0);
  return fact(screenShare(seen, top), seen);
}

type SizeAndWeight = { size: number; weight: number };

export function measureHeadings(headings: (SizeAndWeight & { box: Box })[], text: SizeAndWeight) {
  const prominence = ({ size, weight }: SizeAndWeight): number =>
    Math.min(size / text.size, 3) + (weight >= text.weight + 150 ? 0.2 : 0);
  const boxes = headings.map(({ box }) => box);
  return {
    headingProminence: fact(sum(headings, prominence) / (headings.length || 1), boxes),
  } satisfies Partial<Measurements>;
}

/** `lower` is the top of the second screen, or 0 when there is none. `column` is where the text runs. */
export function measureComponents(
  components: Component[],
  paragraphs: SeenText[],
  lower: number,
  column = union(ofKinds(components, "text")),
) {
  const [headings, contents] = [ofKinds(components, "heading"), ofKinds(components, "contents")];
  const [figures, ads] = [ofKinds(components, "figure"), ofKinds(components, "ad")];
  const content = components.filter(({ kind }) => kind !== "ad");
  const extent = articleExtent(components);
  const interruptions = ads.filter(
    (box) => box.y > extent.y && bottom(box) < bottom(extent) && sharedWidth(box, column) > box.width / 2,
  );
  const start = paragraphs[0]?.box.y ?? 0;
  return {
    headingFrequency: fact((1000 * headings.length) / Math.max(charsOf(paragraphs), 500), headings),
    contents: fact(Math.min(contents.length, 1), contents),
    figureArea: fact(Math.min(1, sum(figures, area) / (area(extent) || 1)), figures),
    adsInArticle: fact(interruptions.length, interruptions),
    firstScreenAds: shareOfScreen(ads, 0),
    secondScreenAds: shareOfScreen(ads, lower),
    firstScreenArticle: shareOfScreen(content, 0),
    secondScreenArticle: shareOfScreen(content, lower),
    articleStart: fact(start, [{ ...screenAt(0), height: start }]),
  } satisfies Partial<Measurements>;
}
