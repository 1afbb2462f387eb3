// Searching. The results page, the JSON API and the command line all come through here.

import { type Picture, picturesOf, type Stage } from "@/lib/analysis/analysis";
import type { FollowOptions, Wanted } from "@/lib/analysis/engine";
import type { Library } from "@/lib/features/library";
import type { Parts } from "@/lib/features/parts";
import type { Entry } from "@/lib/gloss/glossary";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { libraryUrl } from "@/lib/providers/library-files";
import { createLister, type Listing } from "@/lib/providers/listing";
import { remoteProviders } from "@/lib/providers/remote";
import { bareWord } from "@/lib/text/occurrence";
import { firstOf, lastOf } from "@/lib/updates";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { browserCommand } from "@/lib/web/browser-advice";
import type { Messages } from "@/messages";
import { type Cards, cardsOf } from "./cards";
import type { PictureUrl } from "./json";
import { modelFor, type PageView, pageViewOf } from "./page-view";
import type { SearchRequest } from "./request";
import { type Ranking, type Results, rankingOf } from "./results";
import { type StudyPlan, studyPlanOf } from "./study-plan";

export type { Analysis } from "@/lib/analysis/analysis";
export type { Factors } from "@/lib/ranking/rank";
export type { Box, Component, ComponentKind } from "@/lib/visibility/boxes";
export type { Visibility } from "@/lib/visibility/types";
export type { Shot } from "./shots";

const MAX_TERM_WORDS = 3;
const JAPANESE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

type Following = Pick<FollowOptions, "signal" | "noRefresh"> & {
  /** The provider ranks of the cards that are on screen, which alone get model-made thumbnails. */
  shown?: number[];
};

export type Search = {
  /** Gets ready for a search that is about to come. */
  warm(): void;
  /** Asks the providers, and ranks by what is stored. `analyse` starts the work that is left. */
  list(learner: Learner, request: SearchRequest): Promise<Results & { analyse(): Promise<unknown> }>;
  /** Asks the providers, and waits for the request's stage. */
  complete(learner: Learner, request: SearchRequest, signal?: AbortSignal): Promise<Results>;
  /** The search that was last listed, at once and then after each change, until it is settled. */
  follow(learner: Learner, request: SearchRequest, options?: Following): AsyncGenerator<Results>;
  page(
    learner: Learner,
    request: { url: string; until: Stage; vocabulary?: number },
    signal?: AbortSignal,
  ): Promise<PageView>;
  cards(learner: Learner, results: Results, t: Messages): Cards;
  studyPlan(learner: Learner, request: SearchRequest): Promise<StudyPlan>;
  /** The dictionary's entry, when the query is a single term. */
  definition(learner: Learner, query: string): Entry | null;
  englishTerms(query: string): string[];
  /** The command that installs a browser, when there is none. */
  missingBrowser(): Promise<string | null>;
  offersMwmbl: boolean;
  /** From the site's root. `picture` answers for it. */
  picturePath: PictureUrl;
  picture(key: string, name: string): Promise<Picture | undefined>;
};

export function createSearch(parts: Parts, library: Library): Search {
  const { settings, site, web, limiters, analyser, cache, glossary } = parts;
  const providers = [library.provider, ...remoteProviders(settings, web.services, limiters)];
  const lister = createLister(providers, library.samples);
  const libraryBase = libraryUrl(site, "", "").slice(0, -1);

  function listingOf({ query, page, count, also }: SearchRequest, list = lister.list): Promise<Listing> {
    const providers = [...new Set([...settings.providers, ...(also ? [also] : [])])];
    return list({ query, page, count, providers });
  }

  const wantedOf = ({ open }: Ranking, until: Stage, shown: number[] = []): Wanted[] =>
    open.map(({ hit, providerRank }) => ({
      url: hit.url,
      until: shown.includes(providerRank) ? "thumbnails" : until,
    }));

  const follow: Search["follow"] = async function* (learner, request, { shown, ...options } = {}) {
    const ranking = rankingOf(learner, request, await listingOf(request, lister.relist));
    const wanted = wantedOf(ranking, request.until, shown);
    for await (const progress of analyser.follow(wanted, { ...options, learnerId: learner.id }))
      yield ranking.resultsOf(progress);
  };

  const picturePath: PictureUrl = ({ url }, { name }) => `/pictures/${cache.keyOf(url)}/${name}`;

  return {
    warm: analyser.warm,
    async list(learner, request) {
      const ranking = rankingOf(learner, request, await listingOf(request));
      const wanted = wantedOf(ranking, request.until);
      return {
        ...ranking.resultsOf(await analyser.peek(wanted)),
        analyse: () => firstOf(analyser.follow(wanted, { learnerId: learner.id })),
      };
    },
    async complete(learner, request, signal) {
      const ranking = rankingOf(learner, request, await listingOf(request));
      const updates = analyser.follow(wantedOf(ranking, request.until), { signal, learnerId: learner.id });
      return ranking.resultsOf(await lastOf(updates));
    },
    follow,
    async page(learner, { url, until, vocabulary }, signal) {
      const analysis = await analyser.shared(url, until, { learnerId: learner.id, signal });
      return pageViewOf(modelFor(learner, vocabulary), url, analysis);
    },
    cards: (learner, results, t) =>
      cardsOf(results, { t, glosser: glosserFor(glossary, learner), picturePath, libraryBase }),
    studyPlan: async (learner, request) =>
      studyPlanOf(
        await lastOf(follow(learner, { ...request, until: "text" })),
        glosserFor(glossary, learner),
      ),
    definition(learner, query) {
      const isTerm = /^[\p{Script=Latin}' -]+$/u.test(query) && query.split(" ").length <= MAX_TERM_WORDS;
      const word = { ...bareWord(query), lemma: lemmaOf(query) };
      const entry = isTerm ? glosserFor(glossary, learner).entry(word) : null;
      return entry?.parts.length ? entry : null;
    },
    englishTerms: (query) => (JAPANESE.test(query) ? glossary.englishTermsFor(query) : []),
    missingBrowser: async () => ((await analyser.hasBrowser()) ? null : browserCommand()),
    offersMwmbl: !settings.LEGIBLE_PROVIDERS && !settings.LEGIBLE_OFFLINE,
    picturePath,
    async picture(key, name) {
      const analysis = /^[0-9a-f]{32}$/.test(key) ? await cache.get(key) : undefined;
      return analysis && picturesOf(analysis).find((picture) => picture.name === name);
    },
  };
}
