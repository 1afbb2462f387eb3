import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { ActionForm } from "../../_components/action-form";
import { sitePath } from "../../_components/paths";
import { pageContext, titled } from "../../_server/context";
import { importFile, undoImport } from "./actions";
import { FileField } from "./file-field";

const EXPORTS = [
  ["anki", "format=anki&status=learning"],
  ["ankiAll", "format=anki"],
  ["lute", "format=lute"],
  ["csv", "format=csv"],
  ["json", "format=json"],
] as const;

export const generateMetadata = titled((t) => t.transfer.title);

export default async function ImportPage(): Promise<ReactElement> {
  const { legible, learner, t } = await pageContext();
  const past = await legible.words.transfer.past(learner);
  return (
    <div className="grid grid-cols-1 gap-6 pt-4">
      <h1 className="title">{t.transfer.title}</h1>
      <section className="panel grid grid-cols-1 gap-3">
        <h2 className="heading">{t.transfer.importTitle}</h2>
        <p className="hint">{t.transfer.formats}</p>
        <ActionForm action={importFile} live>
          <FileField label={t.transfer.file} />
          {/* A form that holds a preview cannot be posted without JavaScript. */}
          <noscript>
            <button type="submit" name="confirmed" value="yes" className="button">
              {t.wordLists.importUnseen}
            </button>
          </noscript>
        </ActionForm>
        {past.map(({ id, name, at, changed }) => (
          <ActionForm
            key={id}
            action={undoImport}
            className="flex flex-wrap items-center gap-x-3 border-t border-line pt-3"
          >
            <p className="min-w-0 flex-1">
              {name}{" "}
              <span className="hint block">
                {t.site.date(at)} · {t.words.changed(changed)}
              </span>
            </p>
            <button type="submit" name="id" value={id} className="button button-small">
              {t.live.undo}
            </button>
          </ActionForm>
        ))}
      </section>
      <section className="panel grid gap-3">
        <h2 className="heading">{t.transfer.exportTitle}</h2>
        <ul className="grid gap-2 sm:grid-cols-2">
          {EXPORTS.map(([name, query]) => (
            <li key={name}>
              <a
                href={sitePath(`/api/vocabulary/export?${query}`)}
                download
                className="button size-full justify-start text-left"
              >
                <Download /> {name === "lute" ? t.wordLists.luteExport : t.transfer.exports[name]}
              </a>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
