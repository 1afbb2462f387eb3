import { type ReactElement, useState } from "react";
import type { HardWord, Writing } from "@/lib/features/check";
import { scanSentences } from "@/lib/features/reader/client";
import type { CheckMessages } from "@/messages/check";
import type { Mark } from "./marked-writing";
import type { TextEdit } from "./text-edits";

/** Without `onEdit`, the text is a page's, which only its author can change. */
type Props = { mark: Mark; writing: Writing; t: CheckMessages; onEdit?(edit: TextEdit): void };

function WordHelp({ word, t, onEdit }: Pick<Props, "t" | "onEdit"> & { word: HardWord }): ReactElement {
  const { gloss, easier, start, end } = word;
  const meaning = gloss && !easier.some((swap) => swap.word === gloss) && (
    <p>
      <span className="hint">{t.means}</span> <span lang="en">{gloss}</span>
    </p>
  );
  if (easier.length === 0)
    return (
      <>
        {meaning}
        <p className="hint">{t.noEasier}</p>
      </>
    );
  return (
    <>
      {meaning}
      <p className="flex flex-wrap items-center gap-2">
        <span className="hint">{t.easier}</span>
        {easier.map(({ word: label, text, lead }) =>
          onEdit ? (
            <button
              key={label}
              type="button"
              onClick={() => onEdit({ start: start - lead, end, text })}
              className="button button-main"
            >
              {t.use(label)}
            </button>
          ) : (
            <b key={label} lang="en" className="rounded-lg bg-tint px-2 py-0.5">
              {label}
            </b>
          ),
        )}
      </p>
    </>
  );
}

function SentenceEditor({ mark, writing: { text }, t, onEdit }: Required<Props>): ReactElement {
  const [{ start, end }] = useState(
    () => scanSentences(text).find((one) => one.start <= mark.start && one.end >= mark.end) ?? mark,
  );
  const [sentence, setSentence] = useState(text.slice(start, end));
  return (
    <>
      <label className="label">
        {t.sentence}
        <textarea
          lang="en"
          autoComplete="off"
          value={sentence}
          onChange={({ target }) => setSentence(target.value)}
          rows={4}
          className="field field-sizing-content min-h-20"
        />
      </label>
      {sentence !== text.slice(start, end) && (
        <button
          type="button"
          onClick={() => onEdit({ start, end, text: sentence })}
          className="button button-main"
        >
          {t.saveSentence}
        </button>
      )}
    </>
  );
}

/** What the sheet says of a hard word or a long sentence. */
export function MarkHelp({ mark, writing, t, onEdit }: Props): ReactElement {
  const isWord = "lemma" in mark;
  return (
    <>
      <h2 lang={isWord ? "en" : undefined} className="heading pr-10">
        {isWord ? writing.text.slice(mark.start, mark.end) : t.words(mark.words)}
      </h2>
      {isWord ? (
        <WordHelp word={mark} {...{ t, onEdit }} />
      ) : (
        <p>{t.splitIt(writing.audience.longestSentence)}</p>
      )}
      {onEdit && <SentenceEditor {...{ mark, writing, t, onEdit }} />}
    </>
  );
}
