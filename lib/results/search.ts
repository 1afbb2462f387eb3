// A search from query to ranked entries. Pages, the JSON API and the command line all use this.
import { type Analysis, type Problem, problemOf, type Stage } from "@/lib/analysis/analysis";
import type { Engine, FollowOptions, Progress } from "@/lib/analysis/engine";
import type { Reader } from "@/lib/learners/learners";
import { ruleFor, type SiteRule } from "@/lib/learners/preferences";
import { type Evidence, type Ranked, rank } from "@/lib/ranking/rank";
import { aboutness, termsOf, topicOf } from "@/lib/ranking/topic";
import type { Lister, Listing } from "@/lib/search/listing";
import { canonicalKey } from "@/lib/search/merge";
import type { Hit, ProviderName } from "@/lib/search/provider";
import { type Learner, typicalLearner } from "@/lib/vocabulary/learner";
import type { TextProfile } from "@/lib/vocabulary/profile";
import { type Readability, readabilityOf } from "@/lib/vocabulary/readability";
import type { SearchRequest } from "./request";

/** A page as one reader sees it. */
export type Seen = {
  hit: Hit;
  analysis: Analysis | undefined;
  settled: boolean;
  problem: Problem | null;
  readability: Readability | null;
};

export type Entry = Ranked<Seen & Evidence> & { rank: number; rule: SiteRule | null };

export type Results = {
  request: SearchRequest;
  listing: Listing;
  entries: Entry[];
  /** The blocked sites whose results were left out. */
  blocked: string[];
  learner: Learner;
  /** The query's own words, which never count against a page. */
  queryTerms: ReadonlySet<string>;
  settled: boolean;
};

export type SearchOptions = Pick<FollowOptions, "signal" | "noRefresh" | "peek"> & {
  /** Goes on from the results that were last listed, instead of asking the providers. */
  continued?: boolean;
  /** Skips the updates before the last. */
  lastOnly?: boolean;
  /** The provider ranks of the cards that are on screen, which alone get model-made thumbnails. */
  shown?: number[];
};

export type Search = (
  request: SearchRequest,
  reader: Reader,
  options?: SearchOptions,
) => AsyncGenerator<Results>;

export const learnerFor = (reader: Reader, vocabulary: number | undefined): Learner =>
  vocabulary ? typicalLearner(vocabulary) : reader.learner;

/** Two addresses can turn out to be one page once their redirects and canonical links are known. */
function withoutRepeats<Item extends Seen>(items: Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ hit, analysis }) => {
    const content = analysis?.read.content;
    const key = canonicalKey(content ? (content.page.canonicalUrl ?? analysis.read.finalUrl) : hit.url);
    return !seen.has(key) && seen.add(key);
  });
}

export function createSearch(lister: Lister, engine: Engine, configured: ProviderName[]): Search {
  return async function* search(request, reader, { continued, lastOnly, shown = [], ...following } = {}) {
    const { query, page, count, sort, also } = request;
    const { preferences } = reader;
    const providers = also && !configured.includes(also) ? [...configured, also] : configured;
    const listing = await lister[continued ? "relist" : "list"]({ query, page, count, providers });

    const skipped = (page - 1) * count;
    const listed = listing.hits.map((hit, place) => {
      const { host = "", rule = null } = ruleFor(preferences, hit.url) ?? {};
      return { hit, providerRank: skipped + place + 1, host, rule };
    });
    const open = listed.filter(({ rule }) => rule !== "block");
    const blocked = [...new Set(listed.filter(({ rule }) => rule === "block").map(({ host }) => host))];
    const learner = learnerFor(reader, request.vocabulary);
    const terms = termsOf(query);
    const queryTerms = new Set(terms);
    const readabilities = new Map<TextProfile, Readability>();

    function evidenceOf(item: (typeof open)[number], { analysis, settled }: Progress) {
      const content = analysis?.read.content;
      const readability = content
        ? (readabilities.get(content.profile) ?? readabilityOf(content.profile, learner, queryTerms))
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
        unreadable: Boolean(analysis?.read.problem),
        explanatory: content?.page.type.explanatory ?? null,
        ease: readability?.ease ?? null,
        visibility: analysis?.judge?.visibility?.score ?? null,
        siteBias: item.rule === "raise" ? 1 : item.rule === "lower" ? -1 : 0,
      };
    }

    const untilOf = (providerRank: number): Stage =>
      shown.includes(providerRank) ? "thumbnails" : request.until;
    const wanted = open.map(({ hit, providerRank }) => ({ url: hit.url, until: untilOf(providerRank) }));
    const weights = { words: preferences.wordsWeight, looks: preferences.looksWeight };
    for await (const progress of engine.follow(wanted, { ...following, asker: reader.id })) {
      const settled = progress.every((page) => page.settled);
      if (lastOnly && !settled) continue;
      const evidence = withoutRepeats(
        open.map((item, place) => evidenceOf(item, progress[place] as Progress)),
      );
      const entries = rank(evidence, sort, weights).map((entry, place) => ({
        ...entry,
        rank: skipped + place + 1,
      }));
      yield { request, listing, entries, blocked, learner, queryTerms, settled };
    }
  };
}
