import { LRUCache } from "lru-cache";
import robotsParser from "robots-parser";
import { WebFailure } from "./failure";
import type { PoliteGet } from "./polite";

const AGENT = "Legible";
const REQUEST = { priority: 0, patienceMs: 15_000, retries: 1, timeoutMs: 8000, maxBytes: 2 * 1024 * 1024 };
/** RFC 9309 asks crawlers to read at least 500 KiB. */
const READ_BYTES = 512 * 1024;

type Rules = ReturnType<typeof robotsParser>;

/** Throws unless the site's robots.txt lets Legible read the page. */
export function createRobotsCheck(get: PoliteGet): (url: URL) => Promise<void> {
  const cache = new LRUCache<string, Rules>({
    max: 2000,
    ttl: 6 * 3600_000,
    ignoreFetchAbort: true,
    async fetchMethod(origin) {
      const address = `${origin}/robots.txt`;
      const reply = await get(address, REQUEST).catch((failure: WebFailure) => {
        // A file that cannot be found by following its redirects counts as absent.
        if (failure.code === "redirect-loop" || failure.code === "too-large") return null;
        // When the server fails or puts it off, its rules are unknown and nothing may be read.
        throw failure;
      });
      return robotsParser(address, reply?.status === 200 ? reply.body.toString("utf8", 0, READ_BYTES) : "");
    },
  });
  return async (url) => {
    if ((await cache.forceFetch(url.origin)).isDisallowed(url.href, AGENT))
      throw new WebFailure("disallowed");
  };
}
