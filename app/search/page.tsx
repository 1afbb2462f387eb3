import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { after } from "next/server";
import type { ReactElement } from "react";
import { searchParamsOf, searchRequest } from "@/lib/features/search/request";
import { type Params, singleValues } from "@/lib/input";
import { Notice } from "../_components/notice";
import { sitePath } from "../_components/paths";
import { PlacementOffer } from "../_components/placement-offer";
import { SearchBox } from "../_components/search-box";
import { attempt } from "../_server/attempt";
import { pageContext } from "../_server/context";
import { Above, Below } from "./notices";
import { ResultList } from "./result-list";
import { Toolbar } from "./toolbar";

type Props = { searchParams: Promise<Params> };

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  return { title: singleValues(await searchParams).q?.slice(0, 100) };
}

export default async function SearchPage({ searchParams }: Props): Promise<ReactElement> {
  const params = singleValues(await searchParams);
  if (!params.q?.trim()) redirect("/");
  const context = await pageContext();
  const { legible, learner, t } = context;
  // The page is sent at once and fills in by script. Without script it asks again, with `until`, and waits.
  const outcome = await attempt(async () => {
    const request = searchRequest(params);
    if (params.until) return legible.search.complete(learner, request);
    const listed = await legible.search.list(learner, request);
    // Starting the analysis takes time that the first cards should not wait for.
    after(() => {
      legible.search.warm();
      return listed.analyse();
    });
    return listed;
  });
  if (!outcome.ok) {
    return (
      <div className="grid gap-4">
        <h1 className="sr-only">{t.live.search}</h1>
        <SearchBox query={params.q} />
        <Notice tone="bad">{outcome.error}</Notice>
      </div>
    );
  }

  const results = outcome.value;
  const { request } = results;
  const query = searchParamsOf(request).toString();
  return (
    <div className="grid grid-cols-1 gap-4">
      <h1 className="sr-only">{t.results.title(request.query)}</h1>
      <SearchBox query={request.query} keep={query} />
      <Toolbar context={context} request={request} />
      <PlacementOffer context={context} />
      <Above context={context} results={results} />
      {results.results.length > 0 && (
        <ResultList
          key={query + JSON.stringify(learner.preferences)}
          initial={legible.search.cards(learner, results, t)}
          query={query}
          language={legible.reader.glosser(learner).language}
          ownWords={!request.vocabulary}
        />
      )}
      <Below context={context} results={results} />
      {!results.settled && (
        <noscript>
          <meta httpEquiv="refresh" content={`0; url=${sitePath(`/search?${query}&until=ranked`)}`} />
        </noscript>
      )}
    </div>
  );
}
