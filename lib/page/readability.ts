import { Readability } from "@mozilla/readability";
import JSDOMParser from "@mozilla/readability/JSDOMParser.js";
import { isTextBlock, type SizeOf } from "./sizes";
import { type Element, findAll, isBlock, isElement, textOf } from "./tree";

const CONTENT_NAME = /article|content|entry|post|story|body|text/i;
const CAPTIONS_NAME = /caption|(?<!(?:has|with|format)-)(?:gallery|slideshow)/i;
const PROSE_LENGTH = 700;
const MOST_BLOCKS = 8000;
const MOST_CHARACTERS_READ = 5_000_000;

/**
 * The text blocks that Readability takes for the article. It works on an outline of the page, in the small DOM
 * that Firefox gives it: the blocks with their names, their text and how much of that is linked. It is much
 * quicker so, and the page's own markup stays whole. It picks nothing on a page too large for it.
 */
export function readabilityPicks(body: Element, sizeOf: SizeOf): Set<Element> {
  if (!isAffordable(body, sizeOf)) return new Set();
  const document = new JSDOMParser().parse("<html><body></body></html>");
  const blockOfText = new Map<globalThis.Node, Element>();

  function outline(block: Element, into: HTMLElement): void {
    if (isTextBlock(block)) {
      const text = textOf(block);
      const unlinked = text.length - sizeOf(block).linked;
      const mark = document.createTextNode(text.slice(0, unlinked) || ".");
      blockOfText.set(mark, block);
      into.appendChild(mark);
      if (unlinked < text.length)
        append(into, "a").appendChild(document.createTextNode(text.slice(unlinked)));
      return;
    }
    for (const child of block.children) {
      if (!isElement(child) || sizeOf(child).text === 0) continue;
      const names = `${child.attributes.class ?? ""} ${child.attributes.id ?? ""}`;
      // A gallery's captions may be longer than the article. Those inside it are kept without being picked.
      if (sizeOf(child).running > 0 && (child.tag === "figcaption" || CAPTIONS_NAME.test(names))) continue;
      const copy = append(into, child.tag);
      // Readability would drop a wrapper named "with-sidebar" or "share-buttons", with all the prose in it.
      const { text, linked, running } = sizeOf(child);
      const isProse = running * 2 > sizeOf(body).running || (text >= PROSE_LENGTH && linked * 10 < text);
      copy.className = isProse ? (CONTENT_NAME.exec(names)?.[0] ?? "") : names;
      outline(child, copy);
    }
  }

  function append(parent: HTMLElement, tag: string): HTMLElement {
    const child = document.createElement(tag);
    parent.appendChild(child);
    return child;
  }

  const picks = new Set<Element>();
  function collect(node: globalThis.Node): void {
    const block = blockOfText.get(node);
    if (block) picks.add(block);
    node.childNodes.forEach(collect);
  }

  outline(body, document.body);
  // With a threshold of one character it does not start over on a short page.
  new Readability(document, { charThreshold: 1, keepClasses: true, serializer: collect }).parse();
  return picks;
}

/** Readability reads each block's text again for every block around it, so its time grows faster than the page. */
function isAffordable(body: Element, sizeOf: SizeOf): boolean {
  const blocks = findAll(body, isBlock);
  return (
    blocks.length <= MOST_BLOCKS &&
    blocks.reduce((sum, block) => sum + sizeOf(block).text, 0) <= MOST_CHARACTERS_READ
  );
}
