export type WebProblem =
  | "bad-address"
  | "private-address"
  | "offline"
  | "unreachable"
  | "bad-certificate"
  | "timeout"
  | "too-large"
  | "redirect-loop"
  | "disallowed"
  | "not-found"
  | "forbidden"
  | "rate-limited"
  | "server-error"
  | "no-browser"
  | "frozen"
  | "browser-crashed";

export class WebFailure extends Error {
  constructor(readonly code: WebProblem) {
    super(code);
  }
}

/** Names the cause of an error thrown by a request. */
export function asWebFailure(error: unknown): WebFailure {
  if (error instanceof WebFailure) return error;
  const { name, code, cause } = error as NodeJS.ErrnoException;
  if (cause) return asWebFailure(cause);
  if (name === "TimeoutError" || /TIMEOUT|ETIMEDOUT/.test(String(code))) return new WebFailure("timeout");
  return new WebFailure(/CERT|SSL|TLS|SIGNATURE/.test(String(code)) ? "bad-certificate" : "unreachable");
}

export function statusProblem(status: number): WebProblem | null {
  if (status >= 200 && status < 300) return null;
  if (status === 404 || status === 410) return "not-found";
  if (status === 429) return "rate-limited";
  return status >= 400 && status < 500 ? "forbidden" : "server-error";
}
