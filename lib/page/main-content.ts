import { readabilityPicks } from "./readability";
import { isTextBlock, measure } from "./sizes";
import { type Element, removeAll } from "./tree";

export function mainContent(body: Element): Element {
  const picks = readabilityPicks(body, measure(body));
  if (picks.size > 0)
    removeAll(
      body,
      (candidate) =>
        isTextBlock(candidate) && !picks.has(candidate) && measure(candidate)(candidate).text > 0,
    );
  return { ...body, tag: "div" };
}
