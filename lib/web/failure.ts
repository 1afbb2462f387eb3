export type WebProblem =
  | "bad-address"
  | "private-address"
  | "vpn-address"
  | "offline"
  | "unreachable"
  | "bad-certificate"
  | "untrusted-certificate"
  | "timeout"
  | "too-large"
  | "redirect-loop"
  | "disallowed"
  | "not-found"
  | "forbidden"
  | "rate-limited"
  | "wikimedia-refused"
  | "wikimedia-wait"
  | "server-error"
  | "busy"
  | "no-browser"
  | "frozen"
  | "browser-crashed";

export class WebFailure extends Error {
  constructor(readonly code: WebProblem) {
    super(code);
  }
}

/** Signed by nobody that Node knows, as every certificate is on a network that inspects TLS. */
const UNKNOWN_ISSUER = /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF|CERT_UNTRUSTED/;

/** Names the cause of an error thrown by a request. */
export function asWebFailure(error: unknown): WebFailure {
  if (error instanceof WebFailure) return error;
  const { name, code, cause } = error as NodeJS.ErrnoException;
  if (cause) return asWebFailure(cause);
  if (name === "TimeoutError" || /TIMEOUT|ETIMEDOUT/.test(String(code))) return new WebFailure("timeout");
  if (code === "UND_ERR_HEADERS_OVERFLOW") return new WebFailure("too-large");
  if (UNKNOWN_ISSUER.test(String(code))) return new WebFailure("untrusted-certificate");
  return new WebFailure(/CERT|SSL|TLS|SIGNATURE/.test(String(code)) ? "bad-certificate" : "unreachable");
}

export function statusProblem(status: number): WebProblem | null {
  if (status >= 200 && status < 300) return null;
  if (status === 404 || status === 410) return "not-found";
  return status >= 400 && status < 500 ? "forbidden" : "server-error";
}

const PUT_OFF = new Set<string | null>([
  "busy",
  "rate-limited",
  "wikimedia-wait",
  "wikimedia-refused",
] satisfies WebProblem[]);

/** Legible's own pace or the host's wish, which says nothing about the page. */
export const isPutOff = (problem: string | null): boolean => PUT_OFF.has(problem);

/** The cause of an error, if the same request may well succeed later. */
export function passingCause(error: unknown): WebProblem | null {
  if (!(error instanceof WebFailure)) return null;
  return isPutOff(error.code) || ["server-error", "timeout", "unreachable"].includes(error.code)
    ? error.code
    : null;
}
