import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Opened } from "@/lib/features/reader";
import { isLikelyKnown } from "@/lib/features/reader/client";
import { ask } from "../_components/ask";
import { useOutbox } from "../_components/outbox";
import { type Glosses, watchGlosses } from "./glosses";
import { type ArticleWords, mark, wordsOfArticle } from "./words";

export type Predictions = {
  probabilities: number[];
  /** Marks every form of the lemma at once. */
  set(place: number, probability: number): void;
  glosses(): Glosses;
};

/** Keeps the marks in the article in step with what is believed of each word. */
export function usePredictions(
  article: RefObject<HTMLElement | null>,
  {
    lemmas,
    probabilities: initial,
    text,
    chosen,
    isPreview,
  }: Pick<Opened, "lemmas" | "probabilities" | "text" | "chosen"> & { isPreview: boolean },
): Predictions {
  const [probabilities, setProbabilities] = useState(initial);
  const page = useRef<{ words: ArticleWords; glosses: Glosses; edits: number }>(null);
  const { saves, waiting } = useOutbox();

  function show(next: number[]): void {
    next.forEach((probability, place) => {
      const isNew = !isLikelyKnown(probability);
      const words = page.current?.words.byLemma[place] ?? [];
      if (words[0]?.hasAttribute("data-new") === !isNew) for (const word of words) mark(word, isNew);
    });
    setProbabilities(next);
    page.current?.glosses.refresh();
  }

  const start = useEffectEvent((element: HTMLElement) => {
    const words = wordsOfArticle(element);
    const glosses = watchGlosses(element, { lemmas, words, text, chosen: new Map(chosen) });
    page.current = { words, glosses, edits: 0 };
    return page.current.glosses.stop;
  });
  useEffect(() => start(article.current as HTMLElement), [article]);

  const follow = useEffectEvent(async () => {
    if (isPreview || waiting > 0 || document.hidden) return;
    const edits = page.current?.edits;
    const next = await ask<number[]>("predictions", lemmas);
    // A click made meanwhile is newer than this reply, and will bring its own.
    if (next && edits === page.current?.edits) show(next);
  });
  useEffect(() => {
    if (saves > 0) void follow();
    // The learner may have answered in another tab.
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, [saves]);

  return {
    probabilities,
    glosses: () => page.current?.glosses as Glosses,
    set(place, probability) {
      if (page.current) page.current.edits++;
      show(probabilities.with(place, probability));
    },
  };
}
