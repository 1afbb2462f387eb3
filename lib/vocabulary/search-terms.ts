// The words by which a text is found. Unlike coverage, these include names, numbers and terms such as "C++".
import { isStopWord } from "@/lib/text/stop-words";
import { lemmaOf } from "./lemma";

const TERM = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:\+\+|#)?/gu;
/** These say what is wanted, not what it is about. "s" and "t" are left by apostrophes. */
const ASKING = /^(s|t|use|explain|define|definition|meaning|introduction)$/;

export const splitTerms = (text: string): string[] => text.normalize("NFKC").toLowerCase().match(TERM) ?? [];
export const termOf = (form: string): string => (/[+#]$/.test(form) ? form : lemmaOf(form));

export function countTerms(text: string): Map<string, number> {
  const forms = new Map<string, number>();
  for (const form of splitTerms(text)) forms.set(form, (forms.get(form) ?? 0) + 1);
  const counts = new Map<string, number>();
  for (const [form, count] of forms) {
    const term = termOf(form);
    counts.set(term, (counts.get(term) ?? 0) + count);
  }
  return counts;
}

export const isContentTerm = (term: string): boolean => !isStopWord(term) && !ASKING.test(term);

/** The distinct terms of a query or title, without its function words unless it has nothing else. */
export function termsOf(text: string): string[] {
  const terms = [...countTerms(text).keys()];
  return terms.some(isContentTerm) ? terms.filter(isContentTerm) : terms;
}
