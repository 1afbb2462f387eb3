// Average precision at an overlap of 0.5, by the rule of PASCAL VOC from 2010.
import type { Box, Component, ComponentKind } from "@/lib/visibility/boxes";
import type { Detection } from "@/lib/visibility/detector";
import { area, intersection } from "@/lib/visibility/measure/geometry";

export type Trial = { components: Component[]; known: readonly ComponentKind[]; found: Detection[] };

/** Intersection over union. */
export function overlapOf(a: Box, b: Box): number {
  const shared = area(intersection(a, b));
  return shared / (area(a) + area(b) - shared);
}

/** Each box that was found, the surest first, and whether it is the first to match a true one. */
export function verdictsOn(kind: ComponentKind, trials: Trial[]) {
  const judged = trials.filter(({ known }) => known.includes(kind));
  const ofKind = <Some extends Component>(boxes: Some[]): Some[] => boxes.filter((box) => box.kind === kind);
  const verdicts = judged.flatMap(({ components, found }) => {
    const free = new Set(ofKind(components));
    return ofKind(found)
      .sort((a, b) => b.confidence - a.confidence)
      .map((box) => {
        const [best] = [...free].sort((a, b) => overlapOf(b, box) - overlapOf(a, box));
        return {
          confidence: box.confidence,
          isRight: !!best && overlapOf(best, box) >= 0.5 && free.delete(best),
        };
      });
  });
  return {
    verdicts: verdicts.sort((a, b) => b.confidence - a.confidence),
    wanted: judged.flatMap(({ components }) => ofKind(components)).length,
  };
}

/** Not a number if there is no true box of the kind. */
export function averagePrecision(kind: ComponentKind, trials: Trial[]): number {
  const { verdicts, wanted } = verdictsOn(kind, trials);
  let [right, best, total] = [0, 0, 0];
  const precisions = verdicts.flatMap(({ isRight }, at) => (isRight ? ++right / (at + 1) : []));
  for (const precision of precisions.reverse()) {
    best = Math.max(best, precision);
    total += best;
  }
  return total / wanted;
}
