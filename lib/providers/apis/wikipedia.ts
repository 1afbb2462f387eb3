import { z } from "zod";
import { wikimediaSearch } from "@/lib/web/host-limits";
import { plainText } from "../plain-text";
import { type ProviderApi, ProviderFailure } from "../provider";

/** The first request serves most searches, and is quick. The second brings all else that a learner can page to. */
const FIRST_PAGE = 50;
const LATER_PAGES = 260;

const reply = z.object({
  error: z.object({ code: z.string() }).optional(),
  continue: z.unknown().optional(),
  query: z
    .object({
      search: z.array(z.object({ title: z.string(), snippet: z.string().default("") })),
      searchinfo: z
        .object({ suggestion: z.string().optional(), rewrittenquery: z.string().optional() })
        .optional(),
    })
    .optional(),
});

/** Takes away what the wiki's search reads as a command: `intitle:`, a leading `-` or `!`, wildcards, AND. */
function asWords(query: string): string {
  return query
    .replace(/[:*?~\\]/g, " ")
    .replace(/(^|\s)[!-]+/g, "$1")
    .replace(/\b(AND|OR|NOT)\b/g, (word) => word.toLowerCase())
    .replace(/\s+/g, " ")
    .trim();
}

export function wikipedia(
  name: "wikipedia" | "simple-wikipedia",
  base: string,
  hasContact: boolean,
): ProviderApi {
  // The characters that MediaWiki itself leaves alone in a title's address.
  const path = (title: string): string =>
    encodeURIComponent(title.replaceAll(" ", "_")).replace(/%(2F|3A|2C|3B|40|24)/g, decodeURIComponent);
  return {
    name,
    terms: { ...wikimediaSearch(hasContact), spent: hasContact ? "paced" : "needs-contact", pauseSeconds: 5 },
    ignoresCapitals: true,
    statuses: { 403: "wikimedia-refused", 429: "wikimedia-wait" },
    request: (query, page) => ({
      url: `${base}/w/api.php?${new URLSearchParams({
        action: "query",
        list: "search",
        format: "json",
        srsearch: asWords(query) || `"${query}"`,
        srlimit: String(page === 1 ? FIRST_PAGE : LATER_PAGES),
        sroffset: String(page === 1 ? 0 : FIRST_PAGE + (page - 2) * LATER_PAGES),
        srprop: "snippet",
        srinfo: "suggestion|rewrittenquery",
        // Words that find nothing are answered with the results for their correction, which saves asking for those.
        srenablerewrites: "1",
      })}`,
    }),
    parse(body) {
      const { error, query, continue: more } = reply.parse(JSON.parse(body));
      if (!query) throw new ProviderFailure(error?.code === "ratelimited" ? "wikimedia-wait" : "failed");
      const found = {
        hits: query.search.map(({ title, snippet }) => ({
          url: `${base}/wiki/${path(title)}`,
          title,
          snippet: plainText(snippet),
        })),
        more: more !== undefined,
      };
      const { suggestion, rewrittenquery } = query.searchinfo ?? {};
      return rewrittenquery
        ? { hits: [], more: false, correction: rewrittenquery, corrected: found }
        : { ...found, correction: suggestion };
    },
  };
}
