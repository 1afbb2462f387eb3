import { ArrowRight, RefreshCw } from "lucide-react";
import { type ReactElement, type RefObject, useLayoutEffect, useRef, useState } from "react";
import type { AnswerView, ResultsView, TermView } from "@/lib/features/search";
import { Link } from "../_components/link";
import { useText } from "../_components/live-text";
import { SayButton } from "../_components/say-button";
import { type Flip, type Flipping, saidOf, TextWithMarks } from "./marked-text";
import { useAnswer } from "./use-answer";

function Term({ word, gloss, language, pronunciation }: TermView): ReactElement {
  return (
    <div className="-my-1 flex flex-wrap items-center gap-x-2.5">
      <h2 lang="en" className="heading">
        {word}
      </h2>
      {pronunciation && (
        <span className="font-[system-ui] text-[0.9375rem] text-soft max-sm:hidden">/{pronunciation}/</span>
      )}
      <SayButton word={word} />
      {gloss && (
        <span lang={language} dir="auto" className="font-semibold text-new">
          {gloss}
        </span>
      )}
    </div>
  );
}

/** A word that has been clicked keeps its line, so that nothing moves. */
function NewWords({ answer: { text }, flips }: { answer: AnswerView; flips: Flip[] }): ReactElement | null {
  const glossed = text.words.filter(
    ({ lemma, gloss }, at) => gloss && text.words.findIndex((word) => word.lemma === lemma) === at,
  );
  if (glossed.length === 0) return null;
  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-0.5 text-[0.9375rem]">
      {glossed.map(({ lemma, start, end, gloss, language }) => (
        <div key={lemma} className={saidOf(flips, lemma) ? "line-through" : ""}>
          <dt lang="en" className="mr-1.5 inline font-semibold">
            {lemma.includes(" ") && !/\s/.test(text.text.slice(start, end))
              ? lemma
              : text.text.slice(start, end)}
          </dt>
          <dd lang={language} className="inline text-new">
            <bdi>{gloss}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The box grows upwards and does not shrink, so the cards under it stay where the learner is pointing. */
function useSteadyFoot(box: RefObject<HTMLElement | null>, isSteady: boolean): void {
  const height = useRef(0);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    if (isSteady) element.style.minHeight = `${height.current}px`;
    const grown = element.offsetHeight - height.current;
    if (isSteady && height.current > 0 && grown > 0) scrollBy(0, grown);
    height.current = element.offsetHeight;
  });
}

type Props = Flipping & {
  id: string;
  view: ResultsView;
  /** The learner is looking at the cards. */
  isListHeld: boolean;
  /** Null once easier pages have been asked for. */
  easierPath: string | null;
};

export function Answer({ id, view, isListHeld, easierPath, ...flipping }: Props): ReactElement {
  const t = useText().answer;
  const box = useRef<HTMLElement>(null);
  const { answer, term, place, hasEasier, next } = useAnswer(id, view);
  const [isStepping, setStepping] = useState(false);
  useSteadyFoot(box, isListHeld && !isStepping);
  const isComplete = view.progress.matched === view.progress.pages;
  const isWaiting = !answer && !isComplete;
  const newWords = new Set(
    answer?.text.words.map(({ lemma }) => lemma).filter((lemma) => !saidOf(flipping.flips, lemma)),
  );

  return (
    <section
      ref={box}
      aria-label={t.name}
      aria-busy={isWaiting}
      className={`grid grid-cols-1 content-start gap-2.5 rounded-2xl p-4 [overflow-anchor:none] sm:px-5 ${answer || isWaiting ? "min-h-64 bg-tint sm:min-h-48" : "bg-wash"}`}
    >
      {term && <Term {...term} />}
      {isWaiting && <p className="hint">{t.looking}</p>}
      {!answer && isComplete && <p className="text-[0.9375rem]">{t.none}</p>}
      {answer && (
        <>
          <div aria-live="polite" className="grid gap-2.5">
            <TextWithMarks
              {...answer.text}
              {...flipping}
              url={answer.url}
              className="text-lg/7 sm:text-xl/8"
            />
            <NewWords answer={answer} flips={flipping.flips} />
          </div>
          <p className="flex gap-1 text-sm text-soft">
            <span className="shrink-0">{t.newWords(newWords.size)} ·</span>
            <a href={answer.href} rel="noreferrer" className="truncate hover:underline">
              {answer.site} · <span lang="en">{answer.title}</span>
            </a>
          </p>
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <Link href={answer.readerPath} className="button button-main button-small">
              {t.readOn} <ArrowRight />
            </Link>
            {(view.answers.length > 1 || hasEasier) && (
              <button
                type="button"
                onClick={() => {
                  setStepping(true);
                  next();
                }}
                title={t.place(place, view.answers.length)}
                className="chip px-2 font-semibold text-accent"
              >
                <RefreshCw /> {hasEasier ? t.easier : t.another}
              </button>
            )}
            {easierPath && answer.isHard && place === 1 && (
              <Link href={easierPath} className="chip px-2 font-semibold text-accent">
                {t.findEasier}
              </Link>
            )}
            {!easierPath && isComplete && <span className="hint">{t.foundEasier(view.easierPages)}</span>}
          </div>
        </>
      )}
    </section>
  );
}
