"use client";

import { type KeyboardEvent, type MouseEvent, type ReactElement, useMemo, useRef, useState } from "react";
import type { Opened } from "@/lib/features/reader";
import { isLikelyKnown, percent } from "@/lib/features/reader/client";
import { useText } from "../_components/live-text";
import { Meter } from "../_components/meter";
import { sendAnswer } from "../_components/outbox";
import { isComposing } from "../_components/use-keys";
import { type CurrentWord, WordBar } from "../_components/word-bar";
import { usePlace } from "./use-place";
import { usePredictions } from "./use-predictions";
import { focusWord, NEW_WORD, neighbour, occurrenceOf, placeOf, WORD } from "./words";

type Props = Omit<Opened, "preparation" | "parts"> & { target: string; url: string };

const MOVES: Record<string, [selector: string, forwards: boolean]> = {
  ArrowRight: [WORD, true],
  ArrowLeft: [WORD, false],
  n: [NEW_WORD, true],
  p: [NEW_WORD, false],
};

export function ReaderView({ html, lemmas, counts, glossLanguage, url, ...visit }: Props): ReactElement {
  const t = useText();
  const article = useRef<HTMLElement>(null);
  const { probabilities, set } = usePredictions(article, lemmas, visit.probabilities);
  const [current, setCurrent] = useState<CurrentWord | null>(null);
  const [flips, setFlips] = useState<{ word: HTMLElement; before: number }[]>([]);
  // React writes the HTML again whenever this object is another one.
  const content = useMemo(() => ({ __html: html }), [html]);
  usePlace(article, visit);

  function describe(word: HTMLElement, known: boolean | null): CurrentWord {
    return {
      ...occurrenceOf(word, lemmas[placeOf(word)] as string),
      gloss: word.dataset.gloss ?? null,
      known,
    };
  }

  /** 0 and 1 are the learner's own answers. Anything between takes their answer back. */
  async function answer(word: HTMLElement, probability: number): Promise<void> {
    const said = describe(word, Number.isInteger(probability) ? probability === 1 : null);
    setCurrent(said);
    const glossed = set(placeOf(word), probability);
    sendAnswer({ ...said, url });
    await glossed;
    setCurrent((shown) => (shown === said ? { ...said, gloss: word.dataset.gloss ?? null } : shown));
  }

  function flip(word: HTMLElement): void {
    const before = probabilities[placeOf(word)] as number;
    setFlips([...flips, { word, before }]);
    void answer(word, isLikelyKnown(before) ? 0 : 1);
  }

  function undo(): void {
    const last = flips.at(-1);
    setFlips(flips.slice(0, -1));
    if (last) void answer(last.word, last.before);
  }

  function onClick(event: MouseEvent): void {
    const word = (event.target as Element).closest<HTMLElement>(WORD);
    // Dragging over text selects it, and the second click of a double click would take the first back.
    if (!word || event.detail > 1 || (event.detail === 1 && !getSelection()?.isCollapsed)) return;
    // In a link, the word follows the link and the gloss above it flips the word.
    if (word.closest("a[href]") && event.clientY >= word.getBoundingClientRect().top) return;
    event.preventDefault();
    flip(word);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (isComposing(event.nativeEvent) || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey)
      return;
    const focused = event.target as HTMLElement;
    const move = MOVES[event.key];
    const scrollsSideways = focused.matches("pre, table") && event.key.startsWith("Arrow");
    if (move && !scrollsSideways) {
      const whole = event.currentTarget;
      const onScreen = [...whole.children].find((block) => block.getBoundingClientRect().bottom > 0);
      const word = neighbour(whole, focused === whole ? (onScreen ?? whole) : focused, ...move);
      if (!word) return;
      focusWord(word);
      setCurrent(describe(word, null));
    } else if ((event.key === "Enter" || event.key === " ") && focused.matches(WORD)) {
      if (!event.repeat) flip(focused);
    } else return;
    event.preventDefault();
  }

  const total = counts.reduce((sum, count) => sum + count, 0);
  const known = counts.reduce((sum, count, place) => sum + count * (probabilities[place] as number), 0);
  const coverage = percent(total > 0 ? known / total : 1);
  return (
    <>
      <article
        ref={article}
        lang="en"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is the one tab stop for all the words in it.
        tabIndex={0}
        aria-describedby="reader-help"
        onClick={onClick}
        onKeyDown={onKeyDown}
        className="article"
        // biome-ignore lint/security/noDangerouslySetInnerHtml: Legible wrote this HTML from a sanitised tree.
        dangerouslySetInnerHTML={content}
      />
      <aside aria-label={t.readerBar} className="fixed inset-x-0 bottom-0 z-20 border-t border-line bg-card">
        <div className="mx-auto flex h-16 max-w-[45rem] items-center gap-4 px-4 sm:px-6">
          <p title={t.coverage(coverage)} className="flex shrink-0 items-center gap-2">
            <Meter percent={coverage} className={current ? "w-16 max-sm:hidden" : "w-16"} />
            <span className={current ? "sr-only" : "text-[0.9375rem]"}>{t.coverage(coverage)}</span>
            {current && (
              <b aria-hidden className="tabular-nums">
                {coverage}%
              </b>
            )}
          </p>
          {current && (
            <div className="min-w-0 flex-1 border-l border-line pl-4">
              <WordBar word={current} language={glossLanguage} onUndo={flips.length > 0 ? undo : null} />
            </div>
          )}
        </div>
      </aside>
    </>
  );
}
