import { sitePath } from "./paths";

/** A question that changes nothing. These are not server actions, so they never hold up an answer being saved. */
export function ask<Reply>(what: "entry" | "glosses" | "predictions", body: unknown): Promise<Reply | null> {
  return fetch(sitePath(`/api/reader/${what}`), { method: "POST", body: JSON.stringify(body) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}
