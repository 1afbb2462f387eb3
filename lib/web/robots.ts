import { LRUCache } from "lru-cache";
import robotsParser from "robots-parser";
import type { Client } from "./client";
import { WebFailure } from "./failure";

const AGENT = "Legible";
const TIMEOUT_MS = 4000;
const MAX_BYTES = 2 * 1024 * 1024;
/** RFC 9309 asks crawlers to read at least 500 KiB. */
const READ_BYTES = 512 * 1024;

type Rules = ReturnType<typeof robotsParser>;

/** Throws unless the site's robots.txt lets Legible read the page. */
export function createRobotsCheck(client: Client): (url: URL) => Promise<void> {
  const cache = new LRUCache<string, Rules>({
    max: 2000,
    ttl: 6 * 3600_000,
    ignoreFetchAbort: true,
    async fetchMethod(origin) {
      const address = `${origin}/robots.txt`;
      const reply = await client
        .get(address, { signal: AbortSignal.timeout(TIMEOUT_MS), maxBytes: MAX_BYTES })
        .catch((failure: WebFailure) => {
          // A file that cannot be found by following its redirects counts as absent.
          if (failure.code === "redirect-loop" || failure.code === "too-large") return null;
          throw failure;
        });
      // When the server fails, its rules are unknown and nothing may be read.
      if (reply && reply.status >= 500) throw new WebFailure("server-error");
      return robotsParser(address, reply?.status === 200 ? reply.body.toString("utf8", 0, READ_BYTES) : "");
    },
  });
  return async (url) => {
    if ((await cache.forceFetch(url.origin)).isDisallowed(url.href, AGENT))
      throw new WebFailure("disallowed");
  };
}
