// What a text is about, as a few words to search for.
import { difficultyOf } from "@/lib/vocabulary/item";
import { countTerms, isContentTerm, splitTerms, termOf } from "@/lib/vocabulary/search-terms";

const MOST_TERMS = 3;
const COUNTED_CHARACTERS = 30_000;
/** A word of the title belongs to the subject when it weighs this much of the heaviest one. */
const KEPT_SHARE = 0.3;
/** What follows these in a title is the site's name, or a subtitle. */
const TITLE_END = /\s[-–—|·]\s/;

/** `query` is from the title where the text bears that out. `keywords` are the text's own, the weightiest first. */
export type SearchSubject = { query: string; keywords: string[] };

export function subjectToSearch(title: string, text: string): SearchSubject {
  const weights = new Map<string, number>();
  for (const [term, count] of countTerms(text.slice(0, COUNTED_CHARACTERS))) {
    if (!isContentTerm(term) || !/^\p{L}{2}/u.test(term)) continue;
    // A word says more of a text the more often it is there, and the rarer it is elsewhere.
    weights.set(term, (count - 0.9) * Math.min(4, Math.max(0.5, 3.5 + difficultyOf(term))));
  }
  const weightOf = (form: string): number => weights.get(termOf(form)) ?? 0;
  const heaviest = (forms: string[]): string[] =>
    forms.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_TERMS);
  const keywords = [...weights]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_TERMS)
    .map(([term]) => term);

  const inTitle = [
    ...new Map(splitTerms(title.split(TITLE_END)[0] as string).map((form) => [termOf(form), form])).values(),
  ];
  const best = heaviest(inTitle);
  const top = weightOf(best[0] ?? "");
  const named = inTitle.filter((form) => best.includes(form) && weightOf(form) >= top * KEPT_SHARE);
  const isBorneOut = top > 0 && top >= (weights.get(keywords[0] ?? "") ?? 0) * KEPT_SHARE ** 2;
  return { query: (isBorneOut ? named : keywords.slice(0, 2)).join(" "), keywords };
}
