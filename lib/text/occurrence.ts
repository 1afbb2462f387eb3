// The browser imports this file, so it must not import anything from Node.
import { scanSentences } from "./sentences";

/** A word in its sentence. `start` and `end` are offsets into `sentence`. */
export type Occurrence = { lemma: string; sentence: string; start: number; end: number };

/** A sentence is cut this far from its word. */
export const REACH = 200;
export const MAX_GLOSSES_AT_ONCE = 500;

export function occurrenceIn(text: string, { lemma, start, end }: Omit<Occurrence, "sentence">): Occurrence {
  const from = Math.max(0, start - REACH);
  const around = text.slice(from, end + REACH);
  const [wordStart, wordEnd] = [start - from, end - from];
  const sentences = scanSentences(around).filter((one) => one.end > wordStart && one.start < wordEnd);
  const first = Math.min(wordStart, sentences[0]?.start ?? wordStart);
  const last = Math.max(wordEnd, sentences.at(-1)?.end ?? wordEnd);
  return { lemma, sentence: around.slice(first, last), start: wordStart - first, end: wordEnd - first };
}

/** A word with no sentence around it. */
export const bareWord = (lemma: string): Occurrence => ({
  lemma,
  sentence: lemma,
  start: 0,
  end: lemma.length,
});
