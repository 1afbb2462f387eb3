import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from "react";
import type { HardWord, LongSentence, Writing } from "@/lib/features/check";
import type { CheckMessages } from "@/messages/check";

export type Mark = HardWord | LongSentence;

export const MARK_STYLES = {
  hard: "new-word",
  easier: "new-word rounded-sm bg-new-tint",
  long: "bg-tint box-decoration-clone py-0.5",
};

/** In the order of their buttons: a sentence's comes after its words. */
export const marksOf = ({ hardWords, longSentences }: Writing): Mark[] =>
  [...hardWords, ...longSentences].sort((a, b) => a.end - b.end);

export const buttonOf = (at: number): HTMLElement | null => document.querySelector(`[data-mark="${at}"]`);

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

type Props = { writing: Writing; t: CheckMessages; onOpen(at: number): void };

/** The text with its marks. They are one stop for Tab, as there may be hundreds. */
export function MarkedWriting({ writing, t, onOpen }: Props): ReactElement {
  const { text, hardWords, longSentences } = writing;
  const marks = marksOf(writing);
  const [focused, setFocused] = useState(0);

  function onKeyDown(event: KeyboardEvent, at: number): void {
    const next =
      event.altKey || event.metaKey || !STEPS[event.key] ? null : buttonOf(at + (STEPS[event.key] ?? 0));
    if (next) event.preventDefault();
    next?.focus();
  }

  function button(mark: Mark, className: string, label: string): ReactElement {
    const at = marks.indexOf(mark);
    return (
      <button
        key={`mark ${at}`}
        type="button"
        data-mark={at}
        aria-haspopup="dialog"
        tabIndex={at === Math.min(focused, marks.length - 1) ? 0 : -1}
        onFocus={() => setFocused(at)}
        onKeyDown={(event) => onKeyDown(event, at)}
        onClick={() => onOpen(at)}
        className={`${className} max-w-full text-left select-text data-current:outline-2 data-current:outline-accent`}
      >
        {label}
      </button>
    );
  }

  /** The text from `from` to `to`, with what `draw` makes of each of these marks that lies there. */
  function stretch<One extends Mark>(
    [from, to]: [number, number],
    among: One[],
    draw: (mark: One) => ReactNode,
    between: (range: [number, number]) => ReactNode,
  ): ReactNode[] {
    const inside = among.filter(({ start, end }) => start >= from && end <= to);
    const pieces = inside.flatMap((mark, at) => [
      between([inside[at - 1]?.end ?? from, mark.start]),
      draw(mark),
    ]);
    return [...pieces, between([inside.at(-1)?.end ?? from, to])].flat();
  }

  const words = (range: [number, number]): ReactNode[] =>
    stretch(
      range,
      hardWords,
      (word) =>
        button(
          word,
          MARK_STYLES[word.easier.length > 0 ? "easier" : "hard"],
          text.slice(word.start, word.end),
        ),
      ([from, to]) => text.slice(from, to),
    );
  const sentence = (long: LongSentence): ReactElement => (
    <span key={`sentence ${longSentences.indexOf(long)}`} className={MARK_STYLES.long}>
      {words([long.start, long.end])}
      {button(
        long,
        "ml-1.5 rounded-full border border-edge bg-card px-2 text-sm whitespace-nowrap text-soft",
        t.words(long.words),
      )}
    </span>
  );

  return (
    <div lang="en" translate="no" data-marked className="grid grid-cols-1 gap-3 leading-8">
      {[...text.matchAll(/[^\n]*\S[^\n]*/g)].map(({ 0: line, index }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line keeps its place, and not its offset, through an edit.
        <p key={at}>{stretch([index, index + line.length], longSentences, sentence, words)}</p>
      ))}
    </div>
  );
}
