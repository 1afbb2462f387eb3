// Ranks a listing for one learner, from what is known of its pages so far.

import { problemOf } from "@/lib/analysis/analysis";
import type { Progress } from "@/lib/analysis/engine";
import type { Learner } from "@/lib/learners/learners";
import { ruleFor, type SiteRule } from "@/lib/learners/site-rules";
import type { Listing } from "@/lib/providers/listing";
import { canonicalKey } from "@/lib/providers/merge";
import type { Hit } from "@/lib/providers/provider";
import { type Ranked, rank, type Signals } from "@/lib/ranking/rank";
import { aboutness, termsOf, topicOf } from "@/lib/ranking/topic";
import type { LearnerModel } from "@/lib/vocabulary/model";
import type { TextProfile } from "@/lib/vocabulary/profile";
import { type Readability, readabilityOf } from "@/lib/vocabulary/readability";
import { modelFor, type PageView } from "./page-view";
import type { SearchRequest } from "./request";

export type Result = Ranked<PageView & Signals> & { rank: number; rule: SiteRule | null };

export type Results = {
  request: SearchRequest;
  listing: Listing;
  results: Result[];
  /** The blocked sites whose results were left out. */
  blocked: string[];
  model: LearnerModel;
  /** The query's own words, which never count against a page. */
  queryTerms: ReadonlySet<string>;
  settled: boolean;
};

export type Ranking = {
  /** The results that the learner has not blocked. */
  open: { hit: Hit; providerRank: number }[];
  /** Takes the state of each open result, in the same order. */
  resultsOf(progress: Progress[]): Results;
};

/** Two addresses can turn out to be one page once their redirects and canonical links are known. */
function withoutRepeats<Item extends PageView>(items: Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ hit, analysis }) => {
    const content = analysis?.extract.content;
    const key = canonicalKey(content ? (content.page.canonicalUrl ?? analysis.extract.finalUrl) : hit.url);
    return !seen.has(key) && seen.add(key);
  });
}

export function rankingOf(learner: Learner, request: SearchRequest, listing: Listing): Ranking {
  const { query, page, count, sort } = request;
  const { preferences } = learner;
  const skipped = (page - 1) * count;
  const listed = listing.hits.map((hit, place) => {
    const { host = "", rule = null } = ruleFor(preferences.sites, hit.url) ?? {};
    return { hit, providerRank: skipped + place + 1, host, rule };
  });
  const open = listed.filter(({ rule }) => rule !== "block");
  const blocked = [...new Set(listed.filter(({ rule }) => rule === "block").map(({ host }) => host))];
  const model = modelFor(learner, request.vocabulary);
  const terms = termsOf(query);
  const queryTerms = new Set(terms);
  const readabilities = new Map<TextProfile, Readability>();

  function signalsOf(item: (typeof open)[number], { analysis, settled }: Progress) {
    const content = analysis?.extract.content;
    const readability = content
      ? (readabilities.get(content.profile) ?? readabilityOf(content.profile, model, queryTerms))
      : null;
    if (content && readability) readabilities.set(content.profile, readability);
    const { title, snippet } = item.hit;
    return {
      ...item,
      analysis,
      settled,
      readability,
      problem: analysis ? problemOf(analysis) : null,
      about: aboutness(terms, [title, content?.page.title ?? ""], content?.topic ?? topicOf(snippet)),
      unreadable: Boolean(analysis?.extract.problem),
      explanatory: content?.page.type.explanatory ?? null,
      ease: readability?.ease ?? null,
      visibility: analysis?.judge?.visibility?.score ?? null,
      siteBias: item.rule === "raise" ? 1 : item.rule === "lower" ? -1 : 0,
    };
  }

  const weights = { words: preferences.wordsWeight, looks: preferences.looksWeight };
  function resultsOf(progress: Progress[]): Results {
    const settled = progress.every((page) => page.settled);
    const signals = withoutRepeats(open.map((item, place) => signalsOf(item, progress[place] as Progress)));
    const results = rank(signals, sort, weights).map((result, place) => ({
      ...result,
      rank: skipped + place + 1,
    }));
    return { request, listing, results, blocked, model, queryTerms, settled };
  }
  return { open, resultsOf };
}
