import { useEffect, useState } from "react";
import type { AnswerView, ResultsView, TermView } from "@/lib/features/search";
import { useRemembered } from "./use-remembered";

/** Once there is an answer, slow pages get this much longer to bring a better one. */
const PATIENCE_MS = 700;

/** `seen` are the pages whose passages have been shown, the last on screen. `best` was the best when it was chosen. */
type Shown = { answer: AnswerView; term: TermView | null; seen: string[]; best: string };

export type SteadyAnswer = {
  answer: AnswerView | null;
  term: TermView | null;
  /** From 1. */
  place: number;
  /** A later page, or the learner's clicks, have made another passage the best. */
  hasEasier: boolean;
  next(): void;
};

/** The passage on screen. Once it is there, only the learner changes it. */
export function useAnswer(id: string, { answers, term, progress }: ResultsView): SteadyAnswer {
  const [best] = answers;
  const isComplete = progress.matched === progress.pages;
  const opening = best && { answer: best, term, seen: [best.url], best: best.text.text };
  const [shown, setShown] = useRemembered<Shown | undefined>(id, "answer", isComplete ? opening : undefined);
  const [isImpatient, setImpatient] = useState(false);
  if (!shown && opening && (isComplete || isImpatient)) setShown(opening);

  const hasAny = answers.length > 0;
  useEffect(() => {
    const timer = hasAny ? window.setTimeout(() => setImpatient(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [hasAny]);

  const hasEasier = Boolean(shown && best && ![shown.best, shown.answer.text.text].includes(best.text.text));
  function next(): void {
    if (!shown) return;
    const unseen = hasEasier ? undefined : answers.find(({ url }) => !shown.seen.includes(url));
    setShown(unseen ? { ...shown, answer: unseen, seen: [...shown.seen, unseen.url] } : opening);
  }
  return {
    answer: shown?.answer ?? null,
    term: shown?.term ?? (isComplete ? term : null),
    place: shown?.seen.length ?? 0,
    hasEasier,
    next,
  };
}
