import { z } from "zod";
import { STAGES } from "@/lib/analysis/analysis";
import { checked, type Params, singleValues, vocabularySizeSchema, wholeNumber } from "@/lib/input";
import { SORT_ORDERS } from "@/lib/ranking/rank";
import { Refusal } from "@/lib/refusal";

/** The longest that Wikipedia takes. */
const MAX_QUERY_LENGTH = 300;
const MAX_COUNT = 30;
export const MAX_DEPTH = 300;

export const pageOptions = z.object({
  vocabulary: vocabularySizeSchema.optional(),
  until: z.enum(STAGES).default("ranked"),
});

const searchOptions = pageOptions.extend({
  page: wholeNumber(1, MAX_DEPTH).default(1),
  count: wholeNumber(1, MAX_COUNT).default(10),
  sort: z.enum(SORT_ORDERS).default("best"),
  /** Mwmbl has no safe search, so it is used only when listed or asked for. */
  also: z.literal("mwmbl").optional(),
  /** Reads further results too, as text only, and keeps those that are easier. */
  easier: z.literal("1").optional(),
  /** Searches for the query as typed, and not for its English or mended form. */
  exact: z.literal("1").optional(),
});

export type SearchRequest = z.infer<typeof searchOptions> & { query: string };

export function searchRequest(params: Params): SearchRequest {
  const values = singleValues(params);
  const query = (values.q ?? "")
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (!query) throw new Refusal("empty-query", (t) => t.errors.emptyQuery);
  if (query.length > MAX_QUERY_LENGTH)
    throw new Refusal("long-query", (t) => t.errors.longQuery(MAX_QUERY_LENGTH));
  const options = checked(searchOptions, values);
  if (options.page * options.count > MAX_DEPTH)
    throw new Refusal("too-deep", (t) => t.errors.tooDeep(MAX_DEPTH));
  return { ...options, query };
}

/** The query string that holds a search, without what is usual. */
export function searchParamsOf({
  query,
  page,
  count,
  sort,
  vocabulary,
  also,
  easier,
  exact,
}: SearchRequest): URLSearchParams {
  return new URLSearchParams({
    q: query,
    ...(page > 1 && { page: String(page) }),
    ...(count !== 10 && { count: String(count) }),
    ...(sort !== "best" && { sort }),
    ...(vocabulary && { vocabulary: String(vocabulary) }),
    ...(also && { also }),
    ...(easier && { easier }),
    ...(exact && { exact }),
  });
}
