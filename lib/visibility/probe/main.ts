// Runs inside the page, in a world of its own. `capture.ts` calls these functions in order.

import { type PictureSlot, VIEWPORT } from "../boxes";
import type { Layout } from "../layout";
import { DEPTH } from "../measure/geometry";
import { lowerScreen } from "../measure/structure";
import { type AdClues, collectAdClues } from "./ads";
import { measureParagraphs } from "./measure-paragraphs";
import { measureScreens } from "./measure-screens";
import { measureType } from "./measure-type";
import { componentsOf, findParts } from "./parts";
import { findProblem, type Sheet } from "./problem";
import { isCode } from "./roles";
import { closest, type Scan, scanPage, scrolls } from "./scan";
import { findSlots } from "./slots";

let page: Scan;
let scroller: Element | null = null;

export function scan(): AdClues {
  // Nothing is drawn while a style sheet is still on its way.
  if (document.readyState !== "complete") window.stop();
  window.scrollTo({ left: 0, top: 0, behavior: "instant" });
  page = scanPage();
  return collectAdClues(page);
}

/** For a page that is laid out and still loading. */
export const slots = (): PictureSlot[] =>
  findSlots(() => {
    const early = scanPage();
    const parts = early.items[0] && findParts(early, early.items[0], { names: [], addresses: [] });
    // Pictures of unknown size may yet make a short page long enough for a second screen.
    return Math.max(VIEWPORT.height, parts ? lowerScreen(componentsOf(parts), DEPTH) : 0);
  });

/** `skipped` are the addresses of pictures that Legible did not fetch. */
export function measure(
  listed: AdClues,
  sheets: Sheet[],
  skipped: string[],
): { layout: Layout; lower: number } {
  const [top] = page.items;
  if (!top) throw new Error("The page has no document.");
  const parts = findParts(page, top, listed);
  const components = componentsOf(parts);
  const text = parts.stretches.flat();
  const prose = text.filter((passage) => !isCode(passage));
  // A page without an article, such as a list of links, is measured on all the text it has.
  const paragraphs = prose.length ? prose : page.passages;
  const container = closest(text[0]?.block ?? null, (item) => item !== top && scrolls(item));
  const pageHeight = document.scrollingElement?.scrollHeight ?? VIEWPORT.height;
  scroller = pageHeight < VIEWPORT.height + 100 ? (container?.element ?? null) : null;
  const height = scroller ? VIEWPORT.height + scroller.scrollHeight - scroller.clientHeight : pageHeight;
  const lower = lowerScreen(components, height);
  const measurements = {
    ...measureType(page, paragraphs),
    ...measureParagraphs(page, paragraphs),
    ...measureScreens(page, parts, components, paragraphs, lower, new Set(skipped)),
  };
  return { layout: { components, height, problem: findProblem(page, sheets), measurements }, lower };
}

/** Gives how far the window itself is scrolled afterwards. */
export function scroll(top: number): number {
  (scroller ?? window).scrollTo({ top, behavior: "instant" });
  return window.scrollY;
}
