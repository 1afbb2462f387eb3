import { type Element, findAll } from "../tree";
import { childAt } from "./xml";

/** As an `<ol>` that opens with this item would have them. */
export type ListAttributes = { start?: string; type?: string };

const TYPES = new Map(
  Object.entries({ lowerLetter: "a", upperLetter: "A", lowerRoman: "i", upperRoman: "I" }),
);
const DEEPEST_LEVEL = 8;

const valueAt = (parent: Element | undefined, ...path: string[]): string | undefined =>
  childAt(parent, ...path)?.attributes["w:val"];

/**
 * Numbers the paragraphs that it is given in order, as Word does. Word counts on after a paragraph that interrupts
 * a list, where HTML would start again.
 */
export function listCounter(numbering: Element): (paragraph: Element) => ListAttributes | undefined {
  const byAttribute = (parent: Element | undefined, tag: string, name: string): Map<unknown, Element> =>
    new Map(
      parent && findAll(parent, (found) => found.tag === tag).map((found) => [found.attributes[name], found]),
    );
  const lists = byAttribute(numbering, "w:num", "w:numId");
  const designs = byAttribute(numbering, "w:abstractNum", "w:abstractNumId");
  const countsByList = new Map<Element, number[]>();

  return (paragraph) => {
    const setting = childAt(paragraph, "w:pPr", "w:numPr");
    const list = setting && lists.get(valueAt(setting, "w:numId"));
    if (!list) return undefined;
    const level = Math.min(Math.abs(Number(valueAt(setting, "w:ilvl"))) || 0, DEEPEST_LEVEL);
    const design = byAttribute(designs.get(valueAt(list, "w:abstractNumId")), "w:lvl", "w:ilvl").get(
      `${level}`,
    );
    const override = byAttribute(list, "w:lvlOverride", "w:ilvl").get(`${level}`);
    const first = Number(valueAt(override, "w:startOverride") ?? valueAt(design, "w:start")) || 1;
    const counts = (countsByList.get(list) ?? []).slice(0, level + 1);
    const number = (counts[level] ?? first - 1) + 1;
    counts[level] = number;
    countsByList.set(list, counts);
    const type = TYPES.get(valueAt(design, "w:numFmt") ?? "");
    return { ...(number > 1 && { start: `${number}` }), ...(type && { type }) };
  };
}
