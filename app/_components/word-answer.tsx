// What a learner says of the word that they are at, and whether that has been saved.
import { Check, Plus, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import type { WordToGloss } from "@/lib/features/reader";
import { useText } from "./live-text";
import { useOutbox } from "./outbox";

/** `known` is what the learner has just said, if anything. `study` means that they want to learn it. */
export type WordAnswer = { known: boolean | null; study?: boolean };
export type CurrentWord = WordToGloss & WordAnswer & { gloss: string | null; inDoubt?: boolean };

export function AnswerStatus({ known, study }: WordAnswer): ReactElement | null {
  const t = useText();
  const { waiting, refused } = useOutbox();
  if (known === null) return null;
  const said = study ? t.markedLearning : known ? t.markedKnown : t.markedUnknown;
  return (
    <span className="block text-sm text-soft">{`${said} ${refused ? "" : waiting > 0 ? t.saving : t.saved}`}</span>
  );
}

type Props = {
  word: WordAnswer;
  onAnswer(answer: { known: boolean; study?: boolean }): void;
  onUndo(): void;
};

/** The foot of a word's sheet. */
export function AnswerButtons({ word, onAnswer, onUndo }: Props): ReactElement {
  const t = useText();
  return (
    <>
      {word.known !== null && (
        <div className="-mt-1 flex items-center justify-between gap-2">
          <p role="status">
            <AnswerStatus {...word} />
          </p>
          {!word.study && (
            <button type="button" onClick={onUndo} className="chip -mr-2.5 px-2.5 text-accent">
              <Undo2 /> <span>{t.undo}</span>
            </button>
          )}
        </div>
      )}
      <div className="grid grid-cols-2 gap-3 text-lg *:min-h-13 *:px-2">
        <button type="button" onClick={() => onAnswer({ known: true })} className="button">
          <Check /> <span>{t.knowIt}</span>
        </button>
        <button
          type="button"
          onClick={() => onAnswer({ known: false, study: true })}
          className="button button-main"
        >
          <Plus /> <span>{t.learnIt}</span>
        </button>
      </div>
    </>
  );
}
