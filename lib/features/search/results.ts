// Ranks a search for one learner and chooses their answer, from what is known of its pages so far.

import { LRUCache } from "lru-cache";
import { problemOf, STAGES, type Stage } from "@/lib/analysis/analysis";
import type { Wanted } from "@/lib/analysis/engine";
import type { MatchProgress } from "@/lib/analysis/matcher";
import type { Learner } from "@/lib/learners/learners";
import { modelFor } from "@/lib/learners/preview";
import { LIBRARY_SITE, ruleFor, type SiteRule } from "@/lib/learners/site-rules";
import { choosePassages, type Passage } from "@/lib/passages/choose";
import type { Question } from "@/lib/passages/question";
import { canonicalKey } from "@/lib/providers/merge";
import { type Ranked, type Relevance, rank, type Signals } from "@/lib/ranking/rank";
import { relevanceOf } from "@/lib/ranking/relevance";
import { withVersionsTogether } from "@/lib/ranking/same-text";
import { aboutness, topicOf } from "@/lib/ranking/topic";
import { titleLemmas } from "@/lib/thumbnail/illustration/design";
import { siteOf } from "@/lib/url";
import type { LearnerModel } from "@/lib/vocabulary/model";
import type { TextProfile } from "@/lib/vocabulary/profile";
import { type Readability, readabilityOf } from "@/lib/vocabulary/readability";
import { termsOf } from "@/lib/vocabulary/search-terms";
import type { Lookup } from "./lookup";
import type { PageView } from "./page-view";
import { type ListedThumbnail, thumbnailsForList } from "./pictures";
import type { SearchRequest } from "./request";

const MOST_EASIER_PAGES = 5;
const REMEMBERED_SEARCHES = 10;

type Listed = Pick<PageView, "hit"> & {
  providerRank: number;
  site: string;
  rule: SiteRule | null;
  /** Read for "Find easier pages". */
  isFurther: boolean;
};

export type Result = Ranked<PageView & Listed & Signals> & {
  rank: number;
  /** Its passages have been matched, or never will be. */
  isMatched: boolean;
  /** The page's own best passage for this learner. */
  passage: Passage | null;
  /** The address of the easiest page with the same text. */
  versionOf: string | null;
  thumbnail: ListedThumbnail | null;
};

export type Results = {
  request: SearchRequest;
  lookup: Lookup;
  results: Result[];
  /** The results whose passages answer, one for each text. The first has the best passage. */
  answering: Result[];
  /** The results that were left out, each with the site that the learner blocked. */
  blocked: { url: string; site: string }[];
  model: LearnerModel;
  /** The query's own words, which never count against a page. */
  queryTerms: ReadonlySet<string>;
  /** How many pages were asked for, and how many of them have been matched. */
  progress: { pages: number; matched: number };
  settled: boolean;
};

export type Ranking = {
  question: Question;
  /** Whether the request waits for passages. */
  wantsAnswer: boolean;
  /** `shown` are the provider ranks of the cards on screen, which alone get model-made thumbnails. */
  wanted(shown?: number[]): Wanted[];
  /** Takes the state of each wanted page, in the same order. */
  resultsOf(progress: MatchProgress[]): Results;
};

const latest = new WeakMap<LearnerModel, LRUCache<string, WeakMap<TextProfile, Readability>>>();

/** A search is ranked for its page, after each update, and on coming Back. Its texts are scored for a learner once. */
function readabilitiesFor(model: LearnerModel, terms: string[]): WeakMap<TextProfile, Readability> {
  const searches =
    latest.get(model) ?? new LRUCache({ max: REMEMBERED_SEARCHES, memoMethod: () => new WeakMap() });
  latest.set(model, searches);
  return searches.memo(terms.join(" "));
}

/** Two addresses can turn out to be one page once their redirects and canonical links are known. */
function withoutRepeats<Item extends PageView>(items: Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ hit, analysis }) => {
    const content = analysis?.extract.content;
    const key = canonicalKey(content ? (content.page.canonicalUrl ?? analysis.extract.finalUrl) : hit.url);
    return !seen.has(key) && seen.add(key);
  });
}

/** Of the further results, keeps the one with the best passage and the few that are easier than the first page. */
function withEasierOnly(ranked: Result[], best: Result | undefined): Result[] {
  const toBeat = ranked.find(({ isFurther }) => !isFurther)?.ease ?? 0;
  const easier = ranked
    .filter(({ isFurther, closeness, ease }) => isFurther && closeness !== "other" && (ease ?? 0) > toBeat)
    .slice(0, MOST_EASIER_PAGES);
  return ranked.filter((result) => !result.isFurther || result === best || easier.includes(result));
}

