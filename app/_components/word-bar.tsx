"use client";

import { BookOpen, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { useText } from "./live-text";
import { SayButton } from "./say-button";
import { ShownGloss } from "./shown-gloss";
import { useKeys } from "./use-keys";
import { AnswerStatus, type CurrentWord } from "./word-answer";

type Props = { word: CurrentWord; language: string; onMore(): void; onUndo: (() => void) | null };

/** What the last click did, with the way back and the way to the word's sheet. */
export function WordBar({ word, language, onMore, onUndo }: Props): ReactElement {
  const t = useText();
  const written = word.sentence.slice(word.start, word.end);
  useKeys({ m: onMore, u: () => onUndo?.() });

  return (
    <div className="flex flex-wrap items-center gap-x-0.5">
      <p role="status" className="min-w-0 flex-1 leading-tight">
        <b lang="en" translate="no" className="mr-1">
          {written}
        </b>{" "}
        {/* By touch, the sheet has just shown it. */}
        <span className={word.known === null ? "" : "pointer-coarse:hidden"}>
          <ShownGloss {...word} language={language} />
        </span>
        <AnswerStatus {...word} />
      </p>
      <SayButton word={written} />
      <button type="button" onClick={onMore} className="chip px-2.5 text-accent">
        <BookOpen /> <span className="max-sm:sr-only">{t.fullEntry}</span>
      </button>
      {onUndo && (
        <button type="button" onClick={onUndo} className="chip px-2.5 text-accent">
          <Undo2 /> <span className="max-sm:sr-only">{t.undo}</span>
        </button>
      )}
    </div>
  );
}
