"use client";
import { useEffect } from "react";

const HIGHLIGHT = "passage";
const squeezed = (text: string): string => text.replace(/\s/g, "");

/** Where the article has these letters, whatever spaces and markup lie between them. */
function rangeOf(article: Element, passage: string): Range | null {
  const wanted = squeezed(passage);
  const block = [...article.children].find((child) => squeezed(child.textContent).includes(wanted));
  if (!block || !wanted) return null;
  const start = squeezed(block.textContent).indexOf(wanted);
  const range = new Range();
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  let passed = 0;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { index } of (node as Text).data.matchAll(/\S/g)) {
      if (passed === start) range.setStart(node, index);
      if (++passed < start + wanted.length) continue;
      range.setEnd(node, index + 1);
      return range;
    }
  }
  return null;
}

/** Goes to the passage that the address names after its `#`, and marks it. */
export function PassageMark(): null {
  useEffect(() => {
    const passage = new URLSearchParams(location.hash.slice(1)).get("passage");
    const article = document.querySelector(".article");
    const range = passage && article && rangeOf(article, passage);
    if (!range) return;
    CSS.highlights.set(HIGHLIGHT, new Highlight(range));
    // After Next.js's own scroll to the top. Blocks are laid out only near the screen, so the second go is the exact one.
    const show = (): void => range.startContainer.parentElement?.scrollIntoView({ block: "center" });
    let frame = requestAnimationFrame(() => {
      show();
      frame = requestAnimationFrame(show);
    });
    return () => {
      cancelAnimationFrame(frame);
      CSS.highlights.delete(HIGHLIGHT);
    };
  }, []);
  return null;
}
