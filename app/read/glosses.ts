// Fetches and places the glosses of the words that are near the screen.
import type { Gloss, GlossedText, WordToGloss } from "@/lib/features/reader";
import { MAX_EARLIER_USES, MAX_READ_AHEAD } from "@/lib/features/reader/client";
import { ask } from "../_components/ask";
import { NEW_WORD, occurrenceOf, placeOf, textOf } from "./words";

const GAP = 8;
const WORDS_AT_ONCE = 200;
const GATHER_MS = 100;
const RETRY_MS = 3000;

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

/** What the server needs to gloss the article's words. `chosen` holds the learner's own senses, by lemma. */
export type GlossedPage = {
  lemmas: string[];
  words: HTMLElement[][];
  text: GlossedText;
  chosen: Map<string, string>;
};

export type Glosses = {
  /** A word as the server is asked about it. */
  describe(word: HTMLElement): WordToGloss;
  /** Resolves when the words on screen have their glosses, or the server could not be reached. */
  refresh(): Promise<void>;
  /** Glosses a lemma again, with the learner's sense or, for null, the model's. */
  choose(word: HTMLElement, sense: string | null): Promise<void>;
  stop(): void;
};

/** As article.css writes it. */
const labelOf = ({ dataset }: HTMLElement): string =>
  "rest" in dataset ? "" : `${"doubt" in dataset ? "? " : ""}${dataset.gloss ?? ""}`;

/** How far a word is from the screen, in pixels. */
function distanceOf(word: HTMLElement): number {
  const { top, bottom } = word.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

/** A word is glossed once, so its gloss never changes while it is read. Only the learner changes it. */
export function watchGlosses(article: HTMLElement, page: GlossedPage): Glosses {
  const near = new Set<Element>();
  const readAhead = new WeakSet<Element>();
  const asked = new Map<HTMLElement, Promise<void>>();
  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const nearWords = (): HTMLElement[] =>
    [...near].flatMap((block) =>
      block.matches(NEW_WORD) ? [block as HTMLElement] : [...block.querySelectorAll<HTMLElement>(NEW_WORD)],
    );

  function place(): void {
    const words = nearWords().filter(labelOf);
    if (!words[0]) return;
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(words[0], "::after");
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const labels = words.map((word): Label => {
      const box = word.getClientRects()[0] ?? new DOMRect();
      const width = Math.ceil(ruler.measureText(labelOf(word)).width) + 1;
      return { word, top: box.top, start: box.left, width, left: box.left + box.width / 2 };
    });
    arrange(
      labels.sort((a, b) => a.start - b.start),
      article.getBoundingClientRect(),
    );
  }

  function describe(word: HTMLElement): WordToGloss {
    const lemma = page.lemmas[placeOf(word)] as string;
    const uses = page.words[placeOf(word)] ?? [];
    const earlier = uses.slice(0, Math.min(MAX_EARLIER_USES, uses.indexOf(word)));
    return {
      ...occurrenceOf(word, lemma),
      earlier: earlier.map((use) => occurrenceOf(use, lemma)),
      sense: page.chosen.get(lemma),
    };
  }

  /** The text near the screen that the server has not seen. With it read, a click waits for no model. */
  function takeNearby(): string {
    const blocks = [...near].filter((block) => !readAhead.has(block));
    for (const block of blocks) readAhead.add(block);
    return blocks
      .map((block) => textOf(block).text)
      .join("\n")
      .slice(0, MAX_READ_AHEAD);
  }

  function request(words: HTMLElement[], nearby: string): Promise<void> {
    const done: Promise<void> = ask<Gloss[]>("glosses", {
      words: words.map(describe),
      text: page.text,
      nearby,
    }).then((glosses) => {
      for (const [at, word] of words.entries()) {
        // The learner has chosen a sense since.
        if (asked.get(word) !== done) continue;
        asked.delete(word);
        const found = glosses?.[at];
        if (!found) continue;
        word.dataset.gloss = found.gloss ?? "";
        word.toggleAttribute("data-doubt", found.inDoubt);
      }
      place();
      if (glosses) soon();
      else later();
    });
    for (const word of words) asked.set(word, done);
    return done;
  }

  async function refresh(): Promise<void> {
    place();
    const lacking = nearWords()
      .filter((word) => word.dataset.gloss === undefined && !asked.has(word))
      .map((word) => ({ word, distance: distanceOf(word) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, WORDS_AT_ONCE);
    // Words on screen do not wait for the others.
    const visible = lacking.filter(({ distance }) => distance === 0);
    const words = (visible.length > 0 ? visible : lacking).map(({ word }) => word);
    const nearby = takeNearby();
    if (words.length > 0 || nearby) void request(words, nearby);
    await Promise.all(asked.values());
  }

  // Scrolling brings blocks near one by one. They are asked about together.
  let timer: number | undefined;
  let isStopped = false;
  function soon(): void {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      if (!isStopped) void refresh();
    }, GATHER_MS);
  }
  const later = (): unknown => window.setTimeout(soon, RETRY_MS);
  const approach = new IntersectionObserver(
    (entries) => {
      const isFirst = near.size === 0;
      for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
      if (isFirst) void refresh();
      else if (entries.some(({ isIntersecting }) => isIntersecting)) soon();
    },
    { rootMargin: "100% 0px" },
  );
  for (const block of article.children) approach.observe(block);
  const resize = new ResizeObserver(soon);
  resize.observe(article);

  return {
    describe,
    refresh,
    async choose(word, sense) {
      const lemma = page.lemmas[placeOf(word)] as string;
      if (sense) page.chosen.set(lemma, sense);
      else page.chosen.delete(lemma);
      for (const use of page.words[placeOf(word)] ?? []) {
        delete use.dataset.gloss;
        use.removeAttribute("data-doubt");
        asked.delete(use);
      }
      await Promise.all([request([word], ""), refresh()]);
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
      approach.disconnect();
      resize.disconnect();
    },
  };
}
