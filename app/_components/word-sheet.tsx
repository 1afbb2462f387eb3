"use client";

import { ChevronDown } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Entry, GlossedText, WordToGloss } from "@/lib/features/reader";
import { chooseSense } from "../read/actions";
import { ask } from "./ask";
import { call } from "./call";
import { MeantSenses, SenseList, sensesOfEntry, WordHeading } from "./entry";
import { useText } from "./live-text";
import { Notice } from "./notice";
import { Sheet } from "./sheet";
import { ShownGloss } from "./shown-gloss";

/** Lets the learner choose the sense. With a `target`, the choice stands for that page too. */
export type Choosing = { target?: string; onChosen(sense: string | null): void };

type Props = {
  /** With the gloss that the page already has, which shows at once and needs no network. */
  word: WordToGloss & { gloss?: string | null; inDoubt?: boolean };
  text?: GlossedText;
  language: string;
  choosing?: Choosing;
  /** Opens with every sense in view. */
  isWhole?: boolean;
  anchor?: Element;
  footer?: ReactNode;
  /** What can be done with the word's sentence. */
  children?: ReactNode;
  onClose(): void;
};

/** A word's gloss, sound and senses, over the page. */
export function WordSheet(props: Props): ReactElement {
  const { word, text, language, choosing, isWhole, anchor, footer, children, onClose } = props;
  const t = useText();
  const [reply, setReply] = useState<{ entry: Entry | null } | null>(null);
  const [error, setError] = useState<string | null>(null);
  const { lemma, sentence, start, end } = word;
  const written = sentence.slice(start, end);

  async function load(sense = word.sense): Promise<void> {
    const found = await ask<{ entry: Entry | null }>("entry", { ...word, sense, text });
    setReply(found);
    setError(found ? null : t.connectionLost);
  }
  const open = useEffectEvent(load);
  useEffect(() => void open(), []);

  async function choose(sense: string | null): Promise<void> {
    const page = choosing?.target && { target: choosing.target, sentence };
    const outcome = await call(chooseSense, { lemma, sense, page });
    if (!outcome.ok) return setError(outcome.error);
    choosing?.onChosen(sense);
    if (isWhole) onClose();
    else await load(sense);
  }

  const entry = reply?.entry;
  const senses = entry ? sensesOfEntry(entry).length : 0;
  const gloss = word.gloss || (word.inDoubt ? null : entry?.gloss?.text);
  const others = entry?.translations.filter((translation) => translation !== gloss).slice(0, 3) ?? [];
  const failure = error && (
    <Notice tone="bad" action={reply ? undefined : { label: t.tryAgain, run: () => load() }}>
      {error}
    </Notice>
  );
  return (
    <Sheet
      label={written}
      anchor={anchor}
      onClose={onClose}
      footer={
        (failure || footer) && (
          <>
            {failure}
            {footer}
          </>
        )
      }
    >
      <div className="grid grid-cols-1 gap-1">
        <WordHeading word={entry?.headword ?? written} pronunciation={entry?.pronunciation} />
        <p className="min-h-7 text-xl/7 font-semibold">
          <ShownGloss gloss={gloss} inDoubt={word.inDoubt} language={language} />
        </p>
        {others.length > 0 && (
          <p lang={language} translate="no" className="text-soft">
            <bdi>{others.join(" · ")}</bdi>
          </p>
        )}
        {entry && <MeantSenses entry={entry} t={t} />}
        {reply && !entry && <p>{t.noEntry}</p>}
      </div>
      {children}
      {entry && senses > (entry.meant.length === 1 ? 1 : 0) && (
        <details open={isWhole} className="group">
          <summary className="flex min-h-11 items-center gap-1.5 font-semibold text-accent">
            <span>{entry.meant.length !== 1 && choosing ? t.chooseMeaning : t.otherMeaning}</span>
            <ChevronDown className="transition-transform group-open:rotate-180" />
          </summary>
          <SenseList entry={entry} t={t} onChoose={choosing && senses > 1 ? choose : undefined} />
          {choosing?.target && word.sense && (
            <button type="button" onClick={() => choose(null)} className="button button-small mt-3">
              {t.letLegibleChoose}
            </button>
          )}
        </details>
      )}
    </Sheet>
  );
}
