import type { ProviderName } from "@/lib/settings";
import type { ThrottleLimits, Turn } from "@/lib/web/throttle";

/** Title and snippet are plain text. */
export type Hit = { url: string; title: string; snippet: string };

export type ProviderPage = {
  hits: Hit[];
  more: boolean;
  correction?: string;
  suggestions?: string[];
  /** The first page for `correction`, when the provider sent that too. */
  corrected?: ProviderPage;
};

export type Provider = {
  name: ProviderName;
  /** `page` counts from 1. Its size is the provider's own. */
  search(query: string, page: number, turn?: Partial<Turn>): Promise<ProviderPage>;
  /** Says so if a request for this query is waiting for its turn, and has not been sent. */
  heldUp?(query: string): ProviderProblem | undefined;
};

/** A provider reached over HTTP: it builds a request and parses the reply, and `remote.ts` does the rest. */
export type ProviderApi = {
  name: ProviderName;
  /** What the service's terms allow. Services whose terms have one name share their allowance. */
  terms?: ThrottleLimits & {
    /** What to say when the allowance is used up. */
    spent?: ProviderProblem;
    /** The pause that it asks for after a request that took it over a second. */
    pauseSeconds?: number;
  };
  ignoresCapitals?: true;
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
  | "needs-contact"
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
