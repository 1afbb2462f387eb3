// The few sentences of a page that are worth a run of the cross-encoder, found by their words.
import { splitTerms, termOf, termsOf } from "@/lib/vocabulary/search-terms";
import { type TermUse, termUseOf } from "./definition";
import type { Question } from "./question";

const MOST_FOR_TERM = 3;
const MOST_FOR_QUESTION = 8;
/** What a word counts for when only the next or last sentence has it: here it may be "it" or "they". */
const NEARBY = 0.35;
/** A word of the title is what the whole page is about, so it tells its sentences apart less. */
const IN_TITLE = 0.3;

export type Shortlisted = {
  /** The sentence's place in the page's list. */
  at: number;
  /** The share of the query's words, weighted by rarity, that it or the page's title has. */
  overlap: number;
  use: TermUse | null;
  /** The page has already said what the term is, so this is more likely a remark on it. */
  isAfterDefinition: boolean;
  isFirstUse: boolean;
};

/** Cut short, so that "discovery" finds "discovered". */
const stemOf = (term: string): string => (/^\p{L}+$/u.test(term) ? term.slice(0, 6) : term);

export function shortlist({ subject, isTerm }: Question, title: string, sentences: string[]): Shortlisted[] {
  const wanted = [...new Set(termsOf(subject).map(stemOf))];
  const stems = new Map<string, string>();
  const stemOfForm = (form: string): string =>
    stems.get(form) ?? (stems.set(form, stemOf(termOf(form))).get(form) as string);
  const found = (text: string): boolean[] => {
    const own = new Set(splitTerms(text).map(stemOfForm));
    return wanted.map((stem) => own.has(stem));
  };
  const [inTitle, rows] = [found(title), sentences.map(found)];
  const counts = wanted.map((_, word) => rows.filter((row) => row[word]).length);
  // A word that the page lacks weighs as much as its rarest ones.
  const weights = counts.map((count) => Math.log(1.5 + rows.length / Math.max(1, count)));
  const shareOf = (has: (word: number) => number | boolean | undefined): number =>
    weights.reduce((sum, weight, word) => sum + weight * Number(has(word) ?? 0), 0) /
    weights.reduce((sum, weight) => sum + weight, 0);

  const termUseIn = isTerm ? termUseOf(subject) : () => null;
  const beside = (at: number, word: number): boolean => Boolean(rows[at - 1]?.[word] || rows[at + 1]?.[word]);
  let isDefined = false;
  let isUsed = false;
  const scored = rows.flatMap((row, at) => {
    const shared = shareOf(
      (word) => (row[word] ? 1 : beside(at, word) ? NEARBY : 0) * (inTitle[word] && !isTerm ? IN_TITLE : 1),
    );
    if (!(shared > 0)) return [];
    const use = row.every(Boolean) ? termUseIn(sentences[at] as string) : null;
    // Pages say first what their subject is.
    const early = (isTerm ? 0.3 : 0.005) / (1 + at / 5);
    const overlap = shareOf((word) => row[word] || inTitle[word] || (beside(at, word) ? 0.7 : 0));
    const isAfterDefinition = isDefined && !use?.isExplicit;
    const isFirstUse = !isUsed;
    isUsed ||= use !== null;
    isDefined ||= use?.strength === 1;
    const form = use
      ? 0.3 + (isAfterDefinition ? 1.2 : 2) * use.strength + (use.acts && isFirstUse ? 0.5 : 0)
      : 0;
    return { at, overlap, use, isAfterDefinition, isFirstUse, score: shared + early + form };
  });
  scored.sort((a, b) => b.score - a.score);

  // A page with few of the query's words may still answer in other words, but is worth fewer runs.
  const onPage = shareOf((word) => inTitle[word] || (counts[word] as number) > 0);
  const worth = onPage >= 0.5 ? MOST_FOR_QUESTION : onPage >= 0.3 ? MOST_FOR_QUESTION / 2 : 1;
  const most = isTerm ? Math.min(MOST_FOR_TERM, worth) : worth;
  // One mere mention is enough to show on a card.
  return scored
    .slice(0, most)
    .filter(({ use }, place) => place === 0 || !scored[0]?.use || (use?.strength ?? 0) > 0);
}
