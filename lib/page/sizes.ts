import { type Element, isBlock, isElement, type Node, oneLine } from "./tree";

/** Characters of text: all of it, that inside links, and that in blocks which read as paragraphs. */
export type Size = { text: number; linked: number; running: number };
export type SizeOf = (measured: Element) => Size;

const PARAGRAPH_LENGTH = 60;
const NOTHING: Size = { text: 0, linked: 0, running: 0 };

/** Measures every element under `root` in one pass. */
export function measure(root: Element): SizeOf {
  const sizes = new Map<Element, Size>();

  function sizeOf(node: Node, inLink: boolean): Size {
    if (!isElement(node)) {
      const text = oneLine(node).length;
      return { text, linked: inLink ? text : 0, running: 0 };
    }
    const size = { ...NOTHING };
    for (const child of node.children) {
      const part = sizeOf(child, inLink || node.attributes.href !== undefined);
      size.text += part.text;
      size.linked += part.linked;
      size.running += part.running;
    }
    const unlinked = size.text - size.linked;
    if (isTextBlock(node) && unlinked >= PARAGRAPH_LENGTH) size.running = unlinked;
    sizes.set(node, size);
    return size;
  }

  sizeOf(root, false);
  return (measured) => sizes.get(measured) ?? NOTHING;
}

/** A block with no blocks inside. */
export function isTextBlock(candidate: Element): boolean {
  return isBlock(candidate) && !candidate.children.some(isBlock);
}
