// News sites open an article over their front page, or among other stories, whose text may be far longer than its own.
import { isTextBlock, measureSizes, type SizeOf } from "./sizes";
import { anyWord, type Element, isHeading, namesOf, walk, withAncestors } from "./tree";

const OVERLAY_NAMES = anyWord("modal, dialog, popup, lightbox");
const SHORTEST_ARTICLE = 300;

function isOverlay(block: Element): boolean {
  const { tag, attributes } = block;
  return tag === "dialog" || attributes.role === "dialog" || OVERLAY_NAMES.test(namesOf(block));
}

/** Where the title's `heading` opens a box that lies over or among shorter stories, leaves the body only that box. */
export function removeFeed(body: Element, heading: Element | undefined): void {
  const [, ...boxes] = withAncestors(body, (block) => block === heading);
  const box = boxes.find(isOverlay) ?? boxes.find(({ tag }) => tag === "article");
  if (!box || box === body) return;
  const sizeOf = measureSizes(body);
  const own = sizeOf(box).running;
  const { before, after } = storiesAround(body, box, sizeOf);
  const stories = [...before, ...after];
  const sum = (lengths: number[]): number => lengths.reduce((total, length) => total + length, 0);
  if (own < SHORTEST_ARTICLE || stories.some((length) => length >= own)) return;
  // What follows an article in the open page may be the rest of it.
  const followsFeed = sum(before) > own && sum(before) > sum(after);
  if (isOverlay(box) || followsFeed) body.children = [box];
}

/** The running text of each row of paragraphs outside the box. A heading starts a new row. */
function storiesAround(body: Element, box: Element, sizeOf: SizeOf): Record<"before" | "after", number[]> {
  const stories = { before: [] as number[], after: [] as number[] };
  let side = stories.before;
  let row: Element | undefined;
  walk(body, (block, parent) => {
    if (block === box) side = stories.after;
    if (block === box || isHeading(block)) row = undefined;
    else if (!isTextBlock(block)) return true;
    else if (sizeOf(block).running > 0) {
      side.push((parent === row ? (side.pop() ?? 0) : 0) + sizeOf(block).running);
      row = parent;
    }
    return false;
  });
  return stories;
}
