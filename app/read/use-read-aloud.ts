import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { scanSentences } from "@/lib/features/reader/client";
import { hush, speak } from "../_components/speech";
import { textOf } from "./words";

const HIGHLIGHT = "spoken";
/** The sentence is kept clear of the top of the screen, and of the bar. */
const [TOP_ROOM, FOOT_ROOM] = [16, 120];

type Sentence = { text: string; range: Range };

export type ReadAloud = {
  isReading: boolean;
  problem: "no-voice" | "failed" | null;
  /** From that word's sentence, or else from where it stopped if that is on screen, or the first sentence that is. */
  start(word?: HTMLElement): void;
  stop(): void;
};

function sentencesOf(article: HTMLElement): Sentence[] {
  const { text, starts } = textOf(article);
  const nodes = [...starts];
  let at = 0;
  /** The text node that holds this character, and its place in it. Characters are asked for in order. */
  function pointOf(offset: number): [Node, number] {
    while ((nodes[at + 1]?.[1] ?? Infinity) <= offset) at++;
    const [node, start] = nodes[at] as [Node, number];
    return [node, offset - start];
  }
  return scanSentences(text).flatMap(({ start, end, words }) => {
    const range = document.createRange();
    range.setStart(...pointOf(start));
    const [node, last] = pointOf(end - 1);
    range.setEnd(node, last + 1);
    if (words.length === 0 || node.parentElement?.closest("pre")) return [];
    return { text: text.slice(start, end).replace(/\[\w{1,3}\]/g, ""), range };
  });
}

function isInView({ range }: Sentence): boolean {
  const { top, bottom } = range.getBoundingClientRect();
  return top >= TOP_ROOM && bottom <= innerHeight - FOOT_ROOM;
}

function firstInView(article: HTMLElement, sentences: Sentence[]): number {
  // Blocks first, since measuring a sentence far from the screen would lay it out.
  const block = [...article.children].find((one) => one.getBoundingClientRect().bottom > TOP_ROOM);
  return sentences.findIndex(
    ({ range }) => block && range.comparePoint(block, 0) <= 0 && range.getBoundingClientRect().top >= 0,
  );
}

/** Reads the text a sentence at a time, marks that sentence, and keeps it on screen. */
export function useReadAloud(article: RefObject<HTMLElement | null>, rate: number): ReadAloud {
  const sentences = useRef<Sentence[]>(null);
  const [{ at, isReading }, setState] = useState({ at: -1, isReading: false });
  const [problem, setProblem] = useState<ReadAloud["problem"]>(null);
  const stop = (): void => setState((state) => ({ ...state, isReading: false }));
  const onHide = useEffectEvent(stop);

  useEffect(() => {
    const sentence = sentences.current?.[at];
    if (!isReading || !sentence) return;
    let isCurrent = true;
    CSS.highlights?.set(HIGHLIGHT, new Highlight(sentence.range));
    if (!isInView(sentence))
      scrollBy({ top: sentence.range.getBoundingClientRect().top - innerHeight / 5, behavior: "smooth" });
    void speak(sentence.text, rate).then((spoken) => {
      if (!isCurrent) return;
      const goesOn = spoken === "done" && sentences.current?.[at + 1] !== undefined;
      setState({ at: spoken === "done" ? at + 1 : at, isReading: goesOn });
      if (spoken === "no-voice" || spoken === "failed") setProblem(spoken);
    });
    addEventListener("pagehide", onHide);
    return () => {
      isCurrent = false;
      removeEventListener("pagehide", onHide);
      CSS.highlights?.delete(HIGHLIGHT);
      hush();
    };
  }, [at, isReading, rate]);

  function start(word?: HTMLElement): void {
    const whole = article.current as HTMLElement;
    sentences.current ??= sentencesOf(whole);
    const last = sentences.current[at];
    const from = word
      ? sentences.current.findIndex(({ range }) => range.intersectsNode(word))
      : last && isInView(last)
        ? at
        : firstInView(whole, sentences.current);
    setProblem(null);
    setState({ at: Math.max(0, from), isReading: sentences.current.length > 0 });
  }

  return { isReading, problem, start, stop };
}
