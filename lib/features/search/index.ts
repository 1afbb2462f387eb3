// Searching. The results page, the JSON API and the command line all come through here.

import { setTimeout as sleep } from "node:timers/promises";
import type { Picture, Stage } from "@/lib/analysis/analysis";
import type { FollowOptions } from "@/lib/analysis/engine";
import { createMatcher, type MatchProgress } from "@/lib/analysis/matcher";
import type { Library } from "@/lib/features/library";
import type { Parts } from "@/lib/features/parts";
import { mendSpelling } from "@/lib/gloss/spelling/mend";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { modelFor } from "@/lib/learners/preview";
import { once } from "@/lib/once";
import { createLister, type Lister } from "@/lib/providers/listing";
import { remoteProviders } from "@/lib/providers/remote";
import { bareWord } from "@/lib/text/occurrence";
import { firstOf, lastOf, paced } from "@/lib/updates";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { browserCommand } from "@/lib/web/browser-advice";
import type { Messages } from "@/messages";
import { dataUrl, type PictureLink } from "./json";
import { createLookups } from "./lookup";
import { type PageView, pageViewOf } from "./page-view";
import { type ListedThumbnail, pictureNamed, thumbnailAlone } from "./pictures";
import type { SearchRequest } from "./request";
import { type Ranking, type Results, rankingOf } from "./results";
import { type StudyPlan, studyPlanOf } from "./study-plan";
import { createViewer, type ResultsView } from "./view";

export type { Analysis } from "@/lib/analysis/analysis";
export type { Factors } from "@/lib/ranking/rank";
export type { Box, Component, ComponentKind } from "@/lib/visibility/boxes";
export type { Visibility } from "@/lib/visibility/types";
export type { Card } from "./cards";
export type { MarkedText, MarkedWord } from "./marked-text";
export type { Shot } from "./shots";
export type { AnswerView, ResultsView, TermView } from "./view";

/** Each update is ranked, worded and drawn, on cores that the pages may need. */
const PAUSE_MS = 400;
/** On the results page nothing is rendered until the answer has been sent, or a slow site has had this long. */
const HEAD_START_MS = 1000;

type Following = Pick<FollowOptions, "signal" | "noRefresh"> & {
  /** The provider ranks of the cards that are on screen, which alone get model-made thumbnails. */
  shown?: number[];
};

export type Search = {
  /** Gets ready for a search that is about to come. */
  warm(): void;
  /** Asks the providers, and ranks by what is stored. `analyse` starts the work that is left. */
  list(learner: Learner, request: SearchRequest): Promise<Results & { analyse(): Promise<unknown> }>;
  /** The search that was last listed, ranked again. It fetches nothing and runs no model. */
  rerank(learner: Learner, request: SearchRequest): Promise<Results>;
  /** The search that was last listed, at once and then as it changes, until it is settled. */
  follow(learner: Learner, request: SearchRequest, options?: Following): AsyncGenerator<Results>;
  /** Asks the providers, waiting for a turn with them if need be, and waits for the request's stage. */
  complete(learner: Learner, request: SearchRequest, signal?: AbortSignal): Promise<Results>;
  /** Returns the function that words one request's results for the page. */
  viewer(learner: Learner, t: Messages): (results: Results) => Promise<ResultsView>;
  page(
    learner: Learner,
    request: { url: string; until: Stage; vocabulary?: number },
    signal?: AbortSignal,
  ): Promise<PageView & { thumbnail: ListedThumbnail | null }>;
  studyPlan(learner: Learner, request: SearchRequest): Promise<StudyPlan>;
  /** The command that installs a browser, when there is none. */
  missingBrowser(): Promise<string | null>;
  offersMwmbl: boolean;
  /** The providers, for a feature that searches on the learner's behalf. */
  lister: Lister;
  /** From the site's root. `picture` answers for it. */
  picturePath: PictureLink;
  picture(key: string, name: string): Promise<Picture | undefined>;
  /** For the command line, where no server is running. */
  inlinePictures(results: Results): Promise<PictureLink>;
};

const headStart = (signal?: AbortSignal): Promise<void> =>
  sleep(HEAD_START_MS, undefined, { signal }).catch(() => {});

