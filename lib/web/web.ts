import type { Settings } from "@/lib/settings";
import type { Limiters } from "@/lib/store/limiters";
import { VERSION } from "@/lib/version";
import { createAssetFetcher, type FetchAsset } from "./assets";
import { type Client, createClient } from "./client";
import { statusProblem, WebFailure } from "./failure";
import { createGuard } from "./guard";
import { hostLimits } from "./host-limits";
import { createPoliteGet } from "./polite";
import { createRobotsCheck } from "./robots";
import { createThrottles } from "./throttle";
import { type Fetched, MAX_PAGE_BYTES } from "./types";

const PAGE_TIMEOUT_MS = 8000;
/** Long enough for a full queue of pages that are all on one host. */
const PAGE_PATIENCE_MS = 180_000;

export type Validators = { etag?: string; lastModified?: string };

/** Answers addresses that stand for files on this machine, and returns null for all others. */
export type LocalFiles = (url: string) => Promise<Fetched | null>;

export type Web = {
  /** A result page, if robots.txt allows. Status 304 means that the validators still hold. */
  fetchPage(url: string, validators?: Validators, priority?: number): Promise<Fetched>;
  /** A file that the page at `pageUrl` asks for. It waits its turn, and rejects when it is refused or put off. */
  fetchAsset: FetchAsset;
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

export function createWeb(settings: Settings, limiters: Limiters, localFiles: LocalFiles): Web {
  const pages = clientFor(settings, settings.LEGIBLE_ALLOW_HOSTS);
  const services = serviceClient(settings);
  const limitsOf = hostLimits(settings);
  const get = createPoliteGet(pages, createThrottles(settings, limiters), limitsOf);
  const checkRobots = createRobotsCheck(get);
  const fetchRemoteAsset = createAssetFetcher(get, limitsOf);

  const fetchRemotePage = (
    url: string,
    { etag, lastModified }: Validators,
    priority: number,
  ): Promise<Fetched> =>
    get(url, {
      isPage: true,
      priority,
      patienceMs: PAGE_PATIENCE_MS,
      retries: 1,
      timeoutMs: PAGE_TIMEOUT_MS,
      maxBytes: MAX_PAGE_BYTES,
      headers: {
        accept: "text/html,application/xhtml+xml,application/pdf;q=0.9,*/*;q=0.5",
        ...(etag && { "if-none-match": etag }),
        ...(lastModified && { "if-modified-since": lastModified }),
      },
      check: checkRobots,
    });

  return {
    async fetchPage(url, validators = {}, priority = -Date.now()) {
      const fetched = (await localFiles(url)) ?? (await fetchRemotePage(url, validators, priority));
      const unchanged = fetched.status === 304 && (validators.etag || validators.lastModified);
      const problem = unchanged ? null : statusProblem(fetched.status);
      if (problem) throw new WebFailure(problem);
      return fetched;
    },
    async fetchAsset(url, pageUrl, options) {
      const local = url.startsWith(`${new URL(pageUrl).origin}/`) ? await localFiles(url) : null;
      return local ?? fetchRemoteAsset(url, pageUrl, options);
    },
    services,
    close: async () => void (await Promise.all([pages.close(), services.close()])),
  };
}
