import type { ProviderName } from "@/lib/settings";
import type { Turn } from "@/lib/web/throttle";
import { createLine } from "./line";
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
/** Every search's first provider is asked before any search's second, when they share an allowance. */
const NEXT_PROVIDER_MS = 60_000;
/** Enough for forty searches at the ten a minute that Wikimedia allows with no contact. */
const IN_LINE_MS = 250_000;
const OWN_PACE: (ProviderProblem | null)[] = ["paced", "needs-contact"];
const MAX_PROVIDER_PAGES = 15;
const MAX_SUGGESTIONS = 6;

export type ListingRequest = {
  query: string;
  page: number;
  count: number;
  providers: ProviderName[];
  /** Waits, until this ends it, for results that Legible's own pace holds up. Otherwise they are `waiting`. */
  patient?: AbortSignal;
};

export type Listing = {
  hits: Hit[];
  more: boolean;
  /** On this page or an earlier one. */
  foundAny: boolean;
  providers: { name: ProviderName; problem: ProviderProblem | null }[];
  /** There are no results yet, and the search has a place in line. Asking again keeps the place. */
  waiting: boolean;
  fromSamples: boolean;
  correction: string | null;
  suggestions: string[];
};

type Gathered = ProviderPage & { name: ProviderName; problem: ProviderProblem | null };

/**
 * Fills `gathered` page by page, so that what has arrived counts even when a later page is slow or fails.
 * It takes one more than is wanted, which is the only sure sign of a next page.
 */
async function gather(
  provider: Provider,
  query: string,
  wanted: number,
  gathered: Gathered,
  turn: Partial<Turn>,
): Promise<void> {
  try {
    for (let page = 1; gathered.more && gathered.hits.length <= wanted; page++) {
      const answer = await provider.search(query, page, turn);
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

const unasked = ({ name }: Provider): Gathered => ({ name, hits: [], more: true, problem: "slow" });
const hitsOf = (gathered: Gathered[]): Hit[] => mergeHits(gathered.map(({ hits }) => hits));

async function gatherAll(providers: Provider[], query: string, wanted: number): Promise<Gathered[]> {
  const timers: NodeJS.Timeout[] = [];
  const all: Gathered[] = [];
  await new Promise((done) => {
    timers.push(setTimeout(done, DEADLINE_MS));
    const asked = providers.map(async (provider, place) => {
      const gathered = unasked(provider);
      all.push(gathered);
      await gather(provider, query, wanted, gathered, { priority: -Date.now() - place * NEXT_PROVIDER_MS });
      if (provider.name !== "library" && gathered.hits.length > 0)
        timers.push(setTimeout(done, GRACE_MS).unref());
    });
    Promise.all(asked).then(done);
  });
  timers.forEach(clearTimeout);
  return all.map((gathered, place) => ({
    ...gathered,
    problem: (gathered.problem === "slow" && providers[place]?.heldUp?.(query)) || gathered.problem,
  }));
}

/** Asks those that Legible's own pace held up, one after another and only until there are enough results. */
async function gatherInLine(
  providers: Provider[],
  query: string,
  wanted: number,
  before: Gathered[],
  signal: AbortSignal,
): Promise<Gathered[]> {
  const all = [...before];
  const turn = { priority: -Date.now() + NEXT_PROVIDER_MS, patienceMs: IN_LINE_MS, signal };
  for (const [place, provider] of providers.entries()) {
    if (!OWN_PACE.includes(before[place]?.problem ?? null) || hitsOf(all).length >= wanted) continue;
    all[place] = unasked(provider);
    await gather(provider, query, wanted, all[place], turn);
  }
  return all;
}

export type Lister = { list(request: ListingRequest): Promise<Listing> };

export function createLister(providers: Provider[], samples: Provider): Lister {
  const line = createLine<Gathered[]>();

  async function list(request: ListingRequest): Promise<Listing> {
    const { query, page, count } = request;
    const wanted = page * count;
    const chosen = request.providers.flatMap((name) =>
      providers.filter((provider) => provider.name === name),
    );
    const key = JSON.stringify([query, wanted, request.providers]);
    let gathered = line.soFar(key) ?? (await gatherAll(chosen, query, wanted));
    let isInLine =
      gathered.some(({ problem }) => OWN_PACE.includes(problem)) && hitsOf(gathered).length < wanted;
    if (isInLine) {
      const before = gathered;
      const served = await line.wait(
        key,
        before,
        (signal) => gatherInLine(chosen, query, wanted, before, signal),
        request.patient,
      );
      [gathered, isInLine] = [served ?? before, !served];
    }
    const found = hitsOf(gathered);
    const waiting = isInLine && found.length <= wanted - count;
    const useSamples = found.length === 0 && !waiting && request.providers.includes("library");
    const hits = useSamples ? (await samples.search(query, 1)).hits : found;
    return {
      hits: hits.slice(wanted - count, wanted),
      more: hits.length > wanted,
      foundAny: hits.length > 0,
      providers: gathered.map(({ name, problem }) => ({ name, problem })),
      waiting,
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
