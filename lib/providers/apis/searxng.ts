import { z } from "zod";
import { type ProviderApi, ProviderFailure } from "../provider";

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
const reply = z.object({
  results: z.array(z.object({ url: text, title: text, content: text })),
  corrections: z.array(z.string()).catch([]),
  suggestions: z.array(z.string()).catch([]),
  unresponsive_engines: z.array(z.unknown()).catch([]),
});

/** SearXNG reads `!engine`, `!!site`, `:language` and `<timeout` as commands. A lone `<` or `:` is text. */
function asWords(query: string): string {
  const words = query.split(" ").map((word) => (/^[<:]$/.test(word) ? word : word.replace(/^[!:<]+/, "")));
  return words.filter(Boolean).join(" ") || `"${query.replaceAll(" ", "")}"`;
}

export function searxng(base: string): ProviderApi {
  return {
    name: "searxng",
    statuses: { 403: "json-off" },
    request: (query, page) => ({
      url: `${base.replace(/\/search$/, "")}/search?${new URLSearchParams({
        q: asWords(query),
        format: "json",
        pageno: String(page),
        language: "en",
        categories: "general",
        safesearch: "1",
      })}`,
    }),
    parse(body) {
      const { results, corrections, suggestions, unresponsive_engines } = reply.parse(JSON.parse(body));
      if (results.length === 0 && unresponsive_engines.length > 0) throw new ProviderFailure("engines-down");
      return {
        hits: results.map(({ url, title, content }) => ({ url, title, snippet: content })),
        more: results.length > 0,
        correction: corrections[0],
        suggestions,
      };
    },
  };
}
