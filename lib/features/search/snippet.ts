// Short texts on the results page, with the words that this learner is unlikely to know.
import { LRUCache } from "lru-cache";
import { withTerms } from "@/lib/gloss/markup";
import type { Glosser } from "@/lib/learners/glosser";
import { occurrenceIn } from "@/lib/text/occurrence";
import type { LearnerModel } from "@/lib/vocabulary/model";
import { shownProbability } from "@/lib/vocabulary/model";
import { isLikelyKnown } from "@/lib/vocabulary/prediction";
import { profileText } from "@/lib/vocabulary/profile";
import { readabilityOf } from "@/lib/vocabulary/readability";
import { type Token, tokenize } from "@/lib/vocabulary/tokens";

export type MarkedWord = { text: string; lemma: string; gloss: string | null; answered: boolean };
export type Segment = string | MarkedWord;

/** The same snippets are marked again for each learner and after each page that is read. */
const tokensOf = new LRUCache<string, Token[]>({
  max: 2000,
  memoMethod: (text) => withTerms(text, tokenize(text)),
});

/** A glosser lasts for one request, in which the cards are sent again and again. */
const markedFor = new WeakMap<Glosser, Map<string, Segment[]>>();

export function markWords(text: string, model: LearnerModel, glosser: Glosser): Segment[] {
  const marked = markedFor.get(glosser) ?? new Map<string, Segment[]>();
  const segments = marked.get(text) ?? segmentsOf(text, model, glosser);
  markedFor.set(glosser, marked.set(text, segments));
  return segments;
}

function segmentsOf(text: string, model: LearnerModel, glosser: Glosser): Segment[] {
  const segments: Segment[] = [];
  let at = 0;
  for (const token of tokensOf.memo(text)) {
    const { lemma, start, end } = token;
    if (isLikelyKnown(shownProbability(model, lemma))) continue;
    const gloss = glosser.gloss(occurrenceIn(text, token));
    segments.push(text.slice(at, start), {
      text: text.slice(start, end),
      lemma,
      gloss,
      answered: model.answers.has(lemma),
    });
    at = end;
  }
  return [...segments, text.slice(at)];
}

export function isEasier(
  text: string,
  than: string,
  model: LearnerModel,
  ignore: ReadonlySet<string>,
): boolean {
  const easeOf = (words: string): number => readabilityOf(profileText(words), model, ignore).ease;
  return than === "" || easeOf(text) > easeOf(than);
}
