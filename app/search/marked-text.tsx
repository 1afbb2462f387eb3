import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { occurrenceIn } from "@/lib/features/reader/client";
import type { MarkedText, MarkedWord } from "@/lib/features/search";
import { useText } from "../_components/live-text";
import type { CurrentWord } from "../_components/word-bar";

/** `before` is the learner's earlier answer on the word, which undoing restores. */
export type Flip = CurrentWord & { known: boolean; before: boolean | null; url: string };
/** `onFlip` is null in a preview, whose marks the learner's answers cannot change. */
export type Flipping = { flips: Flip[]; onFlip: ((flip: Flip) => void) | null };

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

type Props = Flipping & MarkedText & { url: string; className: string };

/** Text in which a click on a marked word says that the learner knows it. It is one tab stop: arrows move inside it. */
export function TextWithMarks({ text, words, url, flips, onFlip, className }: Props): ReactElement {
  const t = useText();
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

  function marked(word: MarkedWord, at: number): ReactElement {
    const { lemma, start, end, gloss, answered } = word;
    if (!onFlip)
      return (
        <span title={gloss ?? undefined} className="new-word">
          {text.slice(start, end)}
        </span>
      );
    const said = saidOf(flips, lemma);
    const flip = (): void =>
      onFlip({
        ...occurrenceIn(text, word),
        gloss,
        url,
        known: !said,
        before: said ?? (answered ? false : null),
      });
    return (
      // biome-ignore lint/a11y/useSemanticElements: a real button never wraps, and lets its full stop fall to the next line.
      <span
        role="button"
        tabIndex={at === tabStop ? 0 : -1}
        title={[gloss, t.clickIfKnown].filter(Boolean).join("\n")}
        aria-pressed={Boolean(said)}
        // The second click of a double click would take the first back.
        onClick={({ detail }) => detail < 2 && flip()}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== " ") return move(event, at);
          event.preventDefault();
          if (!event.repeat) flip();
        }}
        className={`cursor-pointer rounded-sm hover:bg-new-tint ${said ? "" : "new-word"}`}
      >
        {text.slice(start, end)}
      </span>
    );
  }

  return (
    <p ref={box} lang="en" className={className}>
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
