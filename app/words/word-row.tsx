import type { ReactElement } from "react";
import { readerPath } from "@/lib/features/reader/client";
import type { GlossedWord } from "@/lib/features/words";
import { MAX_NOTE } from "@/lib/features/words/client";
import { libraryPathOf } from "@/lib/library-path";
import { siteOf } from "@/lib/url";
import { ActionForm } from "../_components/action-form";
import { ChangeSense } from "../_components/change-sense";
import { Link } from "../_components/link";
import { WordInSentence } from "../_components/sentence";
import type { RequestContext } from "../_server/context";
import { saveNote } from "./actions";

export const BULK_FORM = "change-words";

const TONES = {
  known: "bg-tint text-accent",
  learning: "bg-new-tint text-new",
  unknown: "bg-wash text-soft",
};

export function WordRow({
  word,
  context: { legible, learner, t },
}: {
  word: GlossedWord;
  context: RequestContext;
}): ReactElement {
  const { lemma, status, gloss, note, url, inSentence, inDoubt } = word;
  const { language } = legible.reader.glosser(learner);
  return (
    <li className="grid grid-cols-1 gap-0.5 border-b border-line py-2.5">
      <div className="flex items-start gap-3">
        <label className="flex min-w-0 flex-1 gap-3">
          <input
            type="checkbox"
            form={BULK_FORM}
            name="lemma"
            value={lemma}
            className="mt-0.5 size-5 shrink-0"
          />
          <span className="min-w-0">
            <b lang="en">{lemma}</b>{" "}
            <bdi lang={language} className="ml-1 text-new">
              {gloss}
            </bdi>
          </span>
        </label>
        <span className={`rounded-full px-2.5 py-0.5 text-sm ${TONES[status]}`}>
          {t.words.statuses[status]}
        </span>
      </div>
      <div className="grid grid-cols-1 gap-0.5 pl-8">
        <WordInSentence {...inSentence} />
        {note && <p className="text-[0.9375rem] whitespace-pre-wrap">{note}</p>}
        <div className="flex flex-wrap items-start gap-x-4 text-sm/6">
          {url && (
            <Link href={readerPath(url)} className="link max-w-1/2 truncate">
              {libraryPathOf(url) ? t.results.library : siteOf(url)}
            </Link>
          )}
          {word.hasOtherSenses && <ChangeSense word={inSentence} inDoubt={inDoubt} language={language} />}
          <details className="min-w-24 flex-1 open:basis-full">
            <summary className="link inline-block">{note ? t.words.editNote : t.words.addNote}</summary>
            <ActionForm action={saveNote} className="form-row mt-1">
              <textarea
                name="note"
                aria-label={t.words.noteOn(lemma)}
                defaultValue={note}
                maxLength={MAX_NOTE}
                rows={2}
                className="field text-base"
              />
              <button type="submit" name="lemma" value={lemma} className="button">
                {t.site.save}
              </button>
            </ActionForm>
          </details>
        </div>
      </div>
    </li>
  );
}
