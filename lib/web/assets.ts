// A page's pictures, styles and scripts: fetched in the order of their use, and shared for a short while.
import { LRUCache } from "lru-cache";
import { WebFailure } from "./failure";
import type { HostLimits } from "./host-limits";
import type { PoliteGet, PoliteRequest } from "./polite";
import type { AssetUse, Fetched } from "./types";

const MB = 1024 * 1024;
const MAX_BYTES = 5 * MB;
const TIMEOUT_MS = 5000;
const KEEP_MINUTES = 3;
/** What ranking will wait for a turn. */
const BRIEFLY_MS = 1500;

/** All go before pages, whose priorities are below zero. */
const USES: Record<AssetUse, Pick<PoliteRequest, "priority" | "patienceMs" | "retries" | "spare">> = {
  style: { priority: 6, patienceMs: 12_000, retries: 1 },
  reader: { priority: 5, patienceMs: 30_000, retries: 2 },
  figure: { priority: 4, patienceMs: BRIEFLY_MS, retries: 1 },
  script: { priority: 3, patienceMs: 2 * BRIEFLY_MS },
  picture: { priority: 2, patienceMs: BRIEFLY_MS, spare: true },
  detail: { priority: 1, patienceMs: BRIEFLY_MS, spare: true },
  "late figure": { priority: 0, patienceMs: 60_000, retries: 2 },
};

export type AssetOptions = {
  /** By default, `reader`. */
  use?: AssetUse;
  /** Skips the brief cache. */
  afresh?: boolean;
};

export type FetchAsset = (url: string, pageUrl: string, options?: AssetOptions) => Promise<Fetched>;

export function createAssetFetcher(
  get: PoliteGet,
  limitsOf: (url: URL, pageUrl: URL) => HostLimits,
): FetchAsset {
  // Pages of one site share their styles and scripts, and a page's figure is also its card's picture.
  const kept = new LRUCache<string, Fetched>({
    maxSize: 32 * MB,
    sizeCalculation: ({ body }) => body.length + 1024,
    ttl: KEEP_MINUTES * 60_000,
    ttlAutopurge: true,
  });
  const underWay = new Map<string, { startsBy: number; use: AssetUse; fetched: Promise<Fetched> }>();

  return async function fetchAsset(url, page, { use = "reader", afresh } = {}): Promise<Fetched> {
    if (!URL.canParse(url)) throw new WebFailure("bad-address");
    const pageUrl = new URL(page);
    const { origin } = pageUrl;
    const { isWikimedia, skips, keepMinutes = KEEP_MINUTES } = limitsOf(new URL(url), pageUrl);
    if (skips?.includes(use)) throw new WebFailure("disallowed");
    // Other hosts may answer by who asks.
    const key = isWikimedia ? url : `${origin} ${url}`;
    const found = afresh ? undefined : kept.get(key);
    if (found) return found;

    const startsBy = performance.now() + USES[use].patienceMs;
    const other = underWay.get(key);
    if (other && other.startsBy <= startsBy) {
      // A request for a lesser use gives up sooner.
      const isLesser =
        USES[other.use].patienceMs < USES[use].patienceMs || USES[other.use].priority < USES[use].priority;
      return isLesser ? other.fetched.catch(() => fetchAsset(url, page, { use, afresh })) : other.fetched;
    }

    const fetched = get(url, {
      ...USES[use],
      pageUrl,
      timeoutMs: TIMEOUT_MS,
      maxBytes: MAX_BYTES,
      headers: { referer: `${origin}/`, ...(!url.startsWith(`${origin}/`) && { origin }) },
      onStart() {
        own.startsBy = 0;
      },
    })
      .then((answer) => kept.set(key, answer, { ttl: keepMinutes * 60_000 }) && answer)
      .finally(() => underWay.get(key) === own && underWay.delete(key));
    const own = { startsBy, use, fetched };
    underWay.set(key, own);
    return fetched;
  };
}
