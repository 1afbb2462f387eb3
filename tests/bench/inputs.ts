// Queries, texts and words, drawn afresh from the public data by the run's seed.

import fc from "fast-check";
import { kindOf, lexicon } from "@/lib/vocabulary/lexicon";
import { readDataset } from "@/models/training/datasets";
import { startTestWeb } from "../support/test-web";
import { wordNumber } from "../support/visitor";
import { options } from "./options";

const shuffled = <Item>(items: Item[], salt = 0) =>
  fc.sample(fc.noBias(fc.shuffledSubarray(items, { minLength: items.length })), {
    seed: options.seed + salt,
    numRuns: 1,
  })[0];

export const text = async (url: string) => (await fetch(url)).text();

export async function startTimedWeb(latency: number) {
  const { url, stop } = await startTestWeb({ port: options.port, latency });
  const searchUrl = (q: string) => `${url}/search?${new URLSearchParams({ q, format: "json" })}`;
  const titles = shuffled<string>(
    [...new Set(JSON.parse(await text(`${url}/index.json`)).map(({ title }) => title))],
    latency,
  );
  const seen = new Set<string>();
  return {
    url,
    searchUrl,
    /** A page's title that finds ten pages, none of which an earlier one found. */
    async unseenSearch() {
      for (let query = titles.pop(); query; query = titles.pop()) {
        const urls: string[] =
          JSON.parse(await text(searchUrl(query)))
            .results?.slice(0, 10)
            .map((result) => result.url) ?? [];
        if (urls.length < 10 || urls.some((page) => seen.has(page))) continue;
        for (const page of urls) seen.add(page);
        return { query, urls };
      }
      throw new Error("The test web has no unseen pages left.");
    },
    stop,
  };
}

let articles: string[] | undefined;

/** Another text of this many words at each call. */
export function prose(words: number) {
  articles ??= shuffled(
    readDataset("readability/onestop/onestop.jsonl.gz")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).text),
  );
  const parts: string[] = [];
  while (parts.length < words) {
    articles.push(articles.shift());
    parts.push(...`${articles[0]}\n`.replaceAll("\n", "\n\n").split(" "));
  }
  return parts.slice(0, words).join(" ");
}

/** Real words for as long as the lexicon has them, then made-up ones. */
export function wordList(count: number) {
  const real = lexicon().lemmas.filter((lemma) => kindOf(lemma) === "word");
  return Array.from({ length: count }, (_, at) => real[at] ?? wordNumber(at));
}
