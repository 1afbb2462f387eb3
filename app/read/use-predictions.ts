import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Opened } from "@/lib/features/reader";
import { isLikelyKnown } from "@/lib/features/reader/client";
import { ask } from "../_components/ask";
import { useOutbox } from "../_components/outbox";
import { type Glosses, watchGlosses } from "./glosses";
import { mark, wordsByLemma } from "./words";

export type Predictions = {
  probabilities: number[];
  /** Marks every form of the lemma at once. It resolves when their glosses are there. */
  set(place: number, probability: number): Promise<void>;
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
  const page = useRef<{ words: HTMLElement[][]; glosses: Glosses; edits: number }>(null);
  const { saves, waiting } = useOutbox();

  async function show(next: number[]): Promise<void> {
    next.forEach((probability, place) => {
      const isNew = !isLikelyKnown(probability);
      const words = page.current?.words[place] ?? [];
      if (words[0]?.hasAttribute("data-new") === !isNew) for (const word of words) mark(word, isNew);
    });
    setProbabilities(next);
    await page.current?.glosses.refresh();
  }

  const start = useEffectEvent((element: HTMLElement) => {
    const words = wordsByLemma(element);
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
    if (next && edits === page.current?.edits) await show(next);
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
      return show(probabilities.with(place, probability));
    },
  };
}
