"use client";

import { X } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Entry, GlossedText, WordToGloss } from "@/lib/features/reader";
import { chooseSense } from "../read/actions";
import { ask } from "./ask";
import { call } from "./call";
import { EntryView } from "./entry";
import { useText } from "./live-text";
import { Notice } from "./notice";

/** Lets the learner choose the sense. With a `target`, the choice stands for that page too. */
export type Choosing = { target?: string; onChosen(sense: string | null): void };

type Props = {
  word: WordToGloss;
  text?: GlossedText;
  language: string;
  choosing?: Choosing;
  onClose(): void;
};

/** A word's full entry, over the page. */
export function EntryDialog({ word, text, language, choosing, onClose }: Props): ReactElement {
  const t = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const [reply, setReply] = useState<{ entry: Entry | null } | null>(null);
  const [error, setError] = useState<string | null>(null);
  const { lemma, sentence, start, end } = word;

  const open = useEffectEvent(async () => {
    const found = await ask<{ entry: Entry | null }>("entry", { ...word, text });
    setReply(found);
    if (!found) setError(t.connectionLost);
  });
  useEffect(() => void open(), []);
  useEffect(() => {
    if (reply || error) dialog.current?.showModal();
  }, [reply, error]);

  async function choose(sense: string | null): Promise<void> {
    const page = choosing?.target && { target: choosing.target, sentence };
    const outcome = await call(chooseSense, { lemma, sense, page });
    if (!outcome.ok) {
      setError(outcome.error);
      dialog.current?.scrollTo(0, 0);
      return;
    }
    choosing?.onChosen(sense);
    dialog.current?.close();
  }

  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      closedby="any"
      aria-label={sentence.slice(start, end)}
      className="panel m-auto max-h-[80dvh] w-[min(34rem,92vw)] text-base text-ink shadow-xl backdrop:bg-black/40"
    >
      <button
        type="button"
        aria-label={t.close}
        onClick={() => dialog.current?.close()}
        className="chip absolute top-3 right-3 px-2.5"
      >
        <X />
      </button>
      {error && <Notice tone="bad">{error}</Notice>}
      {reply?.entry && (
        <EntryView
          entry={reply.entry}
          word={reply.entry.headword}
          language={language}
          t={t}
          onChoose={choosing && choose}
        />
      )}
      {reply && !reply.entry && t.noEntry}
      {choosing?.target && word.sense && (
        <button type="button" onClick={() => choose(null)} className="button button-small mt-3">
          {t.letLegibleChoose}
        </button>
      )}
    </dialog>
  );
}
