import type { ReactElement } from "react";
import type { ImportPreview, WordStatus } from "@/lib/features/words";
import { WORD_STATUSES } from "@/lib/features/words/client";
import type { Messages } from "@/messages";

type Props = { preview: ImportPreview; unstated: WordStatus; t: Messages };

export function Preview({ preview, unstated, t }: Props): ReactElement {
  const { format, withoutStatus, skipped, skippedCount, byStatus, changed, overruled, unchanged, others } =
    preview;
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
          const { count, examples } = byStatus[status];
          return (
            count > 0 && (
              <div key={status}>
                <dt className="font-semibold">
                  {t.words.statuses[status]}: {t.site.number(count)}
                </dt>
                <dd lang="en" className="hint">
                  {examples.join(", ")}
                  {count > examples.length && " …"}
                </dd>
              </div>
            )
          );
        })}
      </dl>
      <p className="hint">
        {overruled > 0 && t.transfer.overruled(overruled)} {unchanged > 0 && t.transfer.unchanged(unchanged)}{" "}
        {others > 0 && t.transfer.alsoSettings}
      </p>
      {skipped.length > 0 && (
        <details>
          <summary className="link">{t.transfer.skipped(skippedCount)}</summary>
          <ul className="hint mt-1 grid gap-1">
            {skipped.map(({ line, text, reason }) => (
              <li key={`${line} ${text}`}>
                {t.transfer.line(line, text)} {t.wordLists.skipped[reason]}
              </li>
            ))}
          </ul>
        </details>
      )}
      {changed + others === 0 ? (
        <p role="status" className="font-semibold">
          {t.transfer.nothingNew}
        </p>
      ) : (
        <button type="submit" name="confirmed" value="yes" className="button button-main justify-self-start">
          {t.transfer.confirm(changed)}
        </button>
      )}
    </section>
  );
}
