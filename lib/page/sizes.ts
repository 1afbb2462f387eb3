import { type Element, isBlock, isElement, isHeading, type Node, oneLine } from "./tree";

/** Characters of text. */
export type Size = {
  text: number;
  linked: number;
  /** Outside links, in blocks long enough to be paragraphs. */
  running: number;
  /** In blocks that open with a link, as the entries of a directory do. */
  listed: number;
};
export type SizeOf = (measured: Element) => Size;

const PARAGRAPH_LENGTH = 60;
const NOTHING: Size = { text: 0, linked: 0, running: 0, listed: 0 };

/** Measures every element under `root` in one pass. */
export function measureSizes(root: Element): SizeOf {
  const sizes = new Map<Element, Size>();

  function sizeOf(node: Node, inLink: boolean, inHeading: boolean): Size {
    if (!isElement(node)) {
      const text = oneLine(node).length;
      return { text, linked: inLink ? text : 0, running: 0, listed: 0 };
    }
    const size = { ...NOTHING };
    let opensWithLink = false;
    const { href } = node.attributes;
    // A heading's link to its own place leads nowhere else.
    const isLink = href !== undefined && !(inHeading && /^#./.test(href));
    for (const child of node.children) {
      const part = sizeOf(child, inLink || isLink, inHeading || isHeading(node));
      if (size.text === 0) opensWithLink = part.linked > 0;
      size.text += part.text;
      size.linked += part.linked;
      size.running += part.running;
      size.listed += part.listed;
    }
    const unlinked = size.text - size.linked;
    if (isTextBlock(node) && unlinked >= PARAGRAPH_LENGTH) size.running = unlinked;
    if (isTextBlock(node) && opensWithLink) size.listed = size.text;
    sizes.set(node, size);
    return size;
  }

  sizeOf(root, false, false);
  return (measured) => sizes.get(measured) ?? NOTHING;
}

/** A block with no blocks inside. */
export function isTextBlock(candidate: Element): boolean {
  return isBlock(candidate) && !candidate.children.some(isBlock);
}
