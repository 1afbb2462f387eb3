import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { after } from "next/server";
import type { ReactElement } from "react";
import { type Params, singleValues } from "@/lib/input";
import { searchParamsOf, searchRequest } from "@/lib/results/request";
import { firstOf, lastOf } from "@/lib/updates";
import { Notice } from "../_components/notice";
import { sitePath } from "../_components/paths";
import { PlacementOffer } from "../_components/placement-offer";
import { SearchBox } from "../_components/search-box";
import { attempt } from "../_server/attempt";
import { pageVisit } from "../_server/visit";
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
  const visit = await pageVisit();
  const { app, reader, views, t } = visit;
  // The page is sent at once and fills in by script. Without script it asks again, with `until`, and waits.
  const outcome = await attempt(() =>
    lastOf(app.search(searchRequest(params), reader, { peek: !params.until })),
  );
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
  // Starting the analysis takes time that the first cards should not wait for.
  after(async () => {
    app.pipeline.warm();
    if (!results.settled) await firstOf(app.search(request, reader, { continued: true }));
  });
  const query = searchParamsOf(request).toString();
  return (
    <div className="grid grid-cols-1 gap-4">
      <h1 className="sr-only">{t.results.title(request.query)}</h1>
      <SearchBox query={request.query} keep={query} />
      <Toolbar visit={visit} request={request} />
      <PlacementOffer visit={visit} />
      <Above visit={visit} results={results} />
      {results.entries.length > 0 && (
        <ResultList
          key={query + JSON.stringify(reader.preferences)}
          initial={views.cards(results, t)}
          query={query}
          language={views.glosser.language}
          ownWords={!request.vocabulary}
        />
      )}
      <Below visit={visit} results={results} />
      {!results.settled && (
        <noscript>
          <meta httpEquiv="refresh" content={`0; url=${sitePath(`/search?${query}&until=ranked`)}`} />
        </noscript>
      )}
    </div>
  );
}
