import type { ReactElement } from "react";
import { readerPath } from "@/lib/features/reader/client";
import type { ListedWord } from "@/lib/features/words";
import { MAX_NOTE } from "@/lib/features/words/client";
import { siteOf } from "@/lib/url";
import { ActionForm } from "../_components/action-form";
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
  word: ListedWord & { gloss?: string | null };
  context: RequestContext;
}): ReactElement {
  const { lemma, status, gloss, note, url } = word;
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
            <span lang={legible.reader.glosser(learner).language} className="ml-1 text-new">
              {gloss}
            </span>
          </span>
        </label>
        <span className={`rounded-full px-2.5 py-0.5 text-sm ${TONES[status]}`}>
          {t.words.statuses[status]}
        </span>
      </div>
      <div className="grid grid-cols-1 gap-0.5 pl-8">
        <WordInSentence {...legible.words.findInSentence(word)} />
        {note && <p className="text-[0.9375rem] whitespace-pre-wrap">{note}</p>}
        <div className="flex items-start gap-4 text-sm/6">
          {url && (
            <Link href={readerPath(url)} className="link max-w-1/2 truncate">
              {siteOf(url)}
            </Link>
          )}
          <details className="min-w-0 flex-1">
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
