"use client";

import { BookOpen, Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { GlossedText, WordToGloss } from "@/lib/features/reader";
import { type Choosing, EntryDialog } from "./entry-dialog";
import { useText } from "./live-text";
import { useOutbox } from "./outbox";
import { SayButton } from "./say-button";
import { useKeys } from "./use-keys";

/** The word that the learner is at. `known` is what they have just said of it, if anything. */
export type CurrentWord = WordToGloss & { gloss: string | null; inDoubt?: boolean; known: boolean | null };

type Props = {
  word: CurrentWord;
  text?: GlossedText;
  choosing?: Choosing;
  language: string;
  onUndo: (() => void) | null;
};

/** What the last click did, with the way back and the way to the full entry. */
export function WordBar({ word, text, choosing, language, onUndo }: Props): ReactElement {
  const t = useText();
  const { waiting, refused } = useOutbox();
  const [isOpen, setIsOpen] = useState(false);
  const written = word.sentence.slice(word.start, word.end);
  const lookUp = (): void => setIsOpen(true);
  useKeys({ m: lookUp, u: () => onUndo?.() });

  return (
    <div className="flex items-center gap-0.5">
      <p role="status" className="min-w-0 flex-1 leading-tight">
        <span className="block truncate">
          <b lang="en">{written}</b>{" "}
          {word.inDoubt && !word.gloss ? (
            <span className="ml-1 text-soft">{t.notSure}</span>
          ) : (
            <bdi lang={language} className="ml-1 text-new">
              {word.inDoubt && "? "}
              {word.gloss}
            </bdi>
          )}
        </span>
        {word.known !== null && (
          <span className="block truncate text-sm text-soft">
            {word.known ? t.markedKnown : t.markedUnknown} {refused ? "" : waiting > 0 ? t.saving : t.saved}
          </span>
        )}
      </p>
      <SayButton word={written} />
      <button type="button" onClick={lookUp} className="chip px-2.5 text-accent">
        <BookOpen />{" "}
        <span className="max-sm:sr-only">{word.inDoubt && choosing ? t.chooseMeaning : t.fullEntry}</span>
      </button>
      {onUndo && (
        <button type="button" onClick={onUndo} className="chip px-2.5 text-accent">
          <Undo2 /> <span className="max-sm:sr-only">{t.undo}</span>
        </button>
      )}
      {isOpen && (
        <EntryDialog
          word={word}
          text={text}
          language={language}
          choosing={choosing}
          onClose={() => setIsOpen(false)}
        />
      )}
    </div>
  );
}
