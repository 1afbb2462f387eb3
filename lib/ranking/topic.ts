// Whether a page is about a query. Unlike coverage, this counts names, numbers and terms such as "C++".
import { isStopWord } from "@/lib/text/stop-words";
import { lemmaOf } from "@/lib/vocabulary/lemma";

const TERM = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:\+\+|#)?/gu;
const OPENING_CHARACTERS = 400;
/** These say what is wanted, not what it is about. "s" and "t" are left by apostrophes. */
const ASKING = /^(s|t|use|explain|define|definition|meaning|introduction)$/;

/** What a text talks about. `peak` is the count of its commonest content word. */
export type Topic = { counts: Map<string, number>; peak: number; opening: Set<string> };

export const splitTerms = (text: string): string[] => text.normalize("NFKC").toLowerCase().match(TERM) ?? [];
export const termOf = (form: string): string => (/[+#]$/.test(form) ? form : lemmaOf(form));

function countTerms(text: string): Map<string, number> {
  const forms = new Map<string, number>();
  for (const form of splitTerms(text)) forms.set(form, (forms.get(form) ?? 0) + 1);
  const counts = new Map<string, number>();
  for (const [form, count] of forms) {
    const term = termOf(form);
    counts.set(term, (counts.get(term) ?? 0) + count);
  }
  return counts;
}

const isContent = (term: string): boolean => !isStopWord(term) && !ASKING.test(term);

/** The distinct terms of a query or title, without its function words unless it has nothing else. */
export function termsOf(text: string): string[] {
  const terms = [...countTerms(text).keys()];
  return terms.some(isContent) ? terms.filter(isContent) : terms;
}

export function topicOf(text: string): Topic {
  const counts = countTerms(text);
  let peak = 1;
  for (const [term, count] of counts) if (count > peak && isContent(term)) peak = count;
  return { counts, peak, opening: new Set(countTerms(text.slice(0, OPENING_CHARACTERS)).keys()) };
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Highest when the title is the query and nothing more. */
function titleMatch(query: string[], title: string): number {
  const terms = termsOf(title);
  const shared = query.filter((term) => terms.includes(term)).length;
  return shared === 0 ? 0 : (shared / query.length) ** 2 * (0.7 + (0.3 * shared) / terms.length);
}

/** Highest when every term is among the text's commonest words, and comes in its opening. */
function textMatch(query: string[], { counts, peak, opening }: Topic): number {
  const weights = query.map((term) => {
    const count = counts.get(term) ?? 0;
    return Math.min(1, count / peak) ** 0.5 * (count / (count + 1)) * (opening.has(term) ? 1 : 0.75);
  });
  return (mean(weights) + Math.min(...weights)) / 2;
}

/** From 0 to 1. Either the title or the text can show the subject, but a title needs the text to agree. */
export function aboutness(query: string[], titles: string[], topic: Topic): number {
  if (query.length === 0) return 1;
  const title = Math.max(...titles.map((text) => titleMatch(query, text)));
  const text = textMatch(query, topic);
  return Math.max(title * Math.min(1, 0.45 + text), 0.7 * text);
}
