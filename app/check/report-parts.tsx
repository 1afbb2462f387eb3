// The parts of a report that the server draws.
import type { ReactElement } from "react";
import type { Report } from "@/lib/features/check";
import { lookPoints } from "@/lib/features/check/client";
import { needsMore, type WordedChange, wordedChanges } from "@/lib/features/check/wording";
import { percent } from "@/lib/features/reader/client";
import { lookLevel } from "@/lib/features/search/client";
import type { Messages } from "@/messages";
import { LookReport } from "../_components/look-report";
import { Meter } from "../_components/meter";

type Props = { report: Report; t: Messages };

export function Scores({ report: { seen, visibility, writing }, t }: Props): ReactElement | null {
  const type = seen.analysis?.extract.content?.page.type;
  const scores = [
    visibility && [
      t.report.look,
      t.report.outOf(lookPoints(visibility.score)),
      t.live.looks[lookLevel(visibility.score)],
    ],
    writing && [t.check.coverage, `${percent(writing.coverage)}%`, t.check.coverageGoal],
    type && [t.check.explains, `${percent(type.explanatory)}%`],
  ].filter((score) => Array.isArray(score));
  if (scores.length === 0) return null;
  return (
    <dl className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
      {scores.map(([name, value, note]) => (
        <div key={name} className="panel max-sm:py-3">
          <dt className="hint">{name}</dt>
          <dd className="text-2xl font-bold tabular-nums">{value}</dd>
          {note && <dd className="hint">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

function Step({
  change,
  place,
  reason,
  t,
}: {
  change: WordedChange;
  place: number;
  reason: number;
  t: Messages;
}): ReactElement {
  const { advice, text, score, gain, way, isTried } = change;
  const bar = (share: number): { width: string } => ({ width: `${Math.max(0, share) * 100}%` });
  return (
    <li data-reason={reason} className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1">
      <span
        aria-hidden
        className="row-span-4 grid size-7 place-content-center rounded-full bg-tint font-bold text-accent"
      >
        {place}
      </span>
      <p className="font-semibold">{advice}</p>
      <p className="hint">{text}</p>
      <span aria-hidden className="mt-1 flex h-2 overflow-hidden rounded-full bg-line">
        <span className="bg-accent/45" style={bar(score - gain)} />
        <span className="min-w-1 bg-accent" style={bar(gain)} />
      </span>
      <p className="text-[0.9375rem]">
        <b className="text-accent tabular-nums">{t.check.scoreAfter(lookPoints(score))}</b>
        <span className="text-soft">
          {!isTried && ` (${t.check.estimate})`} {way && <span className="block">{way}</span>}
        </span>
      </p>
    </li>
  );
}

export function LookAdvice({ report, t }: Props): ReactElement | null {
  const { visibility, shots, components, after } = report;
  if (!visibility) return null;
  const changes = wordedChanges(report, t);
  const css = changes.flatMap((change) => change.css).join("\n");
  const withoutCss = changes.flatMap((change, at) => (change.isInCss ? [] : at + 1));
  const previews =
    after && shots[0]
      ? [
          [t.check.now, shots[0].url],
          [t.check.after, after],
        ]
      : [];
  return (
    <div data-report className="grid grid-cols-1 gap-5">
      <div className="panel grid grid-cols-1 gap-4">
        <div>
          <h3 className="heading">{changes.length > 0 ? t.check.changes : t.check.noChanges}</h3>
          {changes.length > 1 && <p className="hint">{t.check.changesNote}</p>}
        </div>
        {changes.length > 0 && (
          <ol className="grid gap-5">
            {changes.map((change, at) => {
              const reason = visibility.reasons.findIndex(({ code }) => code === change.code);
              return <Step key={change.code} place={at + 1} {...{ change, reason, t }} />;
            })}
          </ol>
        )}
        {needsMore(changes) && <p className="hint">{t.check.moreToDo}</p>}
        {previews.length > 0 && (
          <div className="grid gap-3 sm:grid-cols-2">
            {previews.map(([label, url]) => (
              <figure key={label} className="grid content-start gap-1">
                {/* biome-ignore lint/performance/noImgElement: the picture is in its address. */}
                <img
                  src={url}
                  alt=""
                  width={640}
                  height={400}
                  className="w-full rounded-lg border border-line"
                />
                <figcaption className="text-sm text-soft">{label}</figcaption>
              </figure>
            ))}
          </div>
        )}
        {css && (
          <div className="grid grid-cols-1 gap-1">
            <h4 className="font-bold">{t.check.allStyles}</h4>
            <p className="hint">{t.check.allStylesNote}</p>
            <pre translate="no" className="rounded-xl bg-wash p-3 text-sm whitespace-pre-wrap select-all">
              {css}
            </pre>
            {withoutCss.length > 0 && <p className="hint">{t.check.notInStyles(withoutCss)}</p>}
          </div>
        )}
      </div>
      <div className="panel grid gap-3">
        <h3 className="heading">{t.report.reasons}</h3>
        <LookReport
          {...{ shots, components, visibility, t }}
          caption={report.kind === "picture" ? t.check.yourPicture : undefined}
        />
      </div>
    </div>
  );
}

export function LevelList({ report: { levels }, t }: Props): ReactElement | null {
  if (levels.length === 0) return null;
  return (
    <div className="panel grid grid-cols-1 gap-3">
      <h3 className="heading">{t.check.hardestWords}</h3>
      {levels.map(({ level, size, coverage, words }) => (
        <div key={level}>
          <p className="flex items-center gap-3">
            <b className="w-40">{t.results.level(size, level)}</b>{" "}
            <Meter percent={percent(coverage)} className="w-10 sm:w-16" /> {percent(coverage)}%
          </p>
          <p lang="en" className="hint">
            {words.join(", ")}
          </p>
        </div>
      ))}
    </div>
  );
}
