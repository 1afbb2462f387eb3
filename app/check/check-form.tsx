"use client";

import { type ComponentProps, type ReactElement, useActionState, useEffect, useRef } from "react";
import type { Locale } from "@/messages";
import { CHECK_CATALOGUES } from "@/messages/check";
import { LearnerField } from "../_components/learner";
import { checkPage } from "./actions";
import { changeDesk, check, clearDesk, desk, restoreDesk, type Source } from "./desk";
import { FileField } from "./file-field";
import { ReportView } from "./report-view";
import { Status } from "./status";

type Props = { locale: Locale; audiences: { size: number; label: string }[]; addressLabel: string };

export function CheckForm({ locale, audiences, addressLabel }: Props): ReactElement {
  const t = CHECK_CATALOGUES[locale];
  const { url, text, vocabulary, shown, history, chosen, isPending, failure } = desk.useState();
  // Without JavaScript the browser posts the form, and the page comes back with this outcome.
  const [posted, post] = useActionState(checkPage, null);
  const postedReport = posted?.ok ? posted.value : null;
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    // What was typed before the script came is newer than the draft.
    const early = new FormData(form.current as HTMLFormElement);
    restoreDesk();
    for (const name of ["url", "text"]) if (early.get(name)) changeDesk({ [name]: early.get(name) });
  }, []);

  const onSubmit: ComponentProps<"form">["onSubmit"] = (event) => {
    event.preventDefault();
    const source = ((event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement | null)?.value ?? "url";
    const { asked } = desk.get();
    if (isPending && asked?.source === source && source === "file") return;
    void check({ source: source as Source, page: asked?.page });
  };

  function chooseAudience(size: number): void {
    changeDesk({ vocabulary: size });
    if (shown?.report.writing) void check({ ...shown.asked, refresh: true });
  }

  const submit = (source: Source, label: string): ReactElement => (
    <button type="submit" name="source" value={source} className="button button-main sm:min-w-40">
      {label}
    </button>
  );
  const report = shown?.report ?? postedReport;
  return (
    <>
      {/* With autocomplete, the browser would offer what was typed to the next person. */}
      <form
        ref={form}
        action={post}
        onSubmit={onSubmit}
        autoComplete="off"
        className="panel form-row gap-y-3 sm:gap-y-5"
      >
        <LearnerField />
        <label className="col-span-full flex flex-wrap items-center gap-x-3 gap-y-1.5 font-semibold">
          {t.audience}
          <select
            name="vocabulary"
            value={postedReport && !shown ? (postedReport.writing?.audience.size ?? vocabulary) : vocabulary}
            onChange={({ target }) => chooseAudience(Number(target.value))}
            className="field w-auto"
          >
            {audiences.map(({ size, label }) => (
              <option key={size} value={size}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label className="label max-sm:mt-2">
          {addressLabel}
          <input
            name="url"
            value={url}
            onChange={({ target }) => changeDesk({ url: target.value })}
            inputMode="url"
            autoCapitalize="none"
            placeholder="https://"
            className="field"
          />
        </label>
        {submit("url", t.checkAddress)}
        <FileField t={t} />
        {submit("file", t.checkFile)}
        <label className="label max-sm:mt-2">
          {t.text}
          <textarea
            name="text"
            lang="en"
            value={text || (shown ? "" : (postedReport?.pasted ?? ""))}
            onChange={({ target }) => changeDesk({ text: target.value })}
            rows={4}
            className="field field-sizing-content max-h-[50dvh] min-h-28"
          />
        </label>
        {submit("text", t.checkText)}
        <p className="hint col-span-full flex min-h-9 flex-wrap items-center justify-between gap-x-3">
          {t.notKept}
          {Boolean(url || text || chosen || history.length) && (
            <button
              type="button"
              onClick={() => confirm(t.confirmForget) && clearDesk()}
              className="button button-small text-ink"
            >
              {t.forget}
            </button>
          )}
        </p>
      </form>
      {report && <ReportView {...{ report, t }} earlier={shown?.earlier ?? null} />}
      <Status {...{ t, isPending }} failure={failure ?? (posted?.ok === false && !shown ? posted : null)} />
    </>
  );
}
