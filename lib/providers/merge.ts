import { MAX_URL_LENGTH, siteOf, webUrl } from "@/lib/url";
import type { Hit } from "./provider";

const TRACKING = /^(utm_.*|fbclid|gclid|msclkid|mc_[ce]id|igshid)$/i;
const MAX_TITLE = 300;
const MAX_SNIPPET = 500;

/** The same for all spellings of one page's address. Simple English Wikipedia is another host, so another page. */
export function canonicalKey(address: string): string {
  const url = new URL(address);
  const path = url.pathname
    .replace(/%[0-7][0-9a-f]/gi, (escaped) =>
      /%2[f5]/i.test(escaped) ? escaped : decodeURIComponent(escaped),
    )
    .replace(/%[0-9a-f]{2}/gi, (escaped) => escaped.toUpperCase())
    .replace(/\/(index\.html?)?$/, "");
  const query = new URLSearchParams([...url.searchParams].filter(([name]) => !TRACKING.test(name)));
  query.sort();
  return `${siteOf(url)}:${url.port}${path}?${query}`;
}

const oneLine = (text: string, limit: number): string => text.replace(/\s+/g, " ").trim().slice(0, limit);

/** Takes from each list in turn. Drops repeats, and addresses that are not web pages. */
export function mergeHits(lists: Hit[][]): Hit[] {
  const merged = new Map<string, Hit>();
  for (let place = 0; lists.some((list) => place < list.length); place++) {
    for (const hit of lists.flatMap((list) => list[place] ?? [])) {
      const url = hit.url.length <= MAX_URL_LENGTH ? webUrl(hit.url) : null;
      if (!url) continue;
      const key = canonicalKey(url.href);
      const title = oneLine(hit.title, MAX_TITLE) || url.host;
      if (!merged.has(key))
        merged.set(key, { url: url.href, title, snippet: oneLine(hit.snippet, MAX_SNIPPET) });
    }
  }
  return [...merged.values()];
}
