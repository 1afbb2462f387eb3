// Word's formulas (OMML) as MathML.
import { type Element, element, isElement, rawText } from "../tree";
import { childAt } from "./xml";

/** Each is a MathML tag, and the parts that it takes in order. */
const LAYOUTS = new Map(
  Object.entries({
    "m:f": ["mfrac", "m:num", "m:den"],
    "m:rad": ["mroot", "m:e", "m:deg"],
    "m:sSup": ["msup", "m:e", "m:sup"],
    "m:sSub": ["msub", "m:e", "m:sub"],
    "m:sSubSup": ["msubsup", "m:e", "m:sub", "m:sup"],
    "m:limLow": ["munder", "m:e", "m:lim"],
    "m:limUpp": ["mover", "m:e", "m:lim"],
  }),
);

export function mathOf(formula: Element): Element {
  return element("math", [converted(formula)]);
}

function converted(source: Element | undefined): Element {
  if (!source || source.tag.endsWith("Pr") || source.tag === "w:del") return element("mrow", []);
  const { tag } = source;
  const children = source.children.filter(isElement);
  const named = (name: string, parent = source): Element[] =>
    parent.children.filter(isElement).filter((child) => child.tag === name);
  const part = (name: string): Element => converted(childAt(source, name));
  const sign = (name: string, usual: string): Element =>
    element("mo", [childAt(source, `${tag}Pr`, name)?.attributes["m:val"] ?? usual]);
  const row = (cells: Element[]): Element =>
    element(
      "mtr",
      cells.map((cell) => element("mtd", [converted(cell)])),
    );

  const [layout, ...parts] = LAYOUTS.get(tag) ?? [];
  if (layout) return element(layout, parts.map(part));
  switch (tag) {
    case "m:t":
      return rowOf((rawText(source).match(/\d+(?:\.\d+)?|\p{L}+|\S/gu) ?? []).map(symbol));
    case "m:d": {
      const inside = named("m:e").flatMap((it) => [sign("m:sepChr", "|"), converted(it)]);
      return element("mrow", [sign("m:begChr", "("), ...inside.slice(1), sign("m:endChr", ")")]);
    }
    case "m:nary":
      return element("mrow", [
        element("munderover", [sign("m:chr", "∫"), part("m:sub"), part("m:sup")]),
        part("m:e"),
      ]);
    case "m:acc":
    case "m:bar":
      return element("mover", [part("m:e"), sign("m:chr", tag === "m:bar" ? "‾" : "^")]);
    case "m:m":
      return element(
        "mtable",
        named("m:mr").map((cells) => row(named("m:e", cells))),
      );
    case "m:eqArr":
      return element(
        "mtable",
        named("m:e").map((cell) => row([cell])),
      );
    default:
      return rowOf(children.filter((child) => !child.tag.endsWith("Pr")).map(converted));
  }
}

function rowOf(parts: Element[]): Element {
  return parts.length === 1 ? (parts[0] as Element) : element("mrow", parts);
}

function symbol(text: string): Element {
  return element(/^\d/.test(text) ? "mn" : /^\p{L}/u.test(text) ? "mi" : "mo", [text]);
}
