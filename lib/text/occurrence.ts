// The browser imports this file, so it must not import anything from Node.
import { scanSentences, splitSentences } from "./sentences";

/** A word in its sentence. `start` and `end` are offsets into `sentence`. */
export type Occurrence = { lemma: string; sentence: string; start: number; end: number };

type Span = Omit<Occurrence, "sentence">;

/** With the word's first uses in its text, where they come before this one. */
export type WordInText = Occurrence & { earlier?: Occurrence[] };

export const LONGEST_SENTENCE = 600;
/** A longer sentence is cut this far from its word. */
const REACH = 200;
export const LONGEST_SUBJECT = 300;
export const MAX_GLOSSES_AT_ONCE = 500;
export const MAX_EARLIER_USES = 3;
export const MAX_READ_AHEAD = 10_000;

export function occurrenceIn(text: string, { lemma, start, end }: Span): Occurrence {
  const from = Math.max(0, start - LONGEST_SENTENCE);
  const around = text.slice(from, end + LONGEST_SENTENCE);
  const [wordStart, wordEnd] = [start - from, end - from];
  const sentences = scanSentences(around).filter((one) => one.end > wordStart && one.start < wordEnd);
  let first = Math.min(wordStart, sentences[0]?.start ?? wordStart);
  let last = Math.max(wordEnd, sentences.at(-1)?.end ?? wordEnd);
  if (last - first > LONGEST_SENTENCE)
    [first, last] = [Math.max(first, wordStart - REACH), Math.min(last, wordEnd + REACH)];
  return { lemma, sentence: around.slice(first, last), start: wordStart - first, end: wordEnd - first };
}

/** `tokens` are those of the whole text, in order. */
export function wordInText(text: string, tokens: readonly Span[], token: Span): WordInText {
  const earlier: Occurrence[] = [];
  for (const other of tokens) {
    if (other.start >= token.start || earlier.length === MAX_EARLIER_USES) break;
    if (other.lemma === token.lemma) earlier.push(occurrenceIn(text, other));
  }
  return { ...occurrenceIn(text, token), earlier };
}

/** What a text is about: its title and its first sentences. */
export function subjectOf(title: string, text: string): string {
  const opening = splitSentences(text.slice(0, 3000)).join(" ");
  return `${title.slice(0, 100)}\n${opening} `
    .slice(0, LONGEST_SUBJECT)
    .replace(/\s\S*$/, "")
    .trim();
}

/** A word with no sentence around it. */
export const bareWord = (lemma: string): Occurrence => ({
  lemma,
  sentence: lemma,
  start: 0,
  end: lemma.length,
});

export const isBare = ({ sentence, start, end }: Occurrence): boolean => end - start >= sentence.length;
