import { LRUCache } from "lru-cache";
import type { Settings } from "@/lib/settings";
import { type Limiters, waitForTurn } from "@/lib/store/limiters";
import { VERSION } from "@/lib/version";
import { type Client, createClient, hostRefusal } from "./client";
import { statusProblem, WebFailure, type WebProblem } from "./failure";
import { createGuard } from "./guard";
import { restSeconds } from "./retry-after";
import { createRobotsCheck } from "./robots";
import { type Fetched, MAX_PAGE_BYTES } from "./types";

const MB = 1024 * 1024;
const PAGE_TIMEOUT_MS = 8000;
const MAX_ASSET_BYTES = 5 * MB;
const ASSET_TIMEOUT_MS = 5000;
const HOST_PACE = { requests: 15, seconds: 1 };
const HOST_PATIENCE_MS = 4000;

export type Validators = { etag?: string; lastModified?: string };

/** Answers addresses that stand for files on this machine, and returns null for all others. */
export type LocalFiles = (url: string) => Promise<Fetched | null>;

export type Web = {
  /** A result page, if robots.txt allows. Status 304 means that the validators still hold. */
  fetchPage(url: string, validators?: Validators): Promise<Fetched>;
  /** A picture, style or script that the page at `pageUrl` asks for. `afresh` skips the brief cache. */
  fetchAsset(url: string, pageUrl: string, afresh?: boolean): Promise<Fetched>;
  /** For providers and other services that the operator chose. They may be on private addresses. */
  services: Client;
  close(): Promise<void>;
};

function clientFor(settings: Settings, allowedHosts: string[]): Client {
  return createClient({
    guard: createGuard(allowedHosts, settings.LEGIBLE_OFFLINE),
    userAgent: `Legible/${VERSION}${settings.LEGIBLE_CONTACT ? ` (${settings.LEGIBLE_CONTACT})` : ""}`,
    proxy: settings.HTTPS_PROXY,
    noProxy: settings.NO_PROXY,
  });
}

/** No page chooses these addresses, and a school's network may lead any of them to a private mirror. */
export function serviceClient(settings: Settings): Client {
  if (!settings.LEGIBLE_OFFLINE) return clientFor(settings, ["0.0.0.0/0", "::/0"]);
  const configured = Object.entries(settings)
    .filter(([name, value]) => value && /^LEGIBLE_(?!PUBLIC).*_(URL|ISSUER)$/.test(name))
    .map(([, value]) => new URL(String(value)).hostname);
  return clientFor(settings, [...settings.LEGIBLE_ALLOW_HOSTS, ...configured]);
}

/** Why the guard would refuse a result page at this address, or null. It resolves the name and connects to nothing. */
export const pageRefusal = (settings: Settings, url: string): Promise<WebProblem | null> =>
  hostRefusal(createGuard(settings.LEGIBLE_ALLOW_HOSTS, settings.LEGIBLE_OFFLINE), new URL(url).hostname);

export function createWeb(settings: Settings, limiters: Limiters, localFiles: LocalFiles): Web {
  const pages = clientFor(settings, settings.LEGIBLE_ALLOW_HOSTS);
  const services = serviceClient(settings);
  const checkRobots = createRobotsCheck(pages);
  const hosts = limiters("host", HOST_PACE);

  async function fetchRemotePage(url: string, { etag, lastModified }: Validators): Promise<Fetched> {
    const fetched = await pages.get(url, {
      signal: AbortSignal.timeout(PAGE_TIMEOUT_MS),
      maxBytes: MAX_PAGE_BYTES,
      headers: {
        accept: "text/html,application/xhtml+xml,application/pdf;q=0.9,*/*;q=0.5",
        ...(etag && { "if-none-match": etag }),
        ...(lastModified && { "if-modified-since": lastModified }),
      },
      async beforeRequest(hop) {
        await checkRobots(hop);
        if (!(await waitForTurn(hosts, hop.host, HOST_PATIENCE_MS))) throw new WebFailure("rate-limited");
      },
    });
    const retryAfter = fetched.headers["retry-after"];
    if (fetched.status === 429 || (fetched.status === 503 && retryAfter)) {
      await hosts.rest(new URL(fetched.url).host, restSeconds(retryAfter));
    }
    return fetched;
  }

  // Pages of one site share their styles and scripts, and a page's figure is also its card's picture.
  const assets = new LRUCache<string, Fetched, { url: string; origin: string }>({
    maxSize: 32 * MB,
    sizeCalculation: ({ body }) => body.length + 1024,
    ttl: 3 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: { url, origin } }) =>
      pages.get(url, {
        signal: AbortSignal.timeout(ASSET_TIMEOUT_MS),
        maxBytes: MAX_ASSET_BYTES,
        headers: { referer: `${origin}/`, ...(!url.startsWith(`${origin}/`) && { origin }) },
      }),
  });

  return {
    async fetchPage(url, validators = {}) {
      const fetched = (await localFiles(url)) ?? (await fetchRemotePage(url, validators));
      const unchanged = fetched.status === 304 && (validators.etag || validators.lastModified);
      const problem = unchanged ? null : statusProblem(fetched.status);
      if (problem) throw new WebFailure(problem);
      return fetched;
    },
    async fetchAsset(url, pageUrl, afresh) {
      const { origin } = new URL(pageUrl);
      const local = url.startsWith(`${origin}/`) ? await localFiles(url) : null;
      return (
        local ?? assets.forceFetch(`${origin} ${url}`, { context: { url, origin }, forceRefresh: afresh })
      );
    },
    services,
    close: async () => void (await Promise.all([pages.close(), services.close()])),
  };
}
