import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useRef, useState } from "react";
import type { WordAtPoint } from "@/lib/features/reader";
import { occurrenceIn } from "@/lib/features/reader/client";
import type { MarkedText, MarkedWord } from "@/lib/features/search";
import { ask } from "../_components/ask";
import { offerToRetry } from "../_components/link-guard";
import { isTap } from "../_components/pointer";
import type { CurrentWord } from "../_components/word-answer";

/** A word of a passage. `before` is the learner's earlier answer on it, which undoing restores. */
export type PassageWord = CurrentWord & { before: boolean | null; url: string };
export type Flip = PassageWord & { known: boolean };
export type Flipping = {
  flips: Flip[];
  /** Null in a preview, whose marks the learner's answers cannot change. */
  onFlip: ((flip: Flip) => void) | null;
  /** Opens the word's sheet. `anchor` is the word's mark, where it has one. */
  onTap(word: PassageWord, anchor?: Element): void;
};

export const saidOf = (flips: Flip[], lemma: string): boolean | undefined =>
  flips.findLast((flip) => flip.lemma === lemma)?.known;

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** The words that the text's box has room to show. */
function wordsInView(box: HTMLElement): HTMLElement[] {
  const { bottom } = box.getBoundingClientRect();
  return [...box.querySelectorAll<HTMLElement>("[role=button]")].filter(
    (word) => word.getBoundingClientRect().top < bottom - 1,
  );
}

/** Which of the box's characters was tapped. Unmarked words have no elements of their own. */
function characterAt(box: Element, { clientX, clientY }: MouseEvent): number | null {
  const letter = document.createRange();
  const nodes = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  let passed = 0;
  for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
    for (let at = 0; at < (node as Text).length; at++, passed++) {
      letter.setStart(node, at);
      letter.setEnd(node, at + 1);
      const { left, right, top, bottom } = letter.getBoundingClientRect();
      if (left <= clientX && clientX <= right && top <= clientY && clientY <= bottom) return passed;
    }
  }
  return null;
}

type Props = Flipping & MarkedText & { url: string; className: string };

/** Text in which a click on a marked word says that the learner knows it, and a tap on any word asks about it. It is one tab stop: arrows move inside it. */
export function TextWithMarks({ text, words, url, flips, onFlip, onTap, className }: Props): ReactElement {
  const box = useRef<HTMLParagraphElement>(null);
  const [tabStop, setTabStop] = useState(-1);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other text has other words in view.
  useEffect(() => {
    const observer = new ResizeObserver(() =>
      setTabStop(box.current && wordsInView(box.current).length > 0 ? 0 : -1),
    );
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, [text]);

  function move(event: KeyboardEvent, at: number): void {
    const next = at + (STEPS[event.key] ?? Number.NaN);
    const word = wordsInView(box.current as HTMLElement)[next];
    if (!word) return;
    event.preventDefault();
    setTabStop(next);
    word.focus();
  }

  function tapUnmarked(event: MouseEvent): void {
    const isUnmarked = isTap() && !(event.target as Element).closest("[role=button]");
    const at = isUnmarked ? characterAt(event.currentTarget, event) : null;
    if (at !== null) void openWordAt(at);
  }

  async function openWordAt(at: number): Promise<void> {
    const found = await ask<WordAtPoint>("word", { text, at });
    if (!found) return offerToRetry(() => openWordAt(at));
    if (!found.word) return;
    const before = saidOf(flips, found.word.lemma) ?? found.known;
    onTap({ ...found.word, gloss: null, url, known: onFlip ? false : null, before });
  }

  function marked(word: MarkedWord, at: number): ReactElement {
    const { lemma, start, end, gloss, answered } = word;
    const said = saidOf(flips, lemma);
    const described = (): PassageWord => ({
      ...occurrenceIn(text, word),
      gloss,
      url,
      known: null,
      before: said ?? (answered ? false : null),
    });
    const tap = (mark: Element): void => onTap({ ...described(), known: said ? false : null }, mark);
    const flip = (mark: Element): void => (onFlip ? onFlip({ ...described(), known: !said }) : tap(mark));
    return (
      // biome-ignore lint/a11y/useSemanticElements: a real button never wraps, and lets its full stop fall to the next line.
      <span
        role="button"
        tabIndex={at === tabStop ? 0 : -1}
        data-gloss={gloss}
        aria-pressed={Boolean(said)}
        // The second click of a double click would take the first back.
        onClick={({ detail, currentTarget }) =>
          isTap() ? tap(currentTarget) : detail < 2 && flip(currentTarget)
        }
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== " ") return move(event, at);
          event.preventDefault();
          if (!event.repeat) flip(event.currentTarget);
        }}
        className={`cursor-pointer rounded-sm hover:bg-new-tint ${said ? "" : "new-word"}`}
      >
        {text.slice(start, end)}
      </span>
    );
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys reach every word in the reader.
    <p ref={box} lang="en" translate="no" onClick={tapUnmarked} className={className}>
      {words.map((word, at) => (
        <span key={word.start}>
          {text.slice(words[at - 1]?.end ?? 0, word.start)}
          {marked(word, at)}
        </span>
      ))}
      {text.slice(words.at(-1)?.end ?? 0)}
    </p>
  );
}
