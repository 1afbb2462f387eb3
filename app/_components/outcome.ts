/** `retryable` means that the same request may work later. */
export type Failure = { ok: false; code: string; error: string; retryable: boolean };

/** What an action gives back. */
export type Outcome<Value> = { ok: true; value: Value } | Failure;
