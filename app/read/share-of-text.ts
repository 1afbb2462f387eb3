// A place in the text as a share of it: whole blocks passed, and the letters passed in the next, over all its blocks.
// It holds on any screen and at any type size.

/** The line that is being read is the first that ends below this, in pixels. There is room above it for a gloss. */
const READING_LINE = 32;
/** Keeps a share that is exactly a block's or a letter's start from being rounded to the one before. */
const ROUNDING = 1e-7;

type Letters = { count: number; boxAt(place: number): DOMRect };

/** Spaces are left out, as they may take no room. */
function lettersIn(block: Element): Letters {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const runs: { node: Text; first: number }[] = [];
  let count = 0;
  for (let node = walker.nextNode() as Text | null; node; node = walker.nextNode() as Text | null) {
    const { length } = node.data.replace(/\s/g, "");
    if (length > 0) runs.push({ node, first: count });
    count += length;
  }
  return {
    count,
    boxAt(place) {
      const run = runs.findLast(({ first }) => first <= place);
      if (!run) return block.getBoundingClientRect();
      const letter = /\S/g;
      for (let passed = run.first; passed <= place; passed++) letter.test(run.node.data);
      const range = new Range();
      range.setStart(run.node, letter.lastIndex - 1);
      range.setEnd(run.node, letter.lastIndex);
      return range.getBoundingClientRect();
    },
  };
}

/** Null once the whole text is above the screen. */
export function shareOnScreen(text: Element): number | null {
  const blocks = [...text.children];
  const passed = blocks.findIndex((block) => block.getBoundingClientRect().bottom > READING_LINE);
  if (passed < 0) return null;
  const { count, boxAt } = lettersIn(blocks[passed] as Element);
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (boxAt(middle).bottom > READING_LINE) high = middle;
    else low = middle + 1;
  }
  return (passed + low / Math.max(1, count)) / blocks.length;
}

export function goToShare(text: Element, share: number): void {
  const blocksPassed = share * text.children.length + ROUNDING;
  const block = text.children[Math.floor(blocksPassed)];
  if (!block) return;
  const { count, boxAt } = lettersIn(block);
  const letter = Math.floor((blocksPassed % 1) * count);
  // A figure has its picture before its first letter.
  const { top } = letter > 0 ? boxAt(letter) : block.getBoundingClientRect();
  scrollBy(0, top - READING_LINE + 1);
}
