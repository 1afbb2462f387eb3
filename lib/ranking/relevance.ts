// How close each page of a search is to what was asked. A closer page comes first, however easy or handsome another is.

import { AS_GOOD } from "@/lib/passages/choose";
import type { Closeness, Relevance } from "./rank";
import type { Aboutness } from "./topic";

/** `passageScore` is that of its best passage: null until it has been matched, or when it has none. */
export type RelevanceSigns = Aboutness & {
  passageScore: number | null;
  explanatory: number | null;
  unreadable: boolean;
};

/** A page is related when it is at least this much about the query as the best page is. */
const RELATED_SHARE = 0.55;
/** How far the query's words are a text's commonest ones, where a title needs them to agree and where they decide. */
const TEXT = { agrees: 0.2, decides: 0.8 };
/** Below this a passage has nothing to do with the question. */
const UNRELATED_SCORE = -7;
/** A shop or a forum may have the term for its title. */
const LEAST_EXPLANATORY = 0.3;

export function relevanceOf(pages: RelevanceSigns[], isTerm: boolean): Relevance[] {
  const best = Math.max(...pages.map(({ passageScore }) => passageScore ?? -Infinity));
  const mostAbout = Math.max(0, ...pages.map(({ about, unreadable }) => (unreadable ? 0 : about)));

  function closenessOf({ about, text, title, passageScore: score, explanatory }: RelevanceSigns): Closeness {
    const isAsGood = score !== null && score >= best - AS_GOOD;
    const explains = score !== null && score >= 0;
    const isOnTerm =
      title === "query"
        ? text >= TEXT.agrees || explanatory === null
        : title === "other" && text >= TEXT.decides && explains && isAsGood;
    if (isTerm ? isOnTerm && (explanatory ?? 1) >= LEAST_EXPLANATORY : isAsGood && best > UNRELATED_SCORE)
      return "subject";
    if (isTerm && title === "aspect" && text >= TEXT.agrees && (explanatory ?? 1) >= LEAST_EXPLANATORY)
      return "aspect";
    // A passage that barely passes is no reason to pass a page with the term in its title.
    if (explains && score >= Math.min(AS_GOOD, best)) return "explains";
    return about >= RELATED_SHARE * mostAbout ? "related" : "other";
  }

  return pages.map((page) => {
    const answers = page.passageScore === null ? page.about : 1 / (1 + Math.exp(-page.passageScore / 2));
    return { closeness: closenessOf(page), about: (page.about + answers) / 2 };
  });
}
