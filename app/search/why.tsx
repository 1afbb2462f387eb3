import type { ReactElement } from "react";
import { lookPoints } from "@/lib/features/check/client";
import type { Factors } from "@/lib/features/search";
import { LIBRARY_SITE, SITE_RULES } from "@/lib/features/search/client";
import { type SearchRequest, searchRequest } from "@/lib/features/search/request";
import type { Result } from "@/lib/features/search/results";
import { shotsOf } from "@/lib/features/search/shots";
import type { Params } from "@/lib/input";
import type { Messages } from "@/messages";
import { ActionForm } from "../_components/action-form";
import { LookReport } from "../_components/look-report";
import { Notice } from "../_components/notice";
import { sitePath } from "../_components/paths";
import { notFound } from "../_server/api";
import type { RequestContext } from "../_server/context";
import { setSiteRule } from "./actions";

const NEW_WORDS_SHOWN = 12;

function FactorList({ result, t }: { result: Result; t: Messages }): ReactElement {
  const known: Record<keyof Factors, unknown> = {
    relevance: true,
    explains: result.explanatory,
    readable: result.ease,
    visible: result.visibility,
  };
  return (
    <dl className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      {(Object.keys(known) as (keyof Factors)[]).map((name) => (
        <div key={name} className="rounded-xl bg-wash px-3 py-2">
          <dt className="text-sm text-soft">{t.why.factors[name]}</dt>
          <dd className="text-xl font-bold tabular-nums">
            {result.factors[name].toFixed(2)}
            {known[name] === null && (
              <span className="ml-2 text-sm font-normal text-soft">{t.why.guessed}</span>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function PictureChoice({
  result: { analysis, thumbnail },
  t,
}: {
  result: Result;
  t: Messages;
}): ReactElement | null {
  const problem = analysis?.generate?.problem ?? analysis?.describe?.problem;
  const candidates = analysis?.describe?.description?.candidates;
  return (
    thumbnail && (
      <section className="grid gap-1 text-[0.9375rem]">
        <h3 className="text-base font-bold">{t.why.picture}</h3>
        <p className="text-soft">
          {t.why.pictureSources[thumbnail.source]} {problem && t.thumbnail.problems[problem]}{" "}
          {candidates && t.why.candidates}
        </p>
        <ol>
          {candidates?.map(({ text, origin }, at) => (
            <li key={text} className={`flex gap-2 py-0.5 ${at === 0 ? "font-semibold" : ""}`}>
              <span lang="en" className="min-w-0 flex-1">
                {text}
              </span>
              <span className="font-normal text-soft">{t.thumbnail.origins[origin]}</span>
            </li>
          ))}
        </ol>
      </section>
    )
  );
}

function whatDecided(
  { unreadable, closeness, versionOf, rule }: Result,
  sort: SearchRequest["sort"],
  { why }: Messages,
): string {
  if (sort !== "best") return why.sorted[sort];
  if (unreadable) return why.unreadable;
  if (versionOf) return why.version;
  return [why.closeness[closeness], why.product, rule && rule !== "block" && why.ruled[rule]]
    .filter(Boolean)
    .join(" ");
}

/** "Why is it here?" for one result of a search, from what is stored. */
export async function whyPanel(
  { legible, learner, t }: RequestContext,
  params: Params,
): Promise<ReactElement> {
  const request = searchRequest(params);
  const { results } = await legible.search.rerank(learner, request);
  const result = results.find(({ providerRank }) => String(providerRank) === params.result);
  if (!result) throw notFound();
  const { analysis, readability, rule } = result;
  const visibility = analysis?.judge?.visibility;
  const host = result.site;
  return (
    <div className="panel grid gap-5">
      <div className="grid gap-2">
        <p className="hint">
          {t.why.places(result.providerRank, result.rank)} {whatDecided(result, request.sort, t)}
        </p>
        <FactorList result={result} t={t} />
        {readability && readability.unknownWords.length > 0 && (
          <p className="hint">
            {t.why.newWords}{" "}
            <span lang="en" className="text-ink">
              {readability.unknownWords.slice(0, NEW_WORDS_SHOWN).join(", ")}
            </span>
          </p>
        )}
      </div>
      {visibility && (
        <h3 className="-mb-3 text-base font-bold">
          {t.report.look}: {t.report.outOf(lookPoints(visibility.score))}
        </h3>
      )}
      {analysis && visibility && (
        <LookReport
          shots={shotsOf(analysis, (...picture) => sitePath(legible.search.picturePath(...picture)))}
          components={analysis.look?.seen?.layout.components ?? []}
          visibility={visibility}
          t={t}
        />
      )}
      <PictureChoice result={result} t={t} />
      <ActionForm action={setSiteRule} className="flex flex-wrap items-center gap-2">
        <input type="hidden" name="host" value={host} />
        <span className="hint mr-1">{host === LIBRARY_SITE ? t.results.library : host}</span>
        {SITE_RULES.map((choice) => (
          <button
            key={choice}
            type="submit"
            name="rule"
            value={choice === rule ? "" : choice}
            aria-pressed={choice === rule}
            className="button button-small aria-pressed:bg-tint"
          >
            {t.why.rules[choice]}
          </button>
        ))}
        {rule && rule !== "block" && <Notice tone="good">{t.why.ruleSet[rule]}</Notice>}
      </ActionForm>
    </div>
  );
}
