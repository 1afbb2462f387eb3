// Sends a service's requests: paced, under a deadline, and remembered briefly.
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import type { Settings } from "@/lib/settings";
import { type Limiter, type Limiters, waitForTurn } from "@/lib/store/limiters";
import type { Client } from "@/lib/web/client";
import type { WebFailure, WebProblem } from "@/lib/web/failure";
import { restSeconds } from "@/lib/web/retry-after";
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
const PATIENCE_MS = 1000;
const MAX_BYTES = 5 * 1024 * 1024;
/** In memory only: Brave's terms do not let its results be stored. */
const REMEMBER_MS = 10 * 60_000;
const UNPACED = { requests: 1_000_000, seconds: 1 };

const WEB_PROBLEMS: Partial<Record<WebProblem, ProviderProblem>> = {
  timeout: "slow",
  offline: "offline",
  "untrusted-certificate": "untrusted-certificate",
};

type Allowance = { limiter: Limiter; queue: PQueue };

function statusProblem(service: ProviderApi, status: number): ProviderProblem {
  return (
    service.statuses?.[status] ?? (status === 429 ? "rate-limited" : status < 500 ? "refused" : "failed")
  );
}

function remoteProvider(service: ProviderApi, client: Client, { limiter, queue }: Allowance): Provider {
  async function ask(query: string, page: number): Promise<ProviderPage> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    if (!(await waitForTurn(limiter, "", PATIENCE_MS))) throw new ProviderFailure("paced");
    const { url, headers } = service.request(query, page);
    // A redirect is never followed: SearXNG sends some queries on to other sites.
    const reply = await queue
      .add(() => client.get(url, { headers, signal, maxBytes: MAX_BYTES, stayPut: true }))
      .catch(async ({ code }: WebFailure) => {
        if (code === "offline") await limiter.reset("");
        throw new ProviderFailure(WEB_PROBLEMS[code] ?? "unreachable");
      });
    if (reply.status === 429) await limiter.rest("", restSeconds(reply.headers["retry-after"]));
    if (reply.status !== 200) throw new ProviderFailure(statusProblem(service, reply.status));
    try {
      return service.parse(reply.body.toString(), page);
    } catch (error) {
      throw error instanceof ProviderFailure ? error : new ProviderFailure("bad-reply");
    }
  }

  const answers = new LRUCache<string, ProviderPage, [string, number]>({
    max: 500,
    ttl: REMEMBER_MS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => ask(...context),
  });
  return {
    name: service.name,
    search: (query, page) => answers.forceFetch(`${page} ${query}`, { context: [query, page] }),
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

  const allowances = new Map<string, Allowance>();
  return services.map((service) => {
    const { terms } = service;
    const counter = terms?.counter ?? service.name;
    const allowance = allowances.get(counter) ?? {
      limiter: limiters(`provider-${counter}`, terms ?? UNPACED),
      queue: new PQueue({ concurrency: terms?.oneAtATime ? 1 : Infinity }),
    };
    allowances.set(counter, allowance);
    return remoteProvider(service, client, allowance);
  });
}
