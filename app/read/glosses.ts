// Fetches and places the glosses of the words that are near the screen.
import { MAX_GLOSSES_AT_ONCE } from "@/lib/features/reader/client";
import { ask } from "../_components/ask";
import { NEW_WORD, occurrenceOf, placeOf } from "./words";

const GAP = 8;

type Label = { word: HTMLElement; top: number; start: number; width: number; left: number };

/** Glosses float above their words and take no room, so those on one line are moved apart here. */
function arrange(labels: Label[], edges: DOMRect): void {
  const lines = Map.groupBy(labels, ({ top }) => Math.round(top / GAP));
  for (const line of lines.values()) {
    // When the line is too short for them all, the longest are cut.
    let room = edges.width - GAP * (line.length - 1);
    line
      .toSorted((a, b) => a.width - b.width)
      .forEach((label, done) => {
        label.width = Math.min(label.width, room / (line.length - done));
        room -= label.width;
      });
    let edge = edges.left;
    for (const label of line) {
      label.left = Math.max(edge, label.left - label.width / 2);
      edge = label.left + label.width + GAP;
    }
    edge = edges.right;
    for (const label of line.toReversed()) {
      label.left = Math.min(label.left, edge - label.width);
      edge = label.left - GAP;
    }
  }
  for (const { word, start, left, width } of labels)
    word.style.cssText = `--left:${left - start}px;--width:${width}px`;
}

export type Glosses = { refresh(): Promise<void>; stop(): void };

export function watchGlosses(article: HTMLElement, lemmas: string[]): Glosses {
  const near = new Set<Element>();
  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const nearWords = (): HTMLElement[] =>
    [...near].flatMap((block) =>
      block.matches(NEW_WORD) ? [block as HTMLElement] : [...block.querySelectorAll<HTMLElement>(NEW_WORD)],
    );

  function place(): void {
    const words = nearWords().filter((word) => word.dataset.gloss);
    if (!words[0]) return;
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(words[0], "::after");
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const labels = words.map((word): Label => {
      const box = word.getClientRects()[0] ?? new DOMRect();
      const width = Math.ceil(ruler.measureText(word.dataset.gloss as string).width) + 1;
      return { word, top: box.top, start: box.left, width, left: box.left + box.width / 2 };
    });
    arrange(
      labels.sort((a, b) => a.start - b.start),
      article.getBoundingClientRect(),
    );
  }

  async function refresh(): Promise<void> {
    place();
    const lacking = nearWords()
      .filter((word) => word.dataset.gloss === undefined)
      .slice(0, MAX_GLOSSES_AT_ONCE);
    if (lacking.length === 0) return;
    for (const word of lacking) word.dataset.gloss = "";
    const glosses = await ask<(string | null)[]>(
      "glosses",
      lacking.map((word) => occurrenceOf(word, lemmas[placeOf(word)] as string)),
    );
    lacking.forEach((word, at) => {
      if (glosses) word.dataset.gloss = glosses[at] ?? "";
      else delete word.dataset.gloss;
    });
    if (glosses) await refresh();
  }

  // Scrolling brings blocks near one by one. They are asked about together.
  let timer: number | undefined;
  const soon = (): void => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      void refresh();
    }, 100);
  };
  const approach = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
      if (entries.some(({ isIntersecting }) => isIntersecting)) soon();
    },
    { rootMargin: "100% 0px" },
  );
  for (const block of article.children) approach.observe(block);
  const resize = new ResizeObserver(soon);
  resize.observe(article);

  return {
    refresh,
    stop() {
      clearTimeout(timer);
      approach.disconnect();
      resize.disconnect();
    },
  };
}
