import { Check, CircleCheck, X } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import type { Exercise } from "@/lib/features/progress";
import type { EndingMessages } from "@/messages/ending";
import { useText } from "../../_components/live-text";
import { ProgressBar } from "../../_components/progress-bar";

type Props = { exercises: Exercise[]; onClose(): void; t: EndingMessages };

const focus = (element: HTMLElement | null): void => element?.focus();

/** Over the page, which has the answers. It stores nothing: picking a word just after reading it is not knowing it. */
export function Practice({ exercises, onClose, t }: Props): ReactElement {
  const { close: closeLabel } = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const [picks, setPicks] = useState<string[]>([]);
  const [at, setAt] = useState(0);
  useEffect(() => {
    dialog.current?.showModal();
    focus(dialog.current?.querySelector("h3") ?? null);
  }, []);

  // A word that was missed comes once more at the end, with its choices in another order.
  const missed = exercises.filter(({ headword }, place) => place < picks.length && picks[place] !== headword);
  const round = [...exercises, ...missed.map((again) => ({ ...again, choices: again.choices.toReversed() }))];
  const [exercise, picked] = [round[at], picks[at]];
  const close = (): void => dialog.current?.close();

  function pick(choice?: string): void {
    if (choice && !picked) setPicks([...picks, choice]);
  }
  function onKeyDown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (!ctrlKey && !metaKey && !altKey) pick(exercise?.choices[Number(key) - 1]);
  }

  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      onKeyDown={onKeyDown}
      aria-label={t.practice}
      className="m-auto flex-col gap-3 bg-card p-4 text-ink backdrop:bg-black/50 backdrop:backdrop-blur-sm open:flex max-sm:size-full max-sm:max-h-none max-sm:max-w-none sm:h-[34rem] sm:w-[36rem] sm:rounded-2xl sm:p-6 sm:shadow-xl"
    >
      <div className="flex items-center gap-3">
        <ProgressBar share={picks.length / round.length} label={t.practice} className="flex-1" />
        <button
          type="button"
          aria-label={closeLabel}
          onClick={close}
          className="chip -mr-2 size-11 justify-center px-0"
        >
          <X />
        </button>
      </div>
      {exercise ? (
        <>
          <Question key={at} exercise={exercise} picked={picked} onPick={pick} t={t} />
          <div className="flex min-h-12 shrink-0 items-center gap-3">
            <p
              role="status"
              className={`flex-1 font-semibold ${picked === exercise.headword ? "text-accent" : "text-bad"}`}
            >
              {picked && (picked === exercise.headword ? t.right : t.wrong(exercise.headword))}
            </p>
            {picked && (
              <button
                ref={focus}
                type="button"
                onClick={() => setAt(at + 1)}
                className="button button-main min-h-12 min-w-32 pointer-coarse:outline-none"
              >
                {t.next}
              </button>
            )}
          </div>
        </>
      ) : (
        <>
          <div className="my-auto grid justify-items-center gap-3 text-center">
            <span className="text-5xl text-accent">
              <CircleCheck />
            </span>
            <h3 className="title">{t.score(exercises.length - missed.length, exercises.length)}</h3>
            <ul translate="no">
              {missed.map(({ headword, gloss, language }) => (
                <li key={headword} className="grid py-1">
                  <b lang="en">{headword}</b>{" "}
                  <bdi lang={language} className="text-new">
                    {gloss}
                  </bdi>
                </li>
              ))}
            </ul>
          </div>
          <button
            ref={focus}
            type="button"
            onClick={close}
            className="button button-main min-h-12 pointer-coarse:outline-none"
          >
            {t.done}
          </button>
        </>
      )}
    </dialog>
  );
}

type QuestionProps = { exercise: Exercise; picked?: string; onPick(choice: string): void; t: EndingMessages };

function Question({ exercise, picked, onPick, t }: QuestionProps): ReactElement {
  const { headword, pieces, gloss, language, choices } = exercise;
  const gap = (form: string, key: number): ReactElement =>
    picked ? (
      <b key={key} className="inline-block min-w-24 border-b-2 border-accent text-center text-accent">
        {form}
      </b>
    ) : (
      <span key={key} role="img" aria-label={t.gap} className="inline-block w-24 border-b-2 border-accent">
        &nbsp;
      </span>
    );
  const toneOf = (choice: string): string => {
    if (picked && choice === headword) return "border-accent bg-tint text-accent";
    return choice === picked ? "border-bad bg-bad-tint text-bad" : picked ? "text-soft" : "";
  };
  return (
    <>
      <h3 ref={focus} tabIndex={-1} className="hint outline-none">
        {t.which}
      </h3>
      <p lang="en" translate="no" className="text-lg/relaxed sm:text-xl/relaxed">
        {pieces.map((piece, at) => (at % 2 ? gap(piece, at) : piece))}
      </p>
      {gloss && (
        <p
          translate="no"
          className="self-start rounded-xl bg-new-tint px-3 py-1.5 text-lg font-semibold text-new"
        >
          <bdi lang={language}>{gloss}</bdi>
        </p>
      )}
      <div lang="en" translate="no" className="mt-auto grid gap-2 sm:grid-cols-2">
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            aria-disabled={Boolean(picked)}
            onClick={() => onPick(choice)}
            className={`button min-h-12 justify-between text-lg ${toneOf(choice)}`}
          >
            {choice}
            {picked && (choice === headword ? <Check /> : choice === picked && <X />)}
          </button>
        ))}
      </div>
    </>
  );
}
