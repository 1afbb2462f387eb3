/** What an action gives back. `mayPass` means that the same request may work a little later. */
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; error: string; retryable: boolean };
