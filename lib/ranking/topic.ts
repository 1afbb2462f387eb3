// Whether a page is about a query.

import { NAMESAKES } from "@/lib/passages/definition";
import { isStopWord } from "@/lib/text/stop-words";
import { wordSet } from "@/lib/text/word-set";
import { countTerms, isContentTerm, splitTerms, termOf, termsOf } from "@/lib/vocabulary/search-terms";

const OPENING_CHARACTERS = 400;

/** What a text talks about. `peak` is the count of its commonest content word. */
export type Topic = { counts: Map<string, number>; peak: number; opening: Set<string> };

export function topicOf(text: string): Topic {
  const counts = countTerms(text);
  let peak = 1;
  for (const [term, count] of counts) if (count > peak && isContentTerm(term)) peak = count;
  return { counts, peak, opening: new Set(countTerms(text.slice(0, OPENING_CHARACTERS)).keys()) };
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Words that say what sort of page it is, and leave its subject as it was. */
const SORT_OF_PAGE =
  wordSet(`beginner kid child student basic simple simply easy fact guide overview lesson note
  summary chapter tutorial understand learn work example`);
const BETWEEN_PARTS = /\s[-–—|·]\s|[:,?(]/;
const NAMESAKE = new RegExp(String.raw`\([^()]*\b(${NAMESAKES})\)`, "i");

/**
 * How a title has the query:
 * - `query`: it, or a part of it such as either half of "Speed and Velocity", is nothing more.
 * - `aspect`: as a phrase of its own among other words, as "Types of volcano" has "volcano".
 * - `neighbour`: inside a longer name, as "Electron transport chain" has "electron".
 */
const TITLE_ROLES = { query: 1, aspect: 0.8, neighbour: 0.6, other: 0.5 };
type TitleRole = keyof typeof TITLE_ROLES;

function titleMatch(query: string[], title: string): { role: TitleRole; strength: number } {
  const isQuery = (text: string): boolean => {
    const terms = termsOf(text);
    return (
      query.every((term) => terms.includes(term)) &&
      terms.every((term) => query.includes(term) || SORT_OF_PAGE.has(term) || /^\d+$/.test(term))
    );
  };
  const terms = termsOf(title);
  const share = query.filter((term) => terms.includes(term)).length / query.length;
  if (share < 1) return { role: "other", strength: TITLE_ROLES.other * share ** 2 };

  const parts = title.split(BETWEEN_PARTS).flatMap((part) => [part, ...part.split(/ (?:and|&) /i)]);
  const endsPhrase = (word: string): boolean =>
    !query.includes(termOf(word)) && (isStopWord(word) || /\w{3}(ed|ing)$/.test(word));
  const phrases = parts.flatMap((part) =>
    splitTerms(part)
      .map((word) => (endsPhrase(word) ? "|" : word))
      .join(" ")
      .split("|"),
  );
  const role = NAMESAKE.test(title)
    ? "neighbour"
    : parts.some(isQuery)
      ? "query"
      : phrases.some(isQuery)
        ? "aspect"
        : "neighbour";
  return { role, strength: TITLE_ROLES[role] };
}

/** Highest when every term is among the text's commonest words, and comes in its opening. */
function textMatch(query: string[], { counts, peak, opening }: Topic): number {
  const weights = query.map((term) => {
    const count = counts.get(term) ?? 0;
    return Math.min(1, count / peak) ** 0.5 * (count / (count + 1)) * (opening.has(term) ? 1 : 0.75);
  });
  return (mean(weights) + Math.min(...weights)) / 2;
}

/** `about` and `text` are from 0 to 1. */
export type Aboutness = { about: number; text: number; title: TitleRole };

/** Either the title or the text can show the subject, but a title needs the text to agree. */
export function aboutness(query: string[], titles: string[], topic: Topic): Aboutness {
  if (query.length === 0) return { about: 1, text: 1, title: "other" };
  const title = titles
    .map((text) => titleMatch(query, text))
    .reduce((a, b) => (b.strength > a.strength ? b : a));
  const text = textMatch(query, topic);
  const about = Math.max(title.strength * Math.min(1, 0.45 + text), 0.7 * text);
  return { about, text, title: title.role };
}
