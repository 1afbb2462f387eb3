import { useState } from "react";
import type { GlossedText } from "@/lib/features/reader";
import { sendAnswer } from "../_components/outbox";
import type { CurrentWord, WordAnswer } from "../_components/word-answer";
import type { Predictions } from "./use-predictions";
import { placeOf } from "./words";

type Current = { element: HTMLElement; word: CurrentWord };

export type WordAtHand = {
  current: Current | null;
  /** Says nothing of the word. */
  show(word: HTMLElement): void;
  answer(word: HTMLElement, answer: { known: boolean; study?: boolean }): void;
  choose(sense: string | null): void;
  /** Null when there is no answer to take back. */
  undo: (() => void) | null;
  leave(): void;
};

const NO_ANSWER: WordAnswer = { known: null };

/** The word that the learner is at, and their answers. `source` is where those are said to come from. */
export function useCurrentWord(
  { probabilities, set, glosses }: Predictions,
  source: { url: string; text: GlossedText },
): WordAtHand {
  const [current, setCurrent] = useState<Current | null>(null);
  const [earlier, setEarlier] = useState<{ word: HTMLElement; probability: number }[]>([]);

  const describe = (element: HTMLElement, { known, study }: WordAnswer): CurrentWord => ({
    ...glosses().describe(element),
    gloss: element.dataset.gloss ?? null,
    inDoubt: element.hasAttribute("data-doubt"),
    known,
    study,
  });

  /** Shows a word at once, and again when its gloss has come, unless the learner has moved on. */
  function show(element: HTMLElement, answer: WordAnswer, glossed: Promise<void>): CurrentWord {
    const first = { element, word: describe(element, answer) };
    setCurrent(first);
    void glossed.then(() =>
      setCurrent((shown) => (shown === first ? { element, word: describe(element, answer) } : shown)),
    );
    return first.word;
  }

  /** 0 and 1 are the learner's own answers. Anything between takes their answer back. */
  function believe(word: HTMLElement, probability: number, study?: boolean): void {
    // First, as the learner is waiting for it.
    const glossed = glosses().put(word);
    set(placeOf(word), probability);
    const known = Number.isInteger(probability) ? probability === 1 : null;
    sendAnswer({ ...show(word, { known, study }, glossed), ...source });
  }

  const last = earlier.at(-1);
  return {
    current,
    show: (word) => void show(word, NO_ANSWER, glosses().fetch(word)),
    answer(word, { known, study }) {
      // Taking an answer back would leave the word in the review.
      setEarlier(study ? [] : [...earlier, { word, probability: probabilities[placeOf(word)] as number }]);
      believe(word, Number(known), study);
    },
    choose(sense) {
      if (current) show(current.element, current.word, glosses().choose(current.element, sense));
    },
    undo: last
      ? () => {
          setEarlier(earlier.slice(0, -1));
          believe(last.word, last.probability);
        }
      : null,
    leave: () => setCurrent(null),
  };
}
