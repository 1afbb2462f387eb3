import MiniSearch from "minisearch";
import { splitSentences } from "@/lib/text/sentences";
import { splitTerms, termOf, termsOf } from "@/lib/vocabulary/search-terms";
import type { ProviderPage } from "./provider";

export type IndexedPage = { url: string; title: string; text: string };

const PAGE_SIZE = 30;
const MAX_HITS = 300;
const SNIPPET_CHARACTERS = 220;

/** From the first full sentence that has a term of the query, or else from the top. */
function snippetOf(text: string, terms: string[]): string {
  const sentences = splitSentences(text.slice(0, 20_000));
  const first = sentences.findIndex((sentence) =>
    splitTerms(sentence).some((form) => terms.includes(termOf(form))),
  );
  const passage = sentences.length > 0 ? sentences.slice(Math.max(0, first)).slice(0, 6).join(" ") : text;
  if (passage.length <= SNIPPET_CHARACTERS) return passage;
  return `${passage.slice(0, SNIPPET_CHARACTERS).replace(/\s+\S*$/, "")} …`;
}

export type SearchIndex = (query: string, page: number) => ProviderPage;

export async function buildIndex(pages: IndexedPage[]): Promise<SearchIndex> {
  const terms = new Map<string, string>();
  const index = new MiniSearch({
    fields: ["title", "text"],
    tokenize: splitTerms,
    processTerm: (form) => terms.get(form) ?? terms.set(form, termOf(form)).get(form),
  });
  // In small pieces, so that the server goes on answering while a large library is indexed.
  await index.addAllAsync(
    pages.map((page, id) => ({ ...page, id })),
    { chunkSize: 20 },
  );
  terms.clear();

  return (query, page) => {
    const wanted = termsOf(query);
    const options = { boost: { title: 3 }, tokenize: () => wanted, processTerm: (term: string) => term };
    const withAll = index.search(query, { ...options, combineWith: "AND" });
    const found = (
      withAll.length > 0
        ? withAll
        : index.search(query, options).filter(({ queryTerms }) => queryTerms.length > wanted.length / 2)
    ).slice(0, MAX_HITS);
    return {
      hits: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ id }) => {
        const { url, title, text } = pages[id] as IndexedPage;
        return { url, title, snippet: snippetOf(text, wanted) };
      }),
      more: found.length > page * PAGE_SIZE,
    };
  };
}
