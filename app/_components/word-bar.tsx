"use client";

import { BookOpen, Undo2, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Entry, Occurrence } from "@/lib/features/reader";
import { ask } from "./ask";
import { EntryView } from "./entry";
import { useText } from "./live-text";
import { useOutbox } from "./outbox";
import { SayButton } from "./say-button";
import { useKeys } from "./use-keys";

/** The word that the learner is at. `known` is what they have just said of it, if anything. */
export type CurrentWord = Occurrence & { gloss: string | null; known: boolean | null };

type Props = { word: CurrentWord; language: string; onUndo: (() => void) | null };

/** What the last click did, with the way back and the way to the full entry. */
export function WordBar({ word, language, onUndo }: Props): ReactElement {
  const t = useText();
  const { waiting, refused } = useOutbox();
  const [shown, setShown] = useState<{ entry: Entry | null } | null>(null);
  const written = word.sentence.slice(word.start, word.end);
  const lookUp = async (): Promise<void> => setShown({ entry: await ask<Entry>("entry", word) });
  useKeys({ m: lookUp, u: () => onUndo?.() });

  return (
    <div className="flex items-center gap-0.5">
      <p role="status" className="min-w-0 flex-1 leading-tight">
        <span className="block truncate">
          <b lang="en">{written}</b>{" "}
          <span lang={language} className="ml-1 text-new">
            {word.gloss}
          </span>
        </span>
        {word.known !== null && (
          <span className="block truncate text-sm text-soft">
            {word.known ? t.markedKnown : t.markedUnknown} {refused ? "" : waiting > 0 ? t.saving : t.saved}
          </span>
        )}
      </p>
      <SayButton word={written} />
      <button type="button" onClick={lookUp} className="chip px-2.5 text-accent">
        <BookOpen /> <span className="max-sm:sr-only">{t.fullEntry}</span>
      </button>
      {onUndo && (
        <button type="button" onClick={onUndo} className="chip px-2.5 text-accent">
          <Undo2 /> <span className="max-sm:sr-only">{t.undo}</span>
        </button>
      )}
      {shown && (
        <dialog
          ref={(dialog) => dialog?.showModal()}
          onClose={() => setShown(null)}
          closedby="any"
          aria-label={written}
          className="panel m-auto max-h-[80dvh] w-[min(34rem,92vw)] text-ink shadow-xl backdrop:bg-black/40"
        >
          <form method="dialog" className="float-right">
            <button type="submit" aria-label={t.close} className="chip px-2.5">
              <X />
            </button>
          </form>
          {shown.entry ? (
            <EntryView entry={shown.entry} word={shown.entry.headword} language={language} t={t} />
          ) : (
            t.noEntry
          )}
        </dialog>
      )}
    </div>
  );
}
