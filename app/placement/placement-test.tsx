"use client";

import { Check, Undo2, X } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { PlacementAnswer, PlacementStep } from "@/lib/features/words";
import { cefrLevel } from "@/lib/features/words/client";
import { call } from "../_components/call";
import { Link } from "../_components/link";
import { useText } from "../_components/live-text";
import { Notice } from "../_components/notice";
import { sitePath } from "../_components/paths";
import { useKeys } from "../_components/use-keys";
import { answerPlacement } from "./actions";

export function PlacementTest({ seed, first }: { seed: string; first: PlacementStep }): ReactElement {
  const { placement: t } = useText();
  const [{ answers, step }, setState] = useState({ answers: [] as PlacementAnswer[], step: first });
  const [error, setError] = useState<string | null>(null);
  const isAsking = useRef(false);

  async function go(next: PlacementAnswer[]): Promise<void> {
    // A second press before the next word is there would answer a word that the learner has not seen.
    if (isAsking.current) return;
    isAsking.current = true;
    const outcome = await call(answerPlacement, seed, next);
    setError(outcome.ok ? null : outcome.error);
    if (outcome.ok) setState({ answers: next, step: outcome.value });
    isAsking.current = false;
  }
  const say = (known: boolean) => () => "word" in step && go([...answers, { word: step.word, known }]);
  const back = (): unknown => "word" in step && go(answers.slice(0, -1));
  useKeys({ y: say(true), ArrowRight: say(true), n: say(false), ArrowLeft: say(false), Backspace: back });

  if ("size" in step) {
    return (
      <div role="status" className="panel grid justify-items-center gap-4 py-10">
        <p className="text-2xl font-bold text-balance text-accent">
          {t.result(step.size, cefrLevel(step.size))}
        </p>
        <p className="text-soft">
          {step.overClaimed && t.overClaimed} {t.next}
        </p>
        <Link href="/" ref={(link) => link?.focus()} className="button button-main">
          {t.done}
        </Link>
        {step.overClaimed && (
          <a href={sitePath("/placement")} className="link">
            {t.again}
          </a>
        )}
      </div>
    );
  }
  return (
    <div className="grid gap-4">
      <p className="text-soft">{t.rule}</p>
      <div className="panel grid gap-6">
        <div className="hint flex items-center gap-3">
          <span aria-hidden className="flex flex-1 gap-1">
            {Array.from({ length: step.of }, (_, turn) => turn).map((turn) => (
              <span
                key={turn}
                className={`h-1.5 flex-1 rounded-full ${turn < answers.length ? "bg-accent" : "bg-line"}`}
              />
            ))}
          </span>
          <span className="tabular-nums">
            {answers.length + 1} / {step.of}
          </span>
        </div>
        <p role="status" lang="en" className="py-8 text-4xl font-bold">
          {step.word}
        </p>
        <div className="grid grid-cols-2 gap-3">
          <button type="button" onClick={say(false)} className="button min-h-16 text-lg">
            <X /> {t.no}
          </button>
          <button type="button" onClick={say(true)} className="button min-h-16 text-lg">
            <Check /> {t.yes}
          </button>
        </div>
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <p className="hint pointer-coarse:hidden">{t.keys}</p>
      <div className="flex justify-between">
        <button type="button" onClick={back} className={`chip ${answers.length === 0 ? "invisible" : ""}`}>
          <Undo2 /> {t.back}
        </button>
        <Link href="/" className="chip">
          {t.stop}
        </Link>
      </div>
    </div>
  );
}
