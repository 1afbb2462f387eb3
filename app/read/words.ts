// The article's words in the page. There are too many for React, so they are changed in place.
import type { Occurrence } from "@/lib/features/reader";
import { occurrenceIn } from "@/lib/features/reader/client";

export const WORD = "[data-word]";
export const NEW_WORD = "[data-new]";
const BLOCK = "p, li, td, th, dd, dt, figcaption, caption, blockquote, h2, h3, h4, h5, h6, div, article";

export const placeOf = (word: HTMLElement): number => Number(word.dataset.word);
const blockOf = (word: HTMLElement): HTMLElement => word.closest(BLOCK) as HTMLElement;

/** Every occurrence of each lemma, by the lemma's place in the article's lists, and each one's place in the text. */
export type ArticleWords = { byLemma: HTMLElement[][]; order: Map<HTMLElement, number> };

export function wordsOfArticle(article: HTMLElement): ArticleWords {
  const { byLemma, order }: ArticleWords = { byLemma: [], order: new Map() };
  for (const word of article.querySelectorAll<HTMLElement>(WORD)) {
    if (!byLemma[placeOf(word)]?.push(word)) byLemma[placeOf(word)] = [word];
    order.set(word, order.size);
  }
  return { byLemma, order };
}

/** A button cannot be inside a link. */
function makeButton(word: HTMLElement): void {
  if (word.closest("a[href]")) return;
  word.role = "button";
  word.ariaPressed = String(word.hasAttribute("data-new"));
}

/** A word can hold the focus only while it has it, because text cannot be selected from a focusable one. */
export function focusWord(word: HTMLElement): void {
  makeButton(word);
  word.tabIndex = -1;
  word.onblur = () => document.activeElement !== word && word.removeAttribute("tabindex");
  word.focus();
}

export function mark(word: HTMLElement, isNew: boolean): void {
  word.toggleAttribute("data-new", isNew);
  word.removeAttribute("data-above");
  if (isNew || word.role) makeButton(word);
}

type BlockText = { text: string; starts: Map<Node, number> };
const texts = new WeakMap<Element, BlockText>();

/** A block's text with a line for each block in it, and where each of its text nodes starts. */
export function textOf(block: Element): BlockText {
  const known = texts.get(block);
  if (known) return known;
  const found: BlockText = { text: "", starts: new Map() };
  function visit(node: Node): void {
    if (!(node instanceof Element)) {
      found.starts.set(node, found.text.length);
      found.text += node.textContent?.replace(/[\n\r\t]/g, " ");
      return;
    }
    const gap = node.matches(`${BLOCK}, br, pre`) ? "\n" : "";
    found.text += gap;
    node.childNodes.forEach(visit);
    found.text += gap;
  }
  visit(block);
  texts.set(block, found);
  return found;
}

export function occurrenceOf(word: HTMLElement, lemma: string): Occurrence {
  const { text, starts } = textOf(blockOf(word));
  const start = starts.get(word.firstChild as Node) as number;
  return occurrenceIn(text, { lemma, start, end: start + word.textContent.length });
}

/** The next or previous word that matches, in reading order. */
export function neighbour(
  article: HTMLElement,
  from: Element,
  selector: string,
  forwards: boolean,
): HTMLElement | null {
  const walker = document.createTreeWalker(article, NodeFilter.SHOW_ELEMENT, (node) =>
    (node as Element).matches(selector) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
  );
  walker.currentNode = from;
  return (forwards ? walker.nextNode() : walker.previousNode()) as HTMLElement | null;
}
