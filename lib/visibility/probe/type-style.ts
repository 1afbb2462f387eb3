// How the text of an element is set, as painted.

import { best, cached } from "../measure/statistics";
import type { PageItem, TextBlock } from "./scan";

type Distortion = { scale: number; isTurned: boolean; blur: number };

const distortionOf: (item: PageItem) => Distortion = cached((item: PageItem) => {
  const outer = item.parent ? distortionOf(item.parent) : { scale: 1, isTurned: false, blur: 0 };
  const { style } = item;
  const blur = outer.blur + Number(/blur\(([\d.]+)px/.exec(style.filter)?.[1] ?? 0);
  const inherited = blur === outer.blur ? outer : { ...outer, blur };
  if (item.display === "inline") return inherited;
  const { transform, rotate, scale } = style;
  if (transform === "none" && rotate === "none" && scale === "none") return inherited;
  const [scaleX = 1, scaleY = scaleX] = scale === "none" ? [] : scale.split(" ").map(Number);
  const { a, b, c, d } = new DOMMatrix(transform).scale(scaleX, scaleY);
  const isSqueezed = Math.abs(Math.log(Math.abs(a / d))) > 0.2;
  const isTurned = Math.abs(b) + Math.abs(c) > 0.015 || a < 0 || d < 0 || /[1-9]/.test(rotate) || isSqueezed;
  return { scale: outer.scale * Math.hypot(c, d), isTurned: outer.isTurned || isTurned, blur };
});

type TypeStyle = Distortion & { size: number; cssSize: number; weight: number; family: string };

export const typeOf = cached((item: PageItem): TypeStyle => {
  const { fontSize, fontWeight, fontFamily } = item.style;
  const { scale, isTurned, blur } = distortionOf(item);
  const cssSize = Number.parseFloat(fontSize) || 1;
  const size = cssSize * scale * (item.element.currentCSSZoom ?? 1);
  return {
    scale,
    isTurned,
    blur,
    size,
    cssSize,
    weight: Number(fontWeight),
    family: fontFamily.toLowerCase(),
  };
});

/** The element that sets most of a passage. */
export const mainItem = cached((passage: TextBlock): PageItem => {
  return best(passage.runs, (run) => run.chars)?.item ?? passage.block;
});

export const sizeOf = (passage: TextBlock): number => typeOf(mainItem(passage)).size;

export const isMonospace = cached((family: string): boolean =>
  /mono(?!type)|courier|consol|menlo/.test(family),
);

/** The number of lines that a passage takes, and the distance from one to the next. */
export const textLinesOf = cached((passage: TextBlock): { count: number; pitch: number; filled: number } => {
  const { size } = typeOf(mainItem(passage));
  const steps: number[] = [];
  let ink = 0;
  let previous: { middle: number; x: number } | undefined;
  for (const line of passage.runs.flatMap((run) => run.lines)) {
    const middle = line.y + line.height / 2;
    const step = previous ? middle - previous.middle : 0;
    const startsAgain = previous !== undefined && line.x <= previous.x + 1;
    if (step > size * (startsAgain ? 0.3 : 0.7)) steps.push(step);
    previous = { middle, x: line.x };
    ink += line.width;
  }
  const pitch = steps.sort((a, b) => a - b)[Math.floor((steps.length - 1) / 2)] ?? 0;
  return { count: steps.length + 1, pitch, filled: ink / passage.box.width };
});
