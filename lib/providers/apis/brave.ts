import { z } from "zod";
import { plainText } from "../plain-text";
import type { ProviderApi } from "../provider";

const MAX_WORDS = 50;
const MAX_PAGES = 10;

const reply = z.object({
  query: z
    .object({ altered: z.string().nullish(), more_results_available: z.boolean().nullish() })
    .optional(),
  web: z
    .object({
      results: z.array(z.object({ url: z.string(), title: z.string(), description: z.string().nullish() })),
    })
    .nullish(),
});

export function brave(base: string, key: string): ProviderApi {
  return {
    name: "brave",
    terms: { name: "provider-brave", atOnce: Infinity, paces: [{ requests: 20, seconds: 1 }] },
    statuses: { 401: "bad-key", 422: "bad-key" },
    request: (query, page) => ({
      url: `${base}/res/v1/web/search?${new URLSearchParams({
        q: query.split(" ").slice(0, MAX_WORDS).join(" "),
        count: "20",
        // A page number, not a count of results.
        offset: String(page - 1),
        search_lang: "en",
        safesearch: "moderate",
        text_decorations: "false",
      })}`,
      headers: { "x-subscription-token": key, accept: "application/json" },
    }),
    parse(body, page) {
      const { web, query } = reply.parse(JSON.parse(body));
      return {
        hits: (web?.results ?? []).map(({ url, title, description }) => ({
          url,
          title: plainText(title),
          snippet: plainText(description ?? ""),
        })),
        more: Boolean(query?.more_results_available) && page < MAX_PAGES,
        correction: query?.altered ?? undefined,
      };
    },
  };
}
