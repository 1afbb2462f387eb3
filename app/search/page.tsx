import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { searchParamsOf, searchRequest } from "@/lib/features/search/request";
import { type Params, singleValues } from "@/lib/input";
import { LanguageOffer } from "../_components/language-offer";
import { Notice } from "../_components/notice";
import { sitePath } from "../_components/paths";
import { PlacementOffer } from "../_components/placement-offer";
import { SearchBox } from "../_components/search-box";
import { pageContext } from "../_server/context";
import { fetchResults } from "./actions";
import { LiveResults } from "./live-results";
import { AboutQuery, AboutSources, Below, pathTo } from "./notices";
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
  const outcome = await fetchResults(
    new URLSearchParams(Object.entries(params).filter(([, value]) => value) as string[][]).toString(),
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

  const { view } = outcome.value;
  const request = searchRequest(params);
  const query = searchParamsOf(request).toString();
  const { wordsWeight, looksWeight, pickedSize } = learner.preferences;
  const { language } = legible.reader.glosser(learner);
  const shown = { context, request, view };
  return (
    <div className="grid grid-cols-1 gap-3 sm:gap-4">
      <h1 className="sr-only">{t.results.title(request.query)}</h1>
      <SearchBox query={request.query} keep={query} />
      <AboutQuery {...shown} />
      <LiveResults
        key={query}
        ranking={JSON.stringify([wordsWeight, looksWeight, pickedSize, language])}
        fetched={outcome.value}
        query={query}
        language={language}
        ownWords={!request.vocabulary}
        wantsAnswer={request.page === 1}
        easierPath={request.easier ? null : pathTo(request, { easier: "1" })}
      >
        <Toolbar context={context} request={request} />
        <LanguageOffer context={context} />
        <PlacementOffer context={context} />
        <AboutSources {...shown} />
      </LiveResults>
      <Below {...shown} />
      {!view.settled && (
        <noscript>
          <meta httpEquiv="refresh" content={`0; url=${sitePath(`/search?${query}&until=ranked`)}`} />
        </noscript>
      )}
    </div>
  );
}
