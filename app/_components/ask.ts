import { sitePath } from "./paths";
import { heed } from "./tab";

/** A question that changes nothing. These are not server actions, so they never hold up an answer being saved. */
export async function ask<Reply>(
  what: "entry" | "glosses" | "key-words" | "level" | "predictions" | "translation" | "word",
  body: unknown,
): Promise<Reply | null> {
  try {
    const request = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(sitePath(`/api/reader/${what}`), request);
    const reply = await response.json();
    heed(response.ok ? undefined : reply.error.code);
    return response.ok ? reply : null;
  } catch {
    return null;
  }
}
