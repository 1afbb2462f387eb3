import type { WordFilter } from "@/lib/features/words";
import { WORD_STATUSES } from "@/lib/features/words/client";
import { type Params, singleValues } from "@/lib/input";

export function wordFilter(params: Params): WordFilter {
  const { q = "", status } = singleValues(params);
  return { search: q.slice(0, 200), status: WORD_STATUSES.find((known) => known === status) };
}

export function wordsPath({ search, status }: WordFilter, page = 1): string {
  return `/words?${new URLSearchParams({ ...(search && { q: search }), ...(status && { status }), ...(page > 1 && { page: String(page) }) })}`;
}
