"use client";

import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Opened } from "@/lib/features/reader";
import { isLikelyKnown, percent } from "@/lib/features/reader/client";
import { useText } from "../_components/live-text";
import { Meter } from "../_components/meter";
import { sendAnswer } from "../_components/outbox";
import { isComposing } from "../_components/use-keys";
import { type CurrentWord, WordBar } from "../_components/word-bar";
import { usePlace } from "./use-place";
import { usePredictions } from "./use-predictions";
import { focusWord, NEW_WORD, neighbour, placeOf, WORD } from "./words";

/** A preview shows a typical learner's marks, which this learner's answers cannot change. */
type Props = Omit<Opened, "preparation" | "parts"> & { target: string; url: string; isPreview: boolean };

type Current = { element: HTMLElement; word: CurrentWord };

const MOVES: Record<string, [selector: string, forwards: boolean]> = {
  ArrowRight: [WORD, true],
  ArrowLeft: [WORD, false],
  n: [NEW_WORD, true],
  p: [NEW_WORD, false],
};

export function ReaderView(props: Props): ReactElement {
  const { html, counts, glossLanguage, url, target, text } = props;
  const t = useText();
  const article = useRef<HTMLElement>(null);
  const { probabilities, set, glosses } = usePredictions(article, props);
  const [current, setCurrent] = useState<Current | null>(null);
  const [flips, setFlips] = useState<{ word: HTMLElement; before: number }[]>([]);
  // React writes the HTML again whenever this object is another one.
  const content = useMemo(() => ({ __html: html }), [html]);
  usePlace(article, props);

  const describe = (element: HTMLElement, known: boolean | null): CurrentWord => ({
    ...glosses().describe(element),
    gloss: element.dataset.gloss ?? null,
    inDoubt: element.hasAttribute("data-doubt"),
    known,
  });

  /** Puts a word in the bar at once, and again when its gloss has come, unless the learner has moved on. */
  function show(element: HTMLElement, known: boolean | null, glossed?: Promise<void>): CurrentWord {
    const first = { element, word: describe(element, known) };
    setCurrent(first);
    void glossed?.then(() =>
      setCurrent((shown) => (shown === first ? { element, word: describe(element, known) } : shown)),
    );
    return first.word;
  }

  /** 0 and 1 are the learner's own answers. Anything between takes their answer back. */
  function answer(word: HTMLElement, probability: number): void {
    const known = Number.isInteger(probability) ? probability === 1 : null;
    const click = { ...show(word, known, set(placeOf(word), probability)), url, text };
    sendAnswer(click);
  }

  function choose({ element, word }: Current, sense: string | null): void {
    show(element, word.known, glosses().choose(element, sense));
  }

  function flip(word: HTMLElement): void {
    if (props.isPreview) {
      show(word, null);
      return;
    }
    const before = probabilities[placeOf(word)] as number;
    setFlips([...flips, { word, before }]);
    answer(word, isLikelyKnown(before) ? 0 : 1);
  }

  function undo(): void {
    const last = flips.at(-1);
    setFlips(flips.slice(0, -1));
    if (last) answer(last.word, last.before);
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
      show(word, null);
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
        style={{ "--gloss-language": JSON.stringify(glossLanguage) } as CSSProperties}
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
              <WordBar
                word={current.word}
                text={text}
                choosing={{ target, onChosen: (sense) => choose(current, sense) }}
                language={glossLanguage}
                onUndo={flips.length > 0 ? undo : null}
              />
            </div>
          )}
        </div>
      </aside>
    </>
  );
}
