"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import type { Occurrence } from "@/lib/features/reader";
import { studyWords } from "../words/actions";
import { ActionForm } from "./action-form";
import { useText } from "./live-text";
import { WordInSentence } from "./sentence";
import { ShownGloss } from "./shown-gloss";

type Word = Occurrence & { gloss: string | null; sense?: string | null; url: string; remark: string };

type Props = { words: Word[]; language: string; onUnticked?(lemmas: string[]): void };

/** Words worth learning, each with its meaning and sentence, and a button that adds the ticked ones to the review. */
export function StudyList({ words, language, onUnticked }: Props): ReactElement {
  const t = useText();
  const [unticked, setUnticked] = useState<string[]>([]);
  const ticked = words.filter(({ lemma }) => !unticked.includes(lemma));

  function toggle(lemma: string): void {
    const next = unticked.includes(lemma) ? unticked.filter((one) => one !== lemma) : [...unticked, lemma];
    setUnticked(next);
    onUnticked?.(next);
  }

  const fields = ({ lemma, sentence, sense, url }: Word): ReactNode =>
    Object.entries({ lemma, sentence: sentence === lemma ? "" : sentence, sense, url }).map(
      ([name, value]) => <input key={`${lemma} ${name}`} type="hidden" name={name} value={value ?? ""} />,
    );

  return (
    <ActionForm action={studyWords} className="grid grid-cols-1 gap-3">
      <ol className="grid grid-cols-1 gap-1.5">
        {words.map((word) => (
          <li key={word.lemma}>
            <label className="flex cursor-pointer gap-3 py-1">
              <input
                type="checkbox"
                checked={ticked.includes(word)}
                onChange={() => toggle(word.lemma)}
                className="mt-0.5 size-5 shrink-0"
              />
              <span className="min-w-0">
                <b lang="en" translate="no" className="mr-1">
                  {word.lemma}
                </b>{" "}
                <ShownGloss gloss={word.gloss} language={language} />{" "}
                <span className="hint ml-1 whitespace-nowrap">{word.remark}</span>
              </span>
            </label>
            <WordInSentence {...excerptOf(word)} className="hint -mt-1 pl-8" />
          </li>
        ))}
      </ol>
      {ticked.map(fields)}
      <button type="submit" disabled={ticked.length === 0} className="button button-main justify-self-start">
        {t.studyThese(ticked.length)}
      </button>
    </ActionForm>
  );
}

/** A few words on each side, so that ten words fit on a phone's screen or two. */
function excerptOf({ lemma, sentence, start, end }: Occurrence): Occurrence {
  const before = sentence.slice(0, start).replace(/^.*\S\s+((\S+\s+){4}\S*)$/s, "… $1");
  const after = sentence.slice(end).replace(/^(\S*(\s+\S+){4})\s.*$/s, "$1 …");
  const word = sentence.slice(start, end);
  return { lemma, sentence: before + word + after, start: before.length, end: before.length + word.length };
}
