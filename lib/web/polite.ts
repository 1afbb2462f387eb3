// A GET that takes its turn at each host on its way, leaves alone a host that asks for it, and tries again after.
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, followRedirects } from "./client";
import { WebFailure } from "./failure";
import { type HostLimits, PAGES } from "./host-limits";
import { asksForRest, restSeconds } from "./retry-after";
import type { Throttles, Turn } from "./throttle";
import type { Fetched } from "./types";

/** Nobody is kept waiting through a longer rest. Wikimedia's are of 10 or 11 seconds. */
const LONGEST_REST_MS = 12_000;
const AFTER_ERROR_MS = 300;

export type PoliteRequest = Turn & {
  /** For the host's answers. Waiting for a turn does not count. */
  timeoutMs: number;
  maxBytes: number;
  headers?: Record<string, string>;
  isPage?: boolean;
  /** The page that asks for this file. */
  pageUrl?: URL;
  /** How many more times to ask after a server's error, or after a rest whose length the host gave. */
  retries?: number;
  /** Runs before each request, redirects included, and may throw to stop it. */
  check?(url: URL): Promise<void>;
  onStart?(): void;
};

/** Rejects when the host puts the request off or has an error, and gives any other answer. */
export type PoliteGet = (url: string, request: PoliteRequest) => Promise<Fetched>;

export function createPoliteGet(
  client: Client,
  throttles: Throttles,
  limitsOf: (url: URL, pageUrl?: URL) => HostLimits,
): PoliteGet {
  return async (start, request) => {
    const { priority, spare, maxBytes, headers, isPage, pageUrl } = request;
    const deadline = performance.now() + request.patienceMs;
    let { timeoutMs, retries = 0 } = request;
    const turn = (): Turn => ({
      priority,
      spare,
      patienceMs: deadline - performance.now(),
      restMs: LONGEST_REST_MS,
    });

    async function ask(url: URL): Promise<Fetched> {
      const limits = limitsOf(url, pageUrl);
      const throttle = throttles(limits, limits.isWikimedia ? "" : url.host);
      const restCause = limits.isWikimedia ? "wikimedia-wait" : "rate-limited";

      async function send(): Promise<Fetched> {
        request.onStart?.();
        const sent = performance.now();
        const signal = AbortSignal.timeout(Math.max(1, Math.ceil(timeoutMs)));
        const fetched = await client.get(url.href, { signal, maxBytes, headers });
        timeoutMs -= performance.now() - sent;
        // Before the turn ends, so that no other request slips out.
        if (asksForRest(fetched)) await throttle.rest(restSeconds(fetched.headers["retry-after"]), restCause);
        return fetched;
      }

      const inTurn = (): Promise<Fetched> => throttle.run(send, turn());
      const fetched = await (isPage ? throttles(PAGES, url.host).run(inTurn, turn()) : inTurn());
      if (asksForRest(fetched)) {
        if ("retry-after" in fetched.headers && retries-- > 0) return ask(url);
        throw new WebFailure(restCause);
      }
      if (fetched.status === 403 && limits.isWikimedia) throw new WebFailure("wikimedia-refused");
      if (fetched.status < 500) return fetched;
      if (isPage || retries-- <= 0) throw new WebFailure("server-error");
      await sleep(AFTER_ERROR_MS);
      return ask(url);
    }

    return followRedirects(start, async (url) => {
      await request.check?.(url);
      return ask(url);
    });
  };
}
