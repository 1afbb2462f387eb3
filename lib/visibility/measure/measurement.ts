// The four shapes that a measurement takes.

import type { Box } from "../boxes";
import type { Measurement } from "../layout";
import { around, bottom, rounded, sharedWidth } from "./geometry";
import { charsOf, median } from "./statistics";

/** Some text, wherever it was found: in a web page, in a PDF or in pixels. */
export type SeenText = { chars: number; box: Box };
const MAX_REGIONS = 6;

const tidy = (value: number): number => (Number.isFinite(value) ? Math.round(value * 1000) / 1000 : 0);

/** The first few places, with neighbours joined. */
function regionsOf(boxes: Box[]): Box[] {
  const regions: Box[] = [];
  for (const box of boxes) {
    const last = regions.at(-1);
    const joins = last && box.y >= last.y && box.y - bottom(last) < 12 && sharedWidth(box, last) > 0;
    if (joins) regions[regions.length - 1] = around(last, box);
    else if (regions.length < MAX_REGIONS) regions.push(box);
    else break;
  }
  return regions.map(rounded);
}

export function fact(value: number, boxes: Box[] = []): Measurement {
  return { value: tidy(value), badShare: 0, badValue: tidy(value), regions: regionsOf(boxes) };
}

export function share<T extends SeenText>(texts: T[], test: (text: T) => boolean): Measurement {
  const found = texts.filter(test);
  const value = charsOf(found) / (charsOf(texts) || 1);
  const boxes = found.map(({ box }) => box);
  return { ...fact(value, boxes), badShare: tidy(value) };
}

/** How many values of `key` each have at least 3% of the text. */
export function countOf<T extends SeenText>(texts: T[], key: (text: T) => string | number): Measurement {
  const groups = new Map<string | number, SeenText>();
  for (const text of texts) {
    const name = key(text);
    const { chars = 0, box = text.box } = groups.get(name) ?? {};
    groups.set(name, { chars: chars + text.chars, box });
  }
  const least = charsOf(texts) * 0.03;
  const examples = [...groups.values()].filter(({ chars }) => chars >= least).map(({ box }) => box);
  return fact(examples.length, examples);
}

/** `usual` stands in when the page has no text that shows the value. */
export function typical<T extends SeenText>(
  texts: T[],
  read: (text: T) => number,
  isBad: (value: number) => boolean,
  usual: number,
): Measurement {
  const values = texts.map((text) => ({ chars: text.chars, box: text.box, value: read(text) }));
  const bad = values.filter(({ value }) => isBad(value));
  const middle = median(values, ({ value }) => value) ?? usual;
  return {
    value: tidy(middle),
    badShare: tidy(charsOf(bad) / (charsOf(values) || 1)),
    badValue: tidy(median(bad, ({ value }) => value) ?? middle),
    regions: regionsOf((bad.length ? bad : values).map(({ box }) => box)),
  };
}