export function createSearch(parts: Parts, library: Library): Search {
  const { settings, web, limiters, analyser, cache, glossary } = parts;
  const providers = [library.provider, ...remoteProviders(settings, web.services, limiters)];
  const lister = createLister(providers, library.samples);
  const lookups = createLookups(lister, glossary, settings.providers);
  const matcher = createMatcher(analyser, settings.modelsFolder);

  async function open(
    learner: Learner,
    request: SearchRequest,
    lookUp = lookups.fresh,
    patient?: AbortSignal,
  ): Promise<Ranking> {
    const lookup = await lookUp(request, glosserFor(glossary, learner).language, patient);
    return rankingOf(learner, request, lookup, library.serves);
  }

  const stored = async (ranking: Ranking, noRefresh?: boolean): Promise<Results> =>
    ranking.resultsOf(await matcher.peek(ranking.question, await analyser.peek(ranking.wanted(), noRefresh)));

  async function* updates(
    learner: Learner,
    ranking: Ranking,
    { shown, ...options }: Following & Pick<FollowOptions, "textFirst">,
  ): AsyncGenerator<MatchProgress[]> {
    const pages = analyser.follow(ranking.wanted(shown), { ...options, learnerId: learner.id });
    if (ranking.wantsAnswer) return yield* matcher.follow(ranking.question, pages);
    for await (const progress of pages) yield progress.map((page) => ({ ...page, matches: undefined }));
  }

  const follow: Search["follow"] = async function* (learner, request, options = {}) {
    const ranking = await open(learner, request, lookups.last);
    const hasAnswer = (pages: MatchProgress[]): boolean => pages.every(({ matches }) => matches);
    const answered = new AbortController();
    const all = updates(learner, ranking, { ...options, textFirst: headStart(answered.signal) });
    for await (const progress of paced(all, PAUSE_MS, hasAnswer)) {
      yield ranking.resultsOf(progress);
      if (hasAnswer(progress)) answered.abort();
    }
  };

  const picturePath: PictureLink = ({ url }, { name }) => `/pictures/${cache.keyOf(url)}/${name}`;

  /** Reads the tables that every search looks words up in. */
  const loadTables = once(() => {
    const knows = (lemma: string): number => probabilityKnown(typicalModel(), lemma);
    glossary.englishTermsFor("green leaves", "en");
    mendSpelling("green leaves");
    return glossary.entry({ ...bareWord("leaves"), language: "en", knows });
  });

  return {
    warm() {
      loadTables();
      analyser.warm();
      matcher.warm();
      glossary.warm();
    },
    async list(learner, request) {
      const ranking = await open(learner, request);
      return {
        ...(await stored(ranking)),
        analyse: () => firstOf(updates(learner, ranking, { textFirst: headStart() })),
      };
    },
    rerank: async (learner, request) => stored(await open(learner, request, lookups.last), true),
    follow,
    async complete(learner, request, signal = new AbortController().signal) {
      const ranking = await open(learner, request, lookups.fresh, signal);
      return ranking.resultsOf(await lastOf(updates(learner, ranking, { signal })));
    },
    viewer: (learner, t) =>
      createViewer(glosserFor(glossary, learner), t, { picturePath, linkTo: library.linkTo }),
    async page(learner, { url, until, vocabulary }, signal) {
      const analysis = await analyser.shared(url, until, { learnerId: learner.id, signal });
      const thumbnail = analysis ? thumbnailAlone(analysis) : null;
      return { ...pageViewOf(modelFor(learner, vocabulary), url, analysis), thumbnail };
    },
    studyPlan: async (learner, request) =>
      studyPlanOf(
        await lastOf(follow(learner, { ...request, until: "answer" })),
        glosserFor(glossary, learner),
      ),
    missingBrowser: async () => ((await analyser.hasBrowser()) ? null : browserCommand()),
    offersMwmbl:
      !settings.LEGIBLE_PROVIDERS && !settings.LEGIBLE_OFFLINE && !settings.providers.includes("mwmbl"),
    lister,
    picturePath,
    async picture(key, name) {
      const analysis = /^[0-9a-f]{32}$/.test(key) ? await cache.get(key) : undefined;
      // Anybody may ask for any number of them, so all are drawn in one learner's turns.
      return analysis && pictureNamed(analysis, name, analyser.pool.for("pictures"));
    },
    async inlinePictures({ results }) {
      const urls = new Map<string, string>();
      for (const { analysis, thumbnail } of results) {
        const picture =
          analysis && thumbnail && (await pictureNamed(analysis, thumbnail.name, analyser.pool));
        if (picture) urls.set(picture.name, dataUrl(picture));
      }
      return (_analysis, { name }) => urls.get(name) as string;
    },
  };
}
