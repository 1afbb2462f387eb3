// The ways into the reader, and what has been read before.
import { Link2, Trash2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { documentIdOf, readerPath } from "@/lib/features/reader/client";
import { ActionForm } from "../_components/action-form";
import { Link } from "../_components/link";
import { Notice } from "../_components/notice";
import { PageHeading } from "../_components/page-heading";
import type { RequestContext } from "../_server/context";
import { clearHistory, openAddress, openFile, openText, removeDocument } from "./actions";
import { Bookmarklet } from "./bookmarklet";

/** `children` says why a page could not be opened. */
export async function Shelf({
  context: { legible, learner, t },
  children,
}: {
  context: RequestContext;
  children?: ReactNode;
}): Promise<ReactElement> {
  const [documents, history] = await Promise.all([
    legible.reader.shelf.documents(learner),
    legible.reader.shelf.history(learner),
  ]);
  const open = (
    <button type="submit" className="button button-main">
      {t.read.open}
    </button>
  );
  const row = ({ target, title, at }: (typeof history)[number]): ReactElement => (
    <>
      <Link href={readerPath(target)} lang="en" className="link min-w-0 flex-1 truncate py-1.5">
        {title || target}
      </Link>
      <span className="hint shrink-0">{t.site.date(at)}</span>
    </>
  );
  return (
    <div className="grid grid-cols-1 gap-6 pt-4">
      <PageHeading title={t.read.title}>{t.read.promise}</PageHeading>
      {children && <Notice tone="bad">{children}</Notice>}
      <div className="panel grid gap-6">
        <ActionForm action={openAddress} className="form-row">
          <label className="label">
            {t.read.address}
            <input
              name="url"
              inputMode="url"
              autoCapitalize="none"
              required
              placeholder="https://"
              className="field"
            />
          </label>
          {open}
        </ActionForm>
        <ActionForm action={openFile} className="form-row">
          <label className="label">
            {t.read.file}
            <input
              type="file"
              name="file"
              required
              accept=".pdf,.epub,.docx,.doc,.txt,.md,.markdown,.srt,.vtt,.html,.htm,.xhtml"
              className="field"
            />
          </label>
          {open}
        </ActionForm>
        <ActionForm action={openText} className="form-row">
          <label className="label">
            {t.read.text}
            <textarea name="text" lang="en" rows={4} required className="field" />
          </label>
          {open}
        </ActionForm>
      </div>
      <p className="hint flex flex-wrap items-center gap-3">
        <Bookmarklet /> <span className="min-w-56 flex-1">{t.read.bookmarklet}</span>
      </p>
      {documents.length > 0 && (
        <section className="grid grid-cols-1 gap-1">
          <h2 className="heading">{t.read.myTexts}</h2>
          <ul>
            {documents.map((document) => (
              <li key={document.target}>
                <ActionForm action={removeDocument} className="flex items-center gap-3">
                  {row(document)}
                  {document.isShared && (
                    <Link2 role="img" aria-label={t.teaching.shared} className="text-accent" />
                  )}
                  <button
                    type="submit"
                    name="id"
                    value={documentIdOf(document.target) ?? ""}
                    aria-label={t.read.deleteText(document.title)}
                    data-confirm={t.read.deleteText(document.title)}
                    className="chip px-2.5"
                  >
                    <Trash2 />
                  </button>
                </ActionForm>
              </li>
            ))}
          </ul>
        </section>
      )}
      {history.length > 0 && (
        <section className="grid grid-cols-1 gap-1">
          <ActionForm action={clearHistory} className="flex flex-wrap items-center justify-between">
            <h2 className="heading">{t.read.history}</h2>
            <button type="submit" className="button button-small">
              {t.read.clearHistory}
            </button>
          </ActionForm>
          <ul>
            {history.map((page) => (
              <li key={page.target} className="flex items-center gap-3">
                {row(page)}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
