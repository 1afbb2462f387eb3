import type { ReactElement } from "react";
import { excerptOf } from "@/lib/features/progress/client";
import type { DueWord, GlossedWord, GradeName } from "@/lib/features/words";
import { ActionForm } from "../_components/action-form";
import { ChangeSense } from "../_components/change-sense";
import { SayButton } from "../_components/say-button";
import { WordInSentence } from "../_components/sentence";
import type { RequestContext } from "../_server/context";
import { gradeWord } from "./actions";
import { Meaning } from "./meaning";
import { Reveal } from "./reveal";

const TONES: Record<GradeName, string> = {
  again: "border-transparent bg-bad-tint text-bad",
  hard: "",
  good: "button-main",
  easy: "border-transparent bg-tint text-accent",
};

/** On a phone it fills the screen, so that its buttons are under the thumb and in the same place for every word. */
export async function ReviewCard({
  context,
  word,
}: {
  context: RequestContext;
  word: DueWord;
}): Promise<ReactElement> {
  const { legible, learner, t } = context;
  const [{ inSentence, inDoubt, hasOtherSenses }] = (await legible.words.glossed(learner, [word.lemma])) as [
    GlossedWord,
  ];
  const { language, entryInText } = legible.reader.glosser(learner);
  const entry = await entryInText(inSentence, { isPrivate: true });
  const headword = entry?.headword ?? word.lemma;
  return (
    <ActionForm
      key={`${word.lemma} ${word.dueAt}`}
      action={gradeWord}
      className="group/card panel flex min-h-[min(100dvh-8.5rem,36rem)] flex-col gap-4"
    >
      <input type="hidden" name="lemma" value={word.lemma} />
      <input type="hidden" name="dueAt" value={word.dueAt} />
      <div className="grid grid-cols-1 gap-2 text-center">
        <p className="hint">{t.progress.stages[word.stage]}</p>
        <h2
          lang="en"
          translate="no"
          className={`font-bold ${headword.length > 14 ? "text-2xl sm:text-4xl" : "text-4xl"}`}
        >
          {headword}
        </h2>
        <p className="flex items-center justify-center gap-1 font-[system-ui] text-soft">
          {entry?.pronunciation && `/${entry.pronunciation}/`} <SayButton word={headword} />
        </p>
        <WordInSentence {...excerptOf(inSentence)} className="text-soft sm:text-lg" />
      </div>
      <div className="hidden grid-cols-1 gap-2 border-t border-line pt-4 text-center group-has-[details[open]]/card:grid">
        {entry ? <Meaning entry={entry} language={language} t={t} /> : !word.note && t.live.noEntry}
        {word.note && (
          <p dir="auto" className="rounded-xl bg-wash px-3 py-2 text-start whitespace-pre-wrap">
            {word.note}
          </p>
        )}
        {hasOtherSenses && (
          <div className="flex justify-center text-left text-[0.9375rem] *:[button]:py-1.5">
            <ChangeSense word={inSentence} inDoubt={inDoubt} language={language} />
          </div>
        )}
      </div>
      <Reveal label={t.review.show}>
        <fieldset className="grid grid-cols-4 gap-1.5 sm:gap-2">
          <legend className="hint mb-1.5 w-full text-center">{t.progress.howWell}</legend>
          {(Object.entries(word.waits) as [GradeName, number | null][]).map(([grade, wait]) => (
            <button
              key={grade}
              type="submit"
              name="grade"
              value={grade}
              className={`button min-h-14 flex-col gap-0 px-0 max-sm:text-[0.9375rem] ${TONES[grade]}`}
            >
              {t.review.grades[grade]}{" "}
              <span className="text-xs font-normal sm:text-sm">
                {wait === null ? t.words.statuses.known : t.review.wait(wait)}
              </span>
            </button>
          ))}
        </fieldset>
      </Reveal>
    </ActionForm>
  );
}
