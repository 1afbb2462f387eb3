import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { restSeconds } from "@/lib/web/retry-after";
import type { ServiceProblem } from "./types";

const CALLS_AT_ONCE = 2;
const MOST_TRIES = 3;
const LONGEST_REST_SECONDS = 30;
const MOST_REPLY_BYTES = 20_000_000;

const PROBLEM_BY_STATUS: Record<number, ServiceProblem> = {
  401: "token-refused",
  402: "no-credit",
  403: "token-refused",
  429: "busy",
  503: "busy",
};
const FINAL: ServiceProblem[] = ["token-refused", "no-credit"];

type Fetch = typeof globalThis.fetch;

/** It holds a code and numbers alone: the errors of clients and servers may quote the token or the prompt. */
export class ServiceFailure extends Error {
  constructor(
    readonly problem: ServiceProblem,
    readonly status?: number,
    readonly retryAfter?: number,
  ) {
    super(problem);
  }
}

export type ServiceOptions = {
  fetch: Fetch;
  /** Told of a problem when it first appears, and again only after it has gone or changed. */
  warn: (problem: ServiceProblem) => void;
};

export type ServiceOutcome<Value> =
  { value: Value; problem: null } | { value: null; problem: ServiceProblem };

/** Runs a request with the `fetch` that it must use. `mayStart` is asked once, just before the first try. */
export type Service = <Value>(
  request: (fetch: Fetch) => Promise<Value>,
  mayStart?: () => Promise<boolean>,
) => Promise<ServiceOutcome<Value>>;

/** A `fetch` that throws a `ServiceFailure` for everything but a whole, successful reply. */
function strictFetch(fetch: Fetch, signal: AbortSignal): Fetch {
  return async (url, init) => {
    const response = await fetch(url, { ...init, signal }).catch(() => {
      throw new ServiceFailure("unreachable");
    });
    const { ok, status, headers, body } = response;
    if (!ok) {
      await body?.cancel();
      const retryAfter = headers.has("retry-after")
        ? restSeconds(headers.get("retry-after") as string)
        : undefined;
      throw new ServiceFailure(PROBLEM_BY_STATUS[status] ?? "service-error", status, retryAfter);
    }
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        size += chunk.length;
        if (size > MOST_REPLY_BYTES) throw new ServiceFailure("service-error");
        stream.enqueue(chunk);
      },
    });
    return new Response(body?.pipeThrough(limit), { headers: [...headers] });
  };
}

/**
 * Hugging Face's client polls some providers, and downloads their pictures, with the global `fetch` whatever it is
 * given. Inside the returned function, the global one is the given one. Everywhere else it is unchanged.
 */
function scopeGlobalFetch(): <Value>(fetch: Fetch, request: (fetch: Fetch) => Value) => Value {
  const scope = new AsyncLocalStorage<Fetch>();
  const plain = globalThis.fetch;
  globalThis.fetch = (url, init) => {
    const given = scope.getStore();
    return given && !String(url).startsWith("data:") ? scope.exit(given, url, init) : plain(url, init);
  };
  return (fetch, request) => scope.run(fetch, request, fetch);
}

/** An outside service that may cost money: few calls at once, few tries, and none after a refusal. */
export function createService({ fetch, warn }: ServiceOptions, timeoutMs: number): Service {
  const queue = new PQueue({ concurrency: CALLS_AT_ONCE });
  const withFetch = scopeGlobalFetch();
  let stopped: ServiceProblem | null = null;
  let lastProblem: ServiceProblem | null = null;

  async function tryOnce<Value>(request: (fetch: Fetch) => Promise<Value>): Promise<Value> {
    if (stopped) throw new ServiceFailure(stopped);
    const signal = AbortSignal.timeout(timeoutMs);
    // The client also sleeps between polls, so the deadline does not rely on a request being under way.
    const late = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
    return Promise.race([withFetch(strictFetch(fetch, signal), request), late]).catch((error) => {
      if (signal.aborted) throw new ServiceFailure("too-slow");
      throw error instanceof ServiceFailure ? error : new ServiceFailure("service-error");
    });
  }

  async function persist<Value>(
    request: (fetch: Fetch) => Promise<Value>,
    tries = 1,
  ): Promise<ServiceOutcome<Value>> {
    try {
      return { value: await tryOnce(request), problem: null };
    } catch (error) {
      const { problem, retryAfter = tries } = error as ServiceFailure;
      if (FINAL.includes(problem)) stopped = problem;
      if (problem !== "busy" || tries === MOST_TRIES || retryAfter > LONGEST_REST_SECONDS) {
        return { value: null, problem };
      }
      await sleep(1000 * retryAfter);
      return persist(request, tries + 1);
    }
  }

  return (request, mayStart) =>
    queue.add(async () => {
      const isCapped = !stopped && mayStart && !(await mayStart());
      const outcome = isCapped ? { value: null, problem: "daily-cap" as const } : await persist(request);
      if (outcome.problem && outcome.problem !== lastProblem) warn(outcome.problem);
      lastProblem = outcome.problem;
      return outcome;
    });
}
