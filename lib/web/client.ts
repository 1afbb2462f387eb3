// The one way out. Every request that Legible or its browser makes is sent from here.
import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import {
  Agent,
  type buildConnector,
  type Dispatcher,
  EnvHttpProxyAgent,
  fetch,
  type RequestInit,
} from "undici";
import { bareHost } from "@/lib/hosts";
import { webUrl } from "@/lib/url";
import { asWebFailure, WebFailure, type WebProblem } from "./failure";
import { type Guard, refusalOf } from "./guard";
import type { Fetched } from "./types";

const CONNECTIONS_PER_HOST = 9;
/**
 * Node drops an attempt after this long when the host has another address, and never goes back to it. Its own
 * 250 ms is less than a slow mobile link's round trip. This allows for that and one lost packet.
 */
const ATTEMPTS = { autoSelectFamilyAttemptTimeout: 2500 };
/** Chromium's limit. Node's 16 KB is less than some sites' cookies and content security policy. */
const MAX_HEADER_BYTES = 256 * 1024;
const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export type ClientOptions = { guard: Guard; userAgent: string; proxy?: string; noProxy?: string };

export type GetOptions = {
  signal: AbortSignal;
  maxBytes: number;
  headers?: Record<string, string>;
};

export type Client = {
  /** One request. A redirect is returned, not followed. */
  get(url: string, options: GetOptions): Promise<Fetched>;
  /** The same guard behind the standard interface, for libraries. */
  fetch: typeof globalThis.fetch;
  close(): Promise<void>;
};

/** Gives the socket only addresses that the guard accepts, so a name cannot change between check and use. */
function guardedLookup(guard: Guard): LookupFunction {
  return (host, options, done) => {
    lookup(host, { ...options, all: true }).then(
      (found) => {
        const accepted = found.filter(({ address }) => guard.mayConnect(host, address));
        const addresses = found.map(({ address }) => address);
        if (!accepted[0]) done(new WebFailure(refusalOf(guard, host, addresses) ?? "unreachable"), []);
        else if (options.all) done(null, accepted);
        else done(null, accepted[0].address, accepted[0].family);
      },
      (error) => done(error, []),
    );
  };
}

/** Why the guard would refuse a host, without connecting. A name that does not resolve here is not refused. */
async function hostRefusal(guard: Guard, host: string): Promise<WebProblem | null> {
  const problem = guard.checkHost(host);
  if (problem || isIP(bareHost(host))) return problem;
  const found = await lookup(host, { all: true }).catch(() => []);
  const addresses = found.map(({ address }) => address);
  return refusalOf(guard, host, addresses);
}

function createDispatcher({ guard, proxy, noProxy }: ClientOptions): Dispatcher {
  const options = {
    connections: CONNECTIONS_PER_HOST,
    maxHeaderSize: MAX_HEADER_BYTES,
    connect: { ...ATTEMPTS, lookup: guardedLookup(guard) },
  };
  const agent = proxy
    ? new EnvHttpProxyAgent({
        ...options,
        proxyTls: ATTEMPTS as buildConnector.BuildOptions,
        httpProxy: proxy,
        httpsProxy: proxy,
        noProxy: noProxy === "*" ? noProxy : `${noProxy ?? ""},localhost,127.0.0.1,[::1]`,
      })
    : new Agent(options);

  async function check(host: string): Promise<void> {
    // A socket never looks up an IP address, and a proxy connects for us, so both are checked here.
    const problem = proxy ? await hostRefusal(guard, host) : guard.checkHost(host);
    if (problem) throw new WebFailure(problem);
  }

  return agent.compose((dispatch) => (request, handler) => {
    check(new URL(String(request.origin)).hostname)
      .then(() => dispatch(request, handler))
      .catch((error) => handler.onResponseError?.(undefined as never, error));
    return true;
  });
}

async function readBody(body: AsyncIterable<Uint8Array> | null, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Counted after decompression, so a small reply cannot swell past the limit.
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new WebFailure("too-large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Asks for each address in a chain of redirects, and gives the last answer. */
export async function followRedirects(start: string, ask: (url: URL) => Promise<Fetched>): Promise<Fetched> {
  let url = webUrl(start);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (!url) throw new WebFailure("bad-address");
    const fetched = await ask(url);
    const { location } = fetched.headers;
    if (location === undefined || !REDIRECTS.has(fetched.status)) return fetched;
    // Header values arrive as Latin-1, but sites write addresses in UTF-8.
    url = webUrl(Buffer.from(location, "latin1").toString(), url);
  }
  throw new WebFailure("redirect-loop");
}

export function createClient(options: ClientOptions): Client {
  const dispatcher = createDispatcher(options);

  async function get(address: string, { signal, maxBytes, ...request }: GetOptions): Promise<Fetched> {
    const url = webUrl(address);
    if (!url) throw new WebFailure("bad-address");
    const headers = { "user-agent": options.userAgent, "accept-language": "en", ...request.headers };
    const response = await fetch(url, { dispatcher, headers, signal, redirect: "manual" });
    const body = await readBody(response.body, maxBytes);
    return { url: url.href, status: response.status, headers: Object.fromEntries(response.headers), body };
  }

  return {
    get: (url, request) =>
      get(url, request).catch((error) => {
        throw asWebFailure(error);
      }),
    fetch: (input, init) => fetch(input as string, { ...(init as RequestInit), dispatcher }) as never,
    close: () => dispatcher.destroy(),
  };
}
