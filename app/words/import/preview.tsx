import type { ReactElement } from "react";
import type { Importable, Plan, WordStatus } from "@/lib/features/words";
import { WORD_STATUSES } from "@/lib/features/words/client";
import type { Messages } from "@/messages";

const WORDS_SHOWN = 30;
const SKIPPED_SHOWN = 50;

type Props = { file: Importable; plan: Plan; unstated: WordStatus; t: Messages };

export function Preview({ file, plan, unstated, t }: Props): ReactElement {
  const { format = "legible", entries = [], skipped = [] } = "list" in file ? file.list : {};
  const withoutStatus = entries.filter(({ status }) => status === null).length;
  const overruled = plan.words.filter(({ from, to }) => from !== null && from !== to).length;
  return (
    <section aria-label={t.transfer.preview} className="grid gap-4">
      <h3 className="font-bold">{t.transfer.recognised(t.wordLists.formats[format])}</h3>
      {withoutStatus > 0 && (
        <fieldset className="flex flex-wrap gap-x-5 gap-y-1">
          <legend className="mb-1">{t.transfer.whichStatus(withoutStatus)}</legend>
          {WORD_STATUSES.map((status) => (
            <label key={status} className="flex items-center gap-2 py-1">
              <input
                type="radio"
                name="unstated"
                value={status}
                defaultChecked={status === unstated}
                className="size-5"
              />{" "}
              {t.words.statuses[status]}
            </label>
          ))}
        </fieldset>
      )}
      <dl className="grid gap-2">
        {WORD_STATUSES.map((status) => {
          const lemmas = plan.words.filter(({ to }) => to === status).map(({ before }) => before.lemma);
          return (
            lemmas.length > 0 && (
              <div key={status}>
                <dt className="font-semibold">
                  {t.words.statuses[status]}: {t.site.number(lemmas.length)}
                </dt>
                <dd lang="en" className="hint">
                  {lemmas.slice(0, WORDS_SHOWN).join(", ")}
                  {lemmas.length > WORDS_SHOWN && " …"}
                </dd>
              </div>
            )
          );
        })}
      </dl>
      <p className="hint">
        {overruled > 0 && t.transfer.overruled(overruled)}{" "}
        {plan.unchanged > 0 && t.transfer.unchanged(plan.unchanged)}{" "}
        {(plan.preferences || plan.documents.length + plan.visits.length > 0) && t.transfer.alsoSettings}
      </p>
      {skipped.length > 0 && (
        <details>
          <summary className="link">{t.transfer.skipped(skipped.length)}</summary>
          <ul className="hint mt-1 grid gap-1">
            {skipped.slice(0, SKIPPED_SHOWN).map(({ line, text, reason }) => (
              <li key={`${line} ${text}`}>
                {t.transfer.line(line, text)} {t.wordLists.skipped[reason]}
              </li>
            ))}
          </ul>
        </details>
      )}
      {plan.isEmpty ? (
        <p role="status" className="font-semibold">
          {t.transfer.nothingNew}
        </p>
      ) : (
        <button type="submit" name="confirmed" value="yes" className="button button-main justify-self-start">
          {t.transfer.confirm(plan.words.length)}
        </button>
      )}
    </section>
  );
}
