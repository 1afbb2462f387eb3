import type { ReactElement } from "react";
import type { Report } from "@/lib/features/check/report";
import { percent } from "@/lib/features/reader/client";
import { lookLevel } from "@/lib/features/search/client";
import { inlinePicture } from "@/lib/features/search/json";
import { shotsOf } from "@/lib/features/search/shots";
import type { Messages } from "@/messages";
import { LookReport, points } from "../_components/look-report";
import { Meter } from "../_components/meter";
import { Notice } from "../_components/notice";

export function ReportView({
  report: { seen, visibility, picture, levels, changes },
  t,
}: {
  report: Report;
  t: Messages;
}): ReactElement {
  const { analysis, hit, problem, readability } = seen;
  const type = analysis?.extract.content?.page.type;
  const scores = [
    visibility && [t.live.looks[lookLevel(visibility.score)], `${Math.round(visibility.score * 100)} / 100`],
    readability && [t.report.coverage, `${percent(readability.coverage)}%`],
    type && [t.report.explains, `${percent(type.explanatory)}%`],
  ].filter((score) => Array.isArray(score));
  return (
    <section data-report className="grid grid-cols-1 gap-5">
      <h2 className="text-2xl font-bold">{hit.title}</h2>
      {problem && <Notice tone="bad">{t.problems[problem]}</Notice>}
      {picture && <Notice>{t.report.pixelsOnly}</Notice>}
      <dl className="grid gap-3 sm:grid-cols-3">
        {scores.map(([name, value]) => (
          <div key={name} className="panel">
            <dt className="hint">{name}</dt>
            <dd className="text-2xl font-bold tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      {visibility && (
        <div className="panel grid gap-3">
          <h3 className="heading">{t.report.changes}</h3>
          {changes.length === 0 && <p className="hint">{t.report.noChanges}</p>}
          <ol className="grid gap-2">
            {changes.map((change) => (
              <li
                key={change.code}
                data-reason={visibility.reasons.findIndex(({ code }) => code === change.code)}
                className="flex gap-3"
              >
                <b className="w-9 shrink-0 text-accent tabular-nums">{points(change.gain)}</b>
                <p>
                  {t.visibility.advice(change)}{" "}
                  <span className="hint block">{t.visibility.reason(change)}</span>
                </p>
              </li>
            ))}
          </ol>
          <LookReport
            shots={picture ? [{ ...picture, x: 0, y: 0 }] : analysis ? shotsOf(analysis, inlinePicture) : []}
            components={analysis?.look?.seen?.layout.components ?? []}
            visibility={visibility}
            t={t}
          />
        </div>
      )}
      {levels.length > 0 && (
        <div className="panel grid gap-3">
          <h3 className="heading">{t.report.hardestWords}</h3>
          {levels.map(({ level, size, coverage, words }) => (
            <div key={level}>
              <p className="flex items-center gap-3">
                <b className="w-40">{t.results.level(size, level)}</b> <Meter percent={percent(coverage)} />{" "}
                {percent(coverage)}%
              </p>
              <p lang="en" className="hint">
                {words.join(", ")}
              </p>
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
