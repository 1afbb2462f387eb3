import { z } from "zod";
import type { ProviderApi } from "../provider";

const pieces = z
  .array(z.object({ value: z.string() }))
  .nullish()
  .transform((parts) => (parts ?? []).map(({ value }) => value).join(""));
const reply = z.array(z.object({ url: z.string(), title: pieces, extract: pieces }));

export function mwmbl(base: string): ProviderApi {
  return {
    name: "mwmbl",
    terms: { name: "provider-mwmbl", atOnce: Infinity, paces: [{ requests: 30, seconds: 60 }] },
    request: (query) => ({ url: `${base}/api/v1/search/?${new URLSearchParams({ s: query })}` }),
    parse: (body) => ({
      hits: reply
        .parse(JSON.parse(body))
        .map(({ url, title, extract }) => ({ url, title, snippet: extract })),
      more: false,
    }),
  };
}
