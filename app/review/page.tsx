import type { ReactElement } from "react";
import type { GlossedWord, GradeName } from "@/lib/features/words";
import { ActionForm } from "../_components/action-form";
import { ChangeSense } from "../_components/change-sense";
import { EntryView } from "../_components/entry";
import { Link } from "../_components/link";
import { WordInSentence } from "../_components/sentence";
import { pageContext, titled } from "../_server/context";
import { gradeWord } from "./actions";
import { Reveal } from "./reveal";

export const generateMetadata = titled((t) => t.site.review);

export default async function ReviewPage(): Promise<ReactElement> {
  const { legible, learner, t } = await pageContext();
  const { word, due, nextAt } = await legible.words.review.next(learner);
  if (!word) {
    return (
      <div className="mx-auto grid max-w-md justify-items-center gap-4 pt-16 text-center">
        <h1 className="title">{nextAt ? t.review.done : t.review.empty}</h1>
        <p className="text-soft">
          {nextAt
            ? t.review.comeBack(Math.ceil((nextAt.getTime() - Date.now()) / 60_000))
            : t.review.howToAdd}
        </p>
        <Link href="/words?status=unknown" className="button button-main">
          {t.review.chooseWords}
        </Link>
      </div>
    );
  }

  const [{ inSentence, inDoubt, hasOtherSenses }] = (await legible.words.glossed(learner, [word.lemma])) as [
    GlossedWord,
  ];
  const { language, entryInText } = legible.reader.glosser(learner);
  const entry = await entryInText(inSentence, { isPrivate: true });
  return (
    <div className="mx-auto grid max-w-xl gap-4 pt-4">
      <div className="flex items-baseline justify-between">
        <h1 className="title">{t.site.review}</h1>
        <p className="hint">{t.review.left(due)}</p>
      </div>
      <ActionForm key={`${word.lemma} ${word.dueAt}`} action={gradeWord} className="panel grid gap-5">
        <input type="hidden" name="lemma" value={word.lemma} />
        <input type="hidden" name="dueAt" value={word.dueAt} />
        <div className="grid gap-3 py-6 text-center">
          <p lang="en" className="text-4xl font-bold">
            {entry?.headword ?? word.lemma}
          </p>
          <WordInSentence {...inSentence} className="text-lg text-soft" />
        </div>
        <Reveal label={t.review.show}>
          <div className="grid gap-4 border-t border-line pt-4">
            {entry ? (
              <EntryView entry={entry} word={entry.headword} language={language} t={t.live} />
            ) : (
              !word.note && t.live.noEntry
            )}
            {hasOtherSenses && <ChangeSense word={inSentence} inDoubt={inDoubt} language={language} />}
            {word.note && <p className="rounded-xl bg-wash px-3 py-2 whitespace-pre-wrap">{word.note}</p>}
            <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
              {(Object.entries(word.waits) as [GradeName, number | null][]).map(([grade, wait]) => (
                <button
                  key={grade}
                  type="submit"
                  name="grade"
                  value={grade}
                  className="button flex-col gap-0 px-1"
                >
                  {t.review.grades[grade]}{" "}
                  <span className="text-sm font-normal text-soft">
                    {wait === null ? t.words.statuses.known : t.review.wait(wait)}
                  </span>
                </button>
              ))}
            </div>
          </div>
        </Reveal>
      </ActionForm>
      <p className="hint text-center pointer-coarse:hidden">{t.review.keys}</p>
    </div>
  );
}