export function rankingOf(
  learner: Learner,
  request: SearchRequest,
  lookup: Lookup,
  isInLibrary: (url: string) => boolean,
): Ranking {
  const { preferences } = learner;
  const { question, hits, further } = lookup;
  const skipped = (request.page - 1) * request.count;
  const listed = [...hits, ...further].map((hit, place) => {
    const site = isInLibrary(hit.url) ? LIBRARY_SITE : siteOf(hit.url);
    const { host = site, rule = null } = ruleFor(preferences.sites, hit.url, site) ?? {};
    return { hit, providerRank: skipped + place + 1, site: host, rule, isFurther: place >= hits.length };
  });
  const open: Listed[] = listed.filter(({ rule }) => rule !== "block");
  const blocked = listed.flatMap(({ hit, site, rule, isFurther }) =>
    rule === "block" && !isFurther ? { url: hit.url, site } : [],
  );

  const model = modelFor(learner, request.vocabulary);
  const terms = termsOf(question.subject);
  const queryTerms = new Set(terms);
  const titles = new Map(open.map(({ hit }) => [hit, titleLemmas(hit.title)]));
  const readabilities = readabilitiesFor(model, terms);

  function viewOf(item: Listed, { analysis, settled, matches }: MatchProgress) {
    const content = analysis?.extract.content;
    const readability = content
      ? (readabilities.get(content.profile) ?? readabilityOf(content.profile, model, queryTerms))
      : null;
    if (content && readability) readabilities.set(content.profile, readability);
    const { title, snippet } = item.hit;
    return {
      ...item,
      ...aboutness(terms, [title, content?.page.title ?? ""], content?.topic ?? topicOf(snippet)),
      analysis,
      settled,
      readability,
      matches,
      passageScore: matches?.[0]?.score ?? null,
      problem: analysis ? problemOf(analysis) : null,
      unreadable: Boolean(analysis?.extract.problem),
      explanatory: content?.page.type.explanatory ?? null,
      ease: readability?.ease ?? null,
      coverage: readability?.coverage ?? null,
      visibility: analysis?.judge?.visibility?.score ?? null,
      siteBias: item.rule === "raise" ? 1 : item.rule === "lower" ? -1 : 0,
    };
  }

  function resultsOf(progress: MatchProgress[]): Results {
    const pages = withoutRepeats(open.map((item, place) => viewOf(item, progress[place] as MatchProgress)));
    const matched = pages.map(({ matches = [], ease }) => ({ matches, ease: ease ?? 0 }));
    const chosen = choosePassages(matched, question, { model, queryTerms });
    const relevance = relevanceOf(pages, question.isTerm);
    const thumbnails = thumbnailsForList(
      pages.map(({ hit, providerRank, analysis }) => ({
        title: titles.get(hit) ?? [],
        place: providerRank,
        analysis,
      })),
      terms,
    );
    const signals = pages.map(({ matches, ...page }, at) => ({
      ...page,
      ...(relevance[at] as Relevance),
      isMatched: matches !== undefined,
      passage: chosen.passages[at] ?? null,
      thumbnail: thumbnails[at] ?? null,
    }));
    const ranked = rank(signals, request.sort, {
      words: preferences.wordsWeight,
      looks: preferences.looksWeight,
    });
    const sketchOf = ({ analysis }: PageView) => analysis?.extract.content?.sketch;
    const ordered = withVersionsTogether(
      ranked,
      request.sort === "best" ? sketchOf : () => undefined,
      ({ ease }) => ease ?? 0,
    );
    const all = ordered.map(
      ({ item, versionOf }): Result => ({ ...item, rank: 0, versionOf: versionOf?.hit.url ?? null }),
    );

    const said = new Set<string>();
    const answering = chosen.answering
      .map((at) => all.find(({ hit }) => hit === pages[at]?.hit) as Result)
      .filter(({ passage }) => passage && !said.has(passage.text) && said.add(passage.text));
    const results = withEasierOnly(all, answering[0]);
    for (const [place, result] of results.entries()) result.rank = skipped + place + 1;
    return {
      request,
      lookup,
      results,
      answering,
      blocked,
      model,
      queryTerms,
      progress: { pages: progress.length, matched: progress.filter(({ matches }) => matches).length },
      settled: progress.every(({ settled }) => settled),
    };
  }

  const textOnly: Stage = request.until === "results" ? "results" : "text";
  return {
    question,
    wantsAnswer: STAGES.indexOf(request.until) >= STAGES.indexOf("answer"),
    wanted: (shown = []) =>
      open.map(({ hit, providerRank, isFurther }) => ({
        url: hit.url,
        until: shown.includes(providerRank) ? "thumbnails" : isFurther ? textOnly : request.until,
      })),
    resultsOf,
  };
}
