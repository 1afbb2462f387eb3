import { Check, ChevronDown, Plus, Timer } from "lucide-react";
import { type ReactElement, useRef, useState, useTransition } from "react";
import type { Exercise, LookedUp, Recap } from "@/lib/features/progress";
import type { EndingMessages } from "@/messages/ending";
import { call } from "../../_components/call";
import { Link } from "../../_components/link";
import type { Failure } from "../../_components/outcome";
import { FormFailure } from "../../_components/use-action-form";
import { learnWords } from "./actions";
import { Practice } from "./practice";

const FIRST_SHOWN = 6;

/** Folded, it is only its heading and buttons until it is opened. `url` is kept with the words that are learnt. */
type Props = Recap & { heading: string; url: string; isFolded: boolean; onLearnt(): void; t: EndingMessages };

export function LookedUpWords({
  words,
  exercises,
  heading,
  url,
  isFolded,
  onLearnt,
  t,
}: Props): ReactElement {
  const [unticked, setUnticked] = useState<string[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  const [practised, setPractised] = useState<Exercise[] | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const hasAdded = useRef(false);
  const [isSaving, startSaving] = useTransition();
  const toLearn = words.filter(({ lemma, isLearning }) => !isLearning && !unticked.includes(lemma));
  const isDone = toLearn.length === 0 && words.some(({ isLearning }) => isLearning);
  // One word more takes no more room than the button that would show it.
  const firstShown = isFolded ? 0 : words.length > FIRST_SHOWN + 1 ? FIRST_SHOWN : words.length;
  const shown = showsAll ? words : words.slice(0, firstShown);

  const learn = (): void =>
    startSaving(async () => {
      const given = toLearn.map(({ lemma, sentence, sense }) => ({ lemma, sentence, sense, url }));
      const outcome = await call(learnWords, given);
      setFailure(outcome.ok ? null : outcome);
      hasAdded.current = outcome.ok;
      if (outcome.ok) onLearnt();
    });
  /** The link takes the button's place, and so its focus. */
  function takeFocus(link: HTMLElement | null): void {
    if (link && hasAdded.current && document.activeElement === document.body)
      link.focus({ preventScroll: true });
    if (link) hasAdded.current = false;
  }
  const tick = (lemma: string, isTicked: boolean): void =>
    setUnticked(isTicked ? unticked.filter((other) => other !== lemma) : [...unticked, lemma]);

  return (
    <div className="panel grid grid-cols-1 gap-2">
      {isFolded ? (
        <button
          type="button"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
          className="group -my-2 flex min-h-11 items-center justify-between gap-2 text-left font-semibold"
        >
          {heading} <ChevronDown className="transition-transform group-aria-expanded:rotate-180" />
        </button>
      ) : (
        <h3 className="heading">{heading}</h3>
      )}
      {shown.length > 0 && (
        <ul className="divide-y divide-line">
          {shown.map((word) => (
            <WordRow
              key={word.lemma}
              word={word}
              isTicked={!unticked.includes(word.lemma)}
              onTick={tick}
              t={t}
            />
          ))}
        </ul>
      )}
      {!isFolded && shown.length < words.length && (
        <button type="button" onClick={() => setShowsAll(true)} className="chip min-h-11 justify-center">
          {t.showAll(words.length)} <ChevronDown />
        </button>
      )}
      <div className="mt-1 grid gap-2 sm:auto-cols-fr sm:grid-flow-col">
        {isDone ? (
          <Link
            ref={takeFocus}
            href="/review"
            className="button min-h-12 border-transparent bg-tint text-accent"
          >
            <Check /> {t.goToReview}
          </Link>
        ) : (
          <button
            type="button"
            onClick={learn}
            disabled={toLearn.length === 0}
            className={`button button-main min-h-12 ${isSaving ? "animate-pulse" : ""}`}
          >
            <Plus /> {toLearn.length > 0 ? t.learn(toLearn.length) : t.chooseWords}
          </button>
        )}
        {exercises.length > 0 && (!isFolded || showsAll) && (
          <button type="button" onClick={() => setPractised(exercises)} className="button min-h-12">
            <Timer /> {t.practise}
          </button>
        )}
      </div>

      {failure && <FormFailure failure={failure} onRetry={learn} />}
      {practised && <Practice exercises={practised} onClose={() => setPractised(null)} t={t} />}
    </div>
  );
}

type RowProps = {
  word: LookedUp;
  isTicked: boolean;
  onTick(lemma: string, isTicked: boolean): void;
  t: EndingMessages;
};

function WordRow({
  word: { lemma, headword, gloss, language, isLearning },
  isTicked,
  onTick,
  t,
}: RowProps): ReactElement {
  const ROW = "flex min-h-12 items-center gap-3 py-2";
  const text = (
    <span
      translate="no"
      className="grid flex-1 grid-cols-1 items-baseline gap-x-3 leading-snug sm:grid-cols-[11rem_minmax(0,1fr)]"
    >
      <b lang="en">{headword}</b>{" "}
      <bdi lang={language} className="text-left text-new">
        {gloss}
      </bdi>
    </span>
  );
  return (
    <li>
      {isLearning ? (
        <div className={ROW}>
          <span
            role="img"
            aria-label={t.inReview}
            title={t.inReview}
            className="grid size-5 place-items-center text-accent"
          >
            <Check />
          </span>
          {text}
        </div>
      ) : (
        <label className={`${ROW} cursor-pointer`}>
          <input
            type="checkbox"
            checked={isTicked}
            onChange={({ target }) => onTick(lemma, target.checked)}
            className="size-5 shrink-0"
          />
          {text}
        </label>
      )}
    </li>
  );
}
