// What the results page says above and below its list.

import type { ReactElement } from "react";
import type { ResultsView } from "@/lib/features/search";
import { type SearchRequest, searchParamsOf } from "@/lib/features/search/request";
import { Link } from "../_components/link";
import { Notice } from "../_components/notice";
import { Pager } from "../_components/pager";
import { sitePath } from "../_components/paths";
import type { RequestContext } from "../_server/context";
import { AskAgain } from "./ask-again";

type Props = { context: RequestContext; request: SearchRequest; view: ResultsView };

export const pathTo = (request: SearchRequest, change: Partial<SearchRequest>): string =>
  `/search?${searchParamsOf({ ...request, page: 1, easier: undefined, ...change })}`;

function Queries({
  label,
  queries,
  request,
}: {
  label: string;
  queries: string[];
  request: SearchRequest;
}): ReactElement | null {
  if (queries.length === 0) return null;
  return (
    <nav aria-label={label} className="flex flex-wrap items-center gap-2">
      <span className="hint">{label}</span>
      {queries.map((query) => (
        <Link
          key={query}
          href={pathTo(request, { query, exact: undefined })}
          lang="en"
          className="chip chip-outlined max-w-full"
        >
          <span className="truncate">{query}</span>
        </Link>
      ))}
    </nav>
  );
}

/** Above the answer, so only what changes its meaning. */
export function AboutQuery({ context: { t }, request, view }: Props): ReactElement {
  const { searched, correction, otherTerms } = view;
  return (
    <>
      {searched && (
        <p className="hint">
          {searched.because === "spelling" ? t.results.searchedFor : t.results.inEnglish}{" "}
          <b lang="en" className="mr-2 text-ink">
            {searched.query}
          </b>{" "}
          <Link href={pathTo(request, { exact: "1" })} className="link">
            {t.results.searchAsTyped(request.query)}
          </Link>
        </p>
      )}
      <Queries label={t.results.otherTerms} queries={otherTerms} request={request} />
      <Queries
        label={t.results.didYouMean}
        queries={correction && !searched ? [correction] : []}
        request={request}
      />
      {request.vocabulary && (
        <Notice>
          {t.results.preview(request.vocabulary)}{" "}
          <Link href={`/search?${searchParamsOf({ ...request, vocabulary: undefined })}`} className="link">
            {t.results.leavePreview}
          </Link>
        </Notice>
      )}
    </>
  );
}

export async function AboutSources({ context: { legible, t }, view }: Props): Promise<ReactElement> {
  const browserCommand = await legible.search.missingBrowser();
  return (
    <>
      {!view.waiting && (view.failures.length > 0 || view.fromSamples) && (
        <Notice>
          {view.failures.join(" ")} {view.fromSamples && t.results.samples}
        </Notice>
      )}
      {browserCommand && (
        <Notice>
          {t.results.noBrowser} <code className="font-mono text-sm select-all">{browserCommand}</code>
        </Notice>
      )}
    </>
  );
}

function Waiting({ context: { t }, request, view }: Props): ReactElement {
  return (
    <div role="status" className="grid gap-2 py-10 text-center">
      <h2 className="heading">{t.waiting.title}</h2>
      <p className="text-soft">{t.waiting.stay}</p>
      {view.needsContact && <p className="hint">{t.waiting.contact}</p>}
      <AskAgain />
      <noscript>
        <meta
          httpEquiv="refresh"
          content={`0; url=${sitePath(`/search?${searchParamsOf(request)}&until=ranked`)}`}
        />
      </noscript>
    </div>
  );
}

export function Below({ context, request, view }: Props): ReactElement {
  const { legible, t } = context;
  if (view.waiting) return <Waiting {...{ context, request, view }} />;
  return (
    <>
      {view.cards.length === 0 && (
        <div className="grid gap-2 py-10 text-center">
          <h2 className="heading">{t.results.nothing}</h2>
          <p className="text-soft">{t.results.whyNone[view.whyNone]}</p>
        </div>
      )}
      <Queries label={t.results.related} queries={view.suggestions} request={request} />
      {legible.search.offersMwmbl && !request.also && (
        <p className="hint">
          <Link href={pathTo(request, { also: "mwmbl" })} className="link">
            {t.results.alsoMwmbl}
          </Link>{" "}
          {t.results.mwmblWarning}
        </p>
      )}
      <Pager page={request.page} more={view.more} pathTo={(page) => pathTo(request, { page })} t={t} />
    </>
  );
}
