// Sends a service's requests: paced, under a deadline, and remembered briefly.
import { LRUCache } from "lru-cache";
import type { Settings } from "@/lib/settings";
import type { Limiters } from "@/lib/store/limiters";
import type { Client } from "@/lib/web/client";
import type { WebFailure, WebProblem } from "@/lib/web/failure";
import { asksForRest, restSeconds } from "@/lib/web/retry-after";
import { createThrottles, type Throttle, type ThrottleLimits, type Turn } from "@/lib/web/throttle";
import type { Fetched } from "@/lib/web/types";
import { brave } from "./apis/brave";
import { kiwix } from "./apis/kiwix";
import { mwmbl } from "./apis/mwmbl";
import { searxng } from "./apis/searxng";
import { wikipedia } from "./apis/wikipedia";
import {
  type Provider,
  type ProviderApi,
  ProviderFailure,
  type ProviderPage,
  type ProviderProblem,
} from "./provider";

const TIMEOUT_MS = 6000;
const TURN: Turn = { priority: 0, patienceMs: 3000 };
const EXPENSIVE_MS = 1000;
const MAX_BYTES = 5 * 1024 * 1024;
/** In memory only: Brave's terms do not let its results be stored. */
const REMEMBER_MS = 10 * 60_000;
const UNPACED: Omit<ThrottleLimits, "name"> = { atOnce: Infinity, paces: [{ requests: 1000, seconds: 1 }] };

const WEB_PROBLEMS: Partial<Record<WebProblem, ProviderProblem>> = {
  timeout: "slow",
  offline: "offline",
  "untrusted-certificate": "untrusted-certificate",
};

function statusProblem(service: ProviderApi, status: number): ProviderProblem {
  return (
    service.statuses?.[status] ?? (status === 429 ? "rate-limited" : status < 500 ? "refused" : "failed")
  );
}

function remoteProvider(service: ProviderApi, client: Client, throttle: Throttle): Provider {
  const { spent = "paced", pauseSeconds } = service.terms ?? {};
  const waiting = new Set<string>();
  let quickestMs = Infinity;

  async function send(query: string, page: number): Promise<Fetched> {
    const { url, headers } = service.request(query, page);
    const sent = performance.now();
    // A redirect is never followed: SearXNG sends some queries on to other sites.
    const reply = await client.get(url, {
      headers,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      maxBytes: MAX_BYTES,
    });
    // The quickest answer so far stands for the network's share of the time.
    const tookMs = performance.now() - sent;
    quickestMs = Math.min(quickestMs, tookMs);
    if (asksForRest(reply)) await throttle.rest(restSeconds(reply.headers["retry-after"]), "rate-limited");
    else if (pauseSeconds && tookMs - quickestMs > EXPENSIVE_MS) await throttle.rest(pauseSeconds, "busy");
    return reply;
  }

  async function ask(query: string, page: number, turn: Turn): Promise<ProviderPage> {
    waiting.add(query);
    const reply = await throttle
      .run(() => {
        waiting.delete(query);
        return send(query, page);
      }, turn)
      .catch(async ({ code }: WebFailure) => {
        waiting.delete(query);
        if (code === "offline") await throttle.reset();
        if (code === "rate-limited") throw new ProviderFailure(statusProblem(service, 429));
        throw new ProviderFailure(code === "busy" ? spent : (WEB_PROBLEMS[code] ?? "unreachable"));
      });
    if (reply.status !== 200) throw new ProviderFailure(statusProblem(service, reply.status));
    try {
      return service.parse(reply.body.toString(), page);
    } catch (error) {
      throw error instanceof ProviderFailure ? error : new ProviderFailure("bad-reply");
    }
  }

  // Queries that are the same to the service are one request.
  const keyOf = (query: string, page: number): string =>
    service.request(service.ignoresCapitals ? query.toLowerCase() : query, page).url;
  const answers = new LRUCache<string, ProviderPage, Parameters<typeof ask>>({
    max: 500,
    ttl: REMEMBER_MS,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context }) {
      const { corrected, ...answer } = await ask(...context);
      if (corrected && answer.correction && context[1] === 1)
        corrections.set(keyOf(answer.correction, 1), corrected);
      return answer;
    },
  });
  const corrections = new LRUCache<string, ProviderPage>({ max: 50, ttl: REMEMBER_MS });

  return {
    name: service.name,
    async search(query, page, turn) {
      const key = keyOf(query, page);
      const answer = (): Promise<ProviderPage> =>
        answers.forceFetch(key, { context: [query, page, { ...TURN, ...turn }] });
      if (corrections.has(key)) return corrections.get(key) as ProviderPage;
      // The same request may already be waiting, with less patience.
      return turn?.patienceMs && waiting.has(query)
        ? answer().catch((failure) => (failure.code === spent ? answer() : Promise.reject(failure)))
        : answer();
    },
    heldUp: (query) => (waiting.has(query) ? spent : undefined),
  };
}

/** Every remote provider that these settings are enough for. */
export function remoteProviders(settings: Settings, client: Client, limiters: Limiters): Provider[] {
  const { LEGIBLE_SEARXNG_URL, LEGIBLE_BRAVE_KEY, LEGIBLE_KIWIX_URL } = settings;
  const hasContact = settings.LEGIBLE_CONTACT !== undefined;
  const services = [
    wikipedia(
      "simple-wikipedia",
      settings.LEGIBLE_SIMPLE_WIKIPEDIA_URL ?? "https://simple.wikipedia.org",
      hasContact,
    ),
    wikipedia("wikipedia", settings.LEGIBLE_WIKIPEDIA_URL ?? "https://en.wikipedia.org", hasContact),
    mwmbl(settings.LEGIBLE_MWMBL_URL ?? "https://api.mwmbl.org"),
    LEGIBLE_SEARXNG_URL && searxng(LEGIBLE_SEARXNG_URL),
    LEGIBLE_BRAVE_KEY &&
      brave(settings.LEGIBLE_BRAVE_URL ?? "https://api.search.brave.com", LEGIBLE_BRAVE_KEY),
    LEGIBLE_KIWIX_URL && kiwix(LEGIBLE_KIWIX_URL, settings.LEGIBLE_KIWIX_BOOK),
  ].filter((service) => typeof service === "object");

  const throttles = createThrottles(settings, limiters);
  return services.map((service) =>
    remoteProvider(
      service,
      client,
      throttles(service.terms ?? { ...UNPACED, name: `provider-${service.name}` }),
    ),
  );
}
