import type { ReactElement } from "react";
import type { ImportPreview } from "@/lib/features/words";
import { ENCODINGS, WORD_STATUSES } from "@/lib/features/words/client";
import type { Messages } from "@/messages";
import { Notice } from "../../_components/notice";
import { SampleRows, TablePreview } from "./table-preview";

type Props = { preview: ImportPreview; t: Messages };

function Tick({ name, isOn, children }: { name: string; isOn?: boolean; children: string }): ReactElement {
  return (
    <label className="flex items-center gap-2 py-1">
      <input type="checkbox" name={name} value="1" defaultChecked={isOn} className="size-5 shrink-0" />
      {children}
    </label>
  );
}

/** Each control keeps its place whatever the preview comes to say, so that it keeps the focus too. */
export function Preview({ fileId, preview, t }: Props & { fileId: string }): ReactElement {
  const { format, tables, problem, options } = preview;
  const { encoding } = options;
  const asksEncoding = encoding !== undefined || problem?.code === "list-encoding";
  return (
    <section aria-label={t.transfer.preview} className="grid grid-cols-1 gap-4">
      <input type="hidden" name="shown" value={fileId} />
      {asksEncoding && (
        <label className="label grid-cols-1">
          {t.wordLists.encoding}
          <input type="hidden" name="shown" value={encoding ?? ENCODINGS[0]} />
          <select name="encoding" defaultValue={encoding} className="field">
            {ENCODINGS.map((name) => (
              <option key={name} value={name}>
                {t.wordLists.encodings[name]}
              </option>
            ))}
          </select>
        </label>
      )}
      {asksEncoding && !problem && <Notice>{t.wordLists.checkNotes}</Notice>}
      {(!problem || tables.length > 0) && (
        <h3 className="font-bold">{t.transfer.recognised(t.wordLists.formats[format])}</h3>
      )}
      {[...tables.entries()].map(([place, table]) => (
        <TablePreview
          key={`${encoding} ${place}`}
          table={table}
          isOneOfMany={tables.length > 1}
          t={t.wordLists}
        />
      ))}
      {problem && <Notice tone="bad">{problem.message}</Notice>}
      {tables.some(({ isForeign }) => isForeign) && (
        <Tick key={encoding} name="force" isOn={options.force}>
          {t.wordLists.force}
        </Tick>
      )}
      {!problem && <Changes preview={preview} t={t} />}
    </section>
  );
}

function Changes({ preview, t }: Props): ReactElement {
  const { withoutStatus, skipped, skippedCount, byStatus, changed, overruled, unchanged, others } = preview;
  const { format, tables, otherNotes, options } = preview;
  const isList = format !== "legible" || tables.length > 0;
  return (
    <>
      {withoutStatus > 0 && (
        <fieldset className="flex flex-wrap gap-x-5 gap-y-1">
          <legend className="mb-1">{t.transfer.whichStatus(withoutStatus)}</legend>
          {WORD_STATUSES.map((status) => (
            <label key={status} className="flex items-center gap-2 py-1">
              <input
                type="radio"
                name="unstated"
                value={status}
                defaultChecked={status === options.unstated}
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
      {isList && (overruled > 0 || options.keepStatuses) && (
        <Tick name="keepStatuses" isOn={options.keepStatuses}>
          {t.wordLists.keepStatuses}
        </Tick>
      )}
      {isList && otherNotes.count > 0 && (
        <div className="grid grid-cols-1 gap-2">
          <p>{t.wordLists.otherNotes(otherNotes.count)}</p>
          <SampleRows
            label={t.wordLists.otherNotes(otherNotes.count)}
            headings={[t.wordLists.word, t.wordLists.yours, t.wordLists.theirs]}
            rows={otherNotes.examples.map(({ word, yours, theirs }) => [word, yours, theirs])}
          />
          <Tick name="replaceNotes" isOn={options.replaceNotes}>
            {t.wordLists.replaceNotes}
          </Tick>
        </div>
      )}
      {skipped.length > 0 && (
        <details open={skippedCount > changed + unchanged}>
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
          {isList && otherNotes.count > 0 ? t.wordLists.nothingElse : t.transfer.nothingNew}
        </p>
      ) : (
        <button type="submit" name="confirmed" value="yes" className="button button-main justify-self-start">
          {t.transfer.confirm(changed)}
        </button>
      )}
    </>
  );
}
