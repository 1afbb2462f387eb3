import type { ProviderName } from "@/lib/settings";
import { mergeHits } from "./merge";
import {
  type Hit,
  type Provider,
  ProviderFailure,
  type ProviderPage,
  type ProviderProblem,
} from "./provider";

/** Once a provider on the network has given results, the others get this much longer. */
const GRACE_MS = 1500;
const DEADLINE_MS = 6500;
const MAX_PROVIDER_PAGES = 15;
const MAX_SUGGESTIONS = 6;

export type ListingRequest = { query: string; page: number; count: number; providers: ProviderName[] };

export type Listing = {
  hits: Hit[];
  more: boolean;
  /** On this page or an earlier one. */
  foundAny: boolean;
  providers: { name: ProviderName; problem: ProviderProblem | null }[];
  fromSamples: boolean;
  correction: string | null;
  suggestions: string[];
};

type Gathered = ProviderPage & { name: ProviderName; problem: ProviderProblem | null };

/**
 * Fills `gathered` page by page, so that what has arrived counts even when a later page is slow or fails.
 * It takes one more than is wanted, which is the only sure sign of a next page.
 */
async function gather(provider: Provider, query: string, wanted: number, gathered: Gathered): Promise<void> {
  try {
    for (let page = 1; gathered.more && gathered.hits.length <= wanted; page++) {
      const answer = await provider.search(query, page);
      const hits = mergeHits([[...gathered.hits, ...answer.hits]]);
      const more = answer.more && hits.length > gathered.hits.length && page < MAX_PROVIDER_PAGES;
      Object.assign(gathered, page === 1 ? answer : {}, { hits, more });
      // With all that was wanted in hand, a next page that is slow or fails is no fault to report.
      if (hits.length >= wanted) gathered.problem = null;
    }
    gathered.problem = null;
  } catch (error) {
    if (gathered.problem === null) return;
    gathered.problem = error instanceof ProviderFailure ? error.code : "failed";
  }
}

async function gatherAll(providers: Provider[], query: string, wanted: number): Promise<Gathered[]> {
  const timers: NodeJS.Timeout[] = [];
  const all: Gathered[] = [];
  await new Promise((done) => {
    timers.push(setTimeout(done, DEADLINE_MS));
    const asked = providers.map(async (provider) => {
      const gathered: Gathered = { name: provider.name, hits: [], more: true, problem: "slow" };
      all.push(gathered);
      await gather(provider, query, wanted, gathered);
      if (provider.name !== "library" && gathered.hits.length > 0)
        timers.push(setTimeout(done, GRACE_MS).unref());
    });
    Promise.all(asked).then(done);
  });
  timers.forEach(clearTimeout);
  return all;
}

export type Lister = { list(request: ListingRequest): Promise<Listing> };

export function createLister(providers: Provider[], samples: Provider): Lister {
  async function list(request: ListingRequest): Promise<Listing> {
    const { query, page, count } = request;
    const wanted = page * count;
    const chosen = request.providers.flatMap((name) =>
      providers.filter((provider) => provider.name === name),
    );
    const gathered = await gatherAll(chosen, query, wanted);
    const found = mergeHits(gathered.map(({ hits }) => hits));
    const useSamples = found.length === 0 && request.providers.includes("library");
    const hits = useSamples ? (await samples.search(query, 1)).hits : found;
    return {
      hits: hits.slice(wanted - count, wanted),
      more: hits.length > wanted,
      foundAny: hits.length > 0,
      providers: gathered.map(({ name, problem }) => ({ name, problem })),
      fromSamples: useSamples && hits.length > 0,
      correction: gathered.find(({ correction }) => correction)?.correction ?? null,
      suggestions: [...new Set(gathered.flatMap(({ suggestions }) => suggestions ?? []))].slice(
        0,
        MAX_SUGGESTIONS,
      ),
    };
  }

  return { list };
}
