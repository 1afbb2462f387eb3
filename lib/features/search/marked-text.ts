// A passage as the results page shows it, with the words that this learner is unlikely to know.
import { LRUCache } from "lru-cache";
import { withTerms } from "@/lib/gloss/markup";
import type { Glosser } from "@/lib/learners/glosser";
import type { Passage } from "@/lib/passages/choose";
import { occurrenceIn } from "@/lib/text/occurrence";
import type { LearnerModel } from "@/lib/vocabulary/model";
import { type Token, tokenize } from "@/lib/vocabulary/tokens";

/** `answered` is true when the learner has said so themselves. */
export type MarkedWord = Token & { gloss: string | null; language: string; answered: boolean };
export type MarkedText = { text: string; words: MarkedWord[] };
export type Marker = (passage: Passage, title: string) => Promise<MarkedText>;

/** The same passages are marked again for each learner. */
const tokensOfPassage = new LRUCache<string, Token[]>({
  max: 2000,
  memoMethod: (text) => withTerms(text, tokenize(text)),
});

/** A search's cards are sent with its page, with each update, and on coming Back. An answer makes a new model. */
const latest = new LRUCache<LearnerModel, LRUCache<string, MarkedText>>({
  max: 50,
  memoMethod: () => new LRUCache({ max: 100 }),
});

export function createMarker(model: LearnerModel, glosser: Glosser): Marker {
  const marked = latest.memo(model);

  async function mark({ text, unknownWords }: Passage, subject: string): Promise<MarkedText> {
    // A term is marked whole when a word of it is new, so that the marks are the words that were counted.
    const isNew = ({ lemma }: Token): boolean =>
      [lemma, ...lemma.split(" ")].some((word) => unknownWords.includes(word));
    const tokens = tokensOfPassage
      .memo(text)
      .filter((token) => isNew(token) && !model.answers.get(token.lemma));
    const glosses = await glosser.glosses(
      tokens.map((token) => occurrenceIn(text, token)),
      { subject },
    );
    const words = tokens.map((token, at) => {
      const { gloss = null, language = "en" } = glosses[at] ?? {};
      return { ...token, gloss, language, answered: model.answers.has(token.lemma) };
    });
    return { text, words };
  }

  return async (passage, title) => {
    const key = JSON.stringify([glosser.language, title, passage.text, passage.unknownWords]);
    // Not its promise, which may keep the whole of the request that made it in memory.
    const text = marked.get(key) ?? (await mark(passage, title));
    marked.set(key, text);
    return text;
  };
}
