import { escapeUTF8 } from "entities/escape";
import { Parser } from "htmlparser2";
import { LIMITS, TooComplex } from "../limits";
import { type Element, element, isElement, type Node } from "../tree";

/** Reads the parts of one file, which share a limit on elements. Throws `TooComplex`, or another error if one is cut short. */
export function xmlParser(): (xml: string) => Element {
  let elements = 0;
  return (xml) => {
    const open = [element("#document", [])];
    const parser = new Parser(
      {
        onopentag(name, attributes) {
          const isPast =
            ++elements > LIMITS.wordElements ||
            open.length > LIMITS.depth ||
            Object.keys(attributes).length > LIMITS.attributesPerElement;
          if (isPast) throw new TooComplex("The Word file is too complex.");
          const opened = element(name, [], attributes);
          open.at(-1)?.children.push(opened);
          open.push(opened);
        },
        ontext: (text) => open.length > 1 && open.at(-1)?.children.push(text),
        onclosetag: () => open.pop(),
      },
      { xmlMode: true },
    );
    parser.write(xml);
    if (open.length > 1) throw new Error("A part of the Word file is cut short.");
    return open[0] as Element;
  };
}

export function toXml(node: Node): string {
  if (!isElement(node)) return escapeUTF8(node);
  const attributes = Object.entries(node.attributes).map(
    ([name, value]) => ` ${name}="${escapeUTF8(value)}"`,
  );
  return `<${node.tag}${attributes.join("")}>${node.children.map(toXml).join("")}</${node.tag}>`;
}

/** The element at the end of a path of children's names. */
export function childAt(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((at, name) => at?.children.filter(isElement).find(({ tag }) => tag === name), parent);
}
