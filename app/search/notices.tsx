// What the results page says above and below its list.
import type { ReactElement } from "react";
import { providerMessage } from "@/lib/features/search/providers";
import { MAX_DEPTH, type SearchRequest, searchParamsOf } from "@/lib/features/search/request";
import type { Results } from "@/lib/features/search/results";
import { ActionForm } from "../_components/action-form";
import { EntryView } from "../_components/entry";
import { Link } from "../_components/link";
import { Notice } from "../_components/notice";
import { Pager } from "../_components/pager";
import type { RequestContext } from "../_server/context";
import { setSiteRule } from "./actions";

type Props = { context: RequestContext; results: Results };

const pathTo = (request: SearchRequest, change: Partial<SearchRequest>): string =>
  `/search?${searchParamsOf({ ...request, page: 1, ...change })}`;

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
          href={pathTo(request, { query })}
          lang="en"
          className="chip chip-outlined max-w-full"
        >
          <span className="truncate">{query}</span>
        </Link>
      ))}
    </nav>
  );
}

export async function Above({ context: { legible, learner, t }, results }: Props): Promise<ReactElement> {
  const { request, listing, blocked } = results;
  const failures = listing.providers.flatMap(({ name, problem }) =>
    problem ? providerMessage(name, problem, t) : [],
  );
  const browserCommand = await legible.search.missingBrowser();
  const definition = request.page === 1 ? legible.search.definition(learner, request.query) : null;
  return (
    <>
      {(failures.length > 0 || listing.fromSamples) && (
        <Notice>
          {failures.join(" ")} {listing.fromSamples && t.results.samples}
        </Notice>
      )}
      {browserCommand && (
        <Notice>
          {t.results.noBrowser} <code className="font-mono text-sm select-all">{browserCommand}</code>
        </Notice>
      )}
      <Queries
        label={t.results.inEnglish}
        queries={legible.search.englishTerms(request.query)}
        request={request}
      />
      <Queries
        label={t.results.didYouMean}
        queries={listing.correction ? [listing.correction] : []}
        request={request}
      />
      {definition && (
        <section aria-label={t.results.definition} className="border-l-4 border-accent pl-4">
          <EntryView
            entry={definition}
            word={request.query}
            language={legible.reader.glosser(learner).language}
            t={t.live}
            brief
          />
        </section>
      )}
      {blocked.map((host) => (
        <ActionForm key={host} action={setSiteRule} className="hint flex flex-wrap items-center gap-2">
          <input type="hidden" name="host" value={host} />
          {t.results.blocked(host)}
          <button type="submit" className="link">
            {t.live.undo}
          </button>
        </ActionForm>
      ))}
    </>
  );
}

export function Below({
  context: { legible, t },
  results: { request, listing, results },
}: Props): ReactElement {
  const { page, count } = request;
  const offersMwmbl = legible.search.offersMwmbl && !listing.providers.some(({ name }) => name === "mwmbl");
  return (
    <>
      {results.length === 0 && (
        <div className="grid gap-2 py-10 text-center">
          <h2 className="heading">{t.results.nothing}</h2>
          <p className="text-soft">
            {listing.providers.some(({ problem }) => problem) ? t.results.tryLater : t.results.tryOtherWords}
          </p>
        </div>
      )}
      <Queries label={t.results.related} queries={listing.suggestions} request={request} />
      {offersMwmbl && (
        <p className="hint">
          <Link href={pathTo(request, { also: "mwmbl" })} className="link">
            {t.results.alsoMwmbl}
          </Link>{" "}
          {t.results.mwmblWarning}
        </p>
      )}
      <Pager
        page={page}
        more={listing.more && (page + 1) * count <= MAX_DEPTH}
        pathTo={(to) => pathTo(request, { page: to })}
        t={t}
      />
    </>
  );
}
