// Fetches the glosses of the words that are near the screen.
import type { Gloss, GlossedText, WordToGloss } from "@/lib/features/reader";
import { MAX_EARLIER_USES, MAX_READ_AHEAD } from "@/lib/features/reader/client";
import { ask } from "../_components/ask";
import { createGlossPlacer } from "./place-glosses";
import { type ArticleWords, NEW_WORD, occurrenceOf, placeOf, textOf } from "./words";

const WORDS_AT_ONCE = 200;
const GATHER_MS = 100;
const RETRY_MS = 3000;

/** What the server needs to gloss the article's words. `chosen` holds the learner's own senses, by lemma. */
export type GlossedPage = {
  lemmas: string[];
  words: ArticleWords;
  text: GlossedText;
  chosen: Map<string, string>;
};

export type Glosses = {
  /** A word as the server is asked about it. */
  describe(word: HTMLElement): WordToGloss;
  /** Resolves when the word has its gloss, or the server could not be reached. */
  fetch(word: HTMLElement): Promise<void>;
  /** The same for a word that the learner has just marked. Its gloss goes above it, before any other on its line. */
  put(word: HTMLElement): Promise<void>;
  /** Catches up with a change of marks or of layout. */
  refresh(): void;
  /** Glosses a lemma again, with the learner's sense or, for null, the model's. */
  choose(word: HTMLElement, sense: string | null): Promise<void>;
  stop(): void;
};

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
  const placer = createGlossPlacer(article, page.words, page.text.subject ?? "");
  let latest: HTMLElement | undefined;
  const nearWords = (): HTMLElement[] =>
    [...near].flatMap((block) =>
      block.matches(NEW_WORD) ? [block as HTMLElement] : [...block.querySelectorAll<HTMLElement>(NEW_WORD)],
    );
  const place = (): void => placer.place(nearWords(), latest);

  function describe(word: HTMLElement): WordToGloss {
    const lemma = page.lemmas[placeOf(word)] as string;
    const uses = page.words.byLemma[placeOf(word)] ?? [];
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

  function refresh(): void {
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
  }

  const fetch = async (word: HTMLElement): Promise<void> =>
    word.dataset.gloss === undefined ? (asked.get(word) ?? request([word], "")) : undefined;

  // Scrolling brings blocks near one by one. They are asked about together.
  let timer: number | undefined;
  let isStopped = false;
  function soon(): void {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      if (!isStopped) refresh();
    }, GATHER_MS);
  }
  const later = (): unknown => window.setTimeout(soon, RETRY_MS);
  const approach = new IntersectionObserver(
    (entries) => {
      const isFirst = near.size === 0;
      for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
      if (isFirst) refresh();
      else if (entries.some(({ isIntersecting }) => isIntersecting)) soon();
    },
    { rootMargin: "100% 0px" },
  );
  for (const block of article.children) approach.observe(block);
  const resize = new ResizeObserver(soon);
  resize.observe(article);

  return {
    describe,
    fetch,
    put(word) {
      latest = word;
      return fetch(word);
    },
    refresh,
    choose(word, sense) {
      const lemma = page.lemmas[placeOf(word)] as string;
      if (sense) page.chosen.set(lemma, sense);
      else page.chosen.delete(lemma);
      for (const use of page.words.byLemma[placeOf(word)] ?? []) {
        delete use.dataset.gloss;
        use.removeAttribute("data-doubt");
        use.removeAttribute("data-above");
        asked.delete(use);
      }
      latest = word;
      return fetch(word);
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
      approach.disconnect();
      resize.disconnect();
    },
  };
}
