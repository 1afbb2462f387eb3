import { unstable_rethrow } from "next/navigation";
import type { Locale } from "@/messages";
import { LIVE_CATALOGUES } from "@/messages/live";
import type { Failure } from "./outcome";
import { heed } from "./tab";

/** Calls a server action, or a route that answers like one. A request that does not get through is a failure like any other, and is never thrown. */
export async function call<Arguments extends unknown[], Result extends { ok: boolean } | null>(
  action: (...given: Arguments) => Promise<Result>,
  ...given: Arguments
): Promise<Result | Failure> {
  try {
    const result = await action(...given);
    heed((result as Partial<Failure> | null)?.code);
    return result;
  } catch (error) {
    unstable_rethrow(error);
    // Not `lang`, which the browser changes when it translates the page.
    const t = LIVE_CATALOGUES[document.documentElement.dataset.locale as Locale];
    // `fetch` fails with a TypeError. Anything else is a reply from the server or a proxy, such as "too many requests".
    const words = error instanceof TypeError ? t.connectionLost : t.waitAndRetry;
    return { ok: false, code: "unreachable", error: words, retryable: true };
  }
}
