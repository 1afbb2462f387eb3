// The article's words in the page. There are too many for React, so they are changed in place.
import type { Occurrence } from "@/lib/features/reader";
import { occurrenceIn } from "@/lib/features/reader/client";

export const WORD = "[data-word]";
export const NEW_WORD = "[data-new]";
const BLOCK = "p, li, td, th, dd, dt, figcaption, caption, blockquote, h2, h3, h4, h5, h6, div, article";

export const placeOf = (word: HTMLElement): number => Number(word.dataset.word);
const blockOf = (word: HTMLElement): HTMLElement => word.closest(BLOCK) as HTMLElement;

/** Every occurrence of each lemma, by the lemma's place in the article's lists. */
export function wordsByLemma(article: HTMLElement): HTMLElement[][] {
  const words: HTMLElement[][] = [];
  for (const word of article.querySelectorAll<HTMLElement>(WORD)) {
    if (!words[placeOf(word)]?.push(word)) words[placeOf(word)] = [word];
  }
  return words;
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
  if (isNew || word.role) makeButton(word);
}

export function occurrenceOf(word: HTMLElement, lemma: string): Occurrence {
  const block = blockOf(word);
  const range = new Range();
  range.setStart(block, 0);
  range.setEndBefore(word);
  const start = range.toString().length;
  return occurrenceIn(block.textContent.replace(/\s/g, " "), {
    lemma,
    start,
    end: start + word.textContent.length,
  });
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
