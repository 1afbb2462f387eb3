import type { ProviderName } from "@/lib/settings";
import type { Pace } from "@/lib/store/limiters";

/** Title and snippet are plain text. */
export type Hit = { url: string; title: string; snippet: string };

export type ProviderPage = { hits: Hit[]; more: boolean; correction?: string; suggestions?: string[] };

export type Provider = {
  name: ProviderName;
  /** `page` counts from 1. Its size is the provider's own. */
  search(query: string, page: number): Promise<ProviderPage>;
};

/** A provider reached over HTTP: it builds a request and parses the reply, and `remote.ts` does the rest. */
export type ProviderApi = {
  name: ProviderName;
  /** What the service's terms allow. Services with one `counter` share their allowance. */
  terms?: Pace & { counter: string; oneAtATime?: boolean };
  request(query: string, page: number): { url: string; headers?: Record<string, string> };
  parse(body: string, page: number): ProviderPage;
  /** What the statuses that this service gives a meaning of its own stand for. */
  statuses?: Record<number, ProviderProblem>;
};

export type ProviderProblem =
  | "slow"
  | "offline"
  | "unreachable"
  | "untrusted-certificate"
  | "rate-limited"
  | "wikimedia-refused"
  | "wikimedia-wait"
  | "paced"
  | "refused"
  | "bad-key"
  | "json-off"
  | "engines-down"
  | "no-index"
  | "bad-reply"
  | "failed";

export class ProviderFailure extends Error {
  constructor(readonly code: ProviderProblem) {
    super(code);
  }
}
