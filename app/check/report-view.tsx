import { Equal, RefreshCw, ThumbsDown, ThumbsUp } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { type CheckSummary, type ProgressLine, progressSince } from "@/lib/features/check/client";
import type { CheckMessages } from "@/messages/check";
import { Notice } from "../_components/notice";
import type { ShownReport } from "./actions";
import { type Asked, check, desk } from "./desk";
import { openPicker } from "./file-field";
import { WritingView } from "./writing-view";

const TRENDS: Record<ProgressLine["trend"], ReactElement> = {
  better: <ThumbsUp className="mt-1 text-accent" />,
  worse: <ThumbsDown className="mt-1 text-bad" />,
  same: <Equal className="mt-1 text-soft" />,
};

function Progress({ lines, t }: { lines: ProgressLine[]; t: CheckMessages }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section data-since className="panel grid gap-2">
      <h3 className="heading">{t.since.title}</h3>
      <ul className="grid gap-1">
        {lines.map(({ text, trend }) => (
          <li key={text} className="flex gap-2.5">
            {TRENDS[trend]} <span className="min-w-0">{text}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The check that was last brought into view. Back must not do that again. */
let announced: Asked | undefined;

type Props = { report: ShownReport; earlier: CheckSummary | null; t: CheckMessages };

export function ReportView({ report, earlier, t }: Props): ReactElement {
  const { title, problem, nextStep, pages, page, summary, writing, pasted } = report;
  const { shown, asked: latest, isPending } = desk.useState();
  const asked = shown?.asked;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    if (asked === announced) return;
    announced = asked;
    // Somebody who has gone on typing keeps their place.
    if (!asked || asked.refresh || document.activeElement instanceof HTMLTextAreaElement) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ behavior: "smooth" });
  }, [asked]);

  const progress = <Progress lines={earlier ? progressSince(earlier, summary, t) : []} t={t} />;
  const chooseFolder = { label: t.chooseFolder, run: () => openPicker(true) };
  return (
    <section data-checked aria-busy={isPending} className="grid grid-cols-1 gap-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 ref={heading} tabIndex={-1} className="min-w-0 scroll-mt-4 text-2xl font-bold outline-none">
          {title}
        </h2>
        {asked && pasted === null && (
          <button type="button" onClick={() => check({ ...asked, refresh: false })} className="button">
            <RefreshCw /> {t.checkAgain}
          </button>
        )}
      </div>
      {pages.length > 1 && asked && (
        <label className="flex items-center gap-3 font-semibold">
          <span className="shrink-0">{t.page}</span>
          <select
            value={(isPending && latest?.page) || page}
            onChange={({ target }) => check({ source: "file", page: target.value, refresh: true })}
            className="field min-w-0"
          >
            {pages.map((path) => (
              <option key={path}>{path}</option>
            ))}
          </select>
        </label>
      )}
      {problem && <Notice tone="bad">{problem}</Notice>}
      {nextStep && <Notice action={nextStep.wantsFolder ? chooseFolder : undefined}>{nextStep.text}</Notice>}
      {report.scores}
      {pasted === null && progress}
      {report.look}
      {writing && <WritingView {...{ writing, pasted, t }} />}
      {/* Above a text that is being edited, it would push the words from under the pointer. */}
      {pasted !== null && progress}
      {report.levels}
    </section>
  );
}
