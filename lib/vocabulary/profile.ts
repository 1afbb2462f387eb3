import { type Sentence, scanSentences } from "@/lib/text/sentences";
import { type Token, tokensOf } from "./tokens";

/** Raise it whenever a change to the lexicon or the tokeniser would change a stored profile. */
export const VOCABULARY_VERSION = 4;

/** All that readability needs of a text. It is the same for every learner. */
export type TextProfile = {
  /** How often each word occurs. Read it with `Object.entries` or `Object.hasOwn`: "constructor" is a word. */
  lemmas: Record<string, number>;
  /** Running words that count. */
  words: number;
  /** Mean words in a sentence. */
  sentenceLength: number;
};

/** Longer ones are lists or lost punctuation. */
const LONGEST_SENTENCE = 60;

export function profileText(prose: string): TextProfile {
  const sentences = scanSentences(prose);
  return profileOf(sentences, tokensOf(sentences));
}

/** Running words by lemma. A split phrase counts once. */
export function countLemmas(tokens: Token[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { lemma, isRest } of tokens) if (!isRest) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
  return counts;
}

export function profileOf(sentences: Sentence[], tokens: Token[]): TextProfile {
  const counts = countLemmas(tokens);

  // Headings and list items would make any page's sentences look short.
  const finished = sentences.filter((sentence) => sentence.finished);
  const measured = finished.length > 0 ? finished : sentences;
  const length = measured.reduce((sum, sentence) => sum + Math.min(sentence.length, LONGEST_SENTENCE), 0);
  return {
    lemmas: Object.fromEntries(counts),
    words: tokens.filter(({ isRest }) => !isRest).length,
    sentenceLength: length / Math.max(1, measured.length),
  };
}
