// Cuts a page into the sentences that passages are made of. It is done once, when the page is extracted.
import type { PageText } from "@/lib/page/types";
import { type Sentence, splitSentences } from "@/lib/text/sentences";
import type { Token } from "@/lib/vocabulary/tokens";

/** Raise it when the same page would be cut differently. */
export const PASSAGES_VERSION = 1;
export const MAX_PASSAGE_WORDS = 70;
/** The reader's first part holds at least this much, so a passage is always in it. */
const SEARCHED_CHARACTERS = 120_000;

export type PageSentence = {
  /** Offsets into the page's prose. */
  start: number;
  end: number;
  /** It comes straight after the one before it in the list, in the same paragraph. */
  follows: boolean;
  /** All of them, with names and numbers. */
  words: number;
  /** The words that count towards coverage, with tabs between: one string is far cheaper to store than a list. */
  lemmas: string;
};

/** `sentences` and `tokens` are those of the page's prose. */
export function cutSentences(
  { text, prose }: Pick<PageText, "text" | "prose">,
  sentences: Sentence[],
  tokens: Token[],
): PageSentence[] {
  // Prose lacks formulas and code, and a sentence with a hole in it would misquote the page.
  const proseLines = new Set(prose.split("\n"));
  const textLines = text.slice(0, SEARCHED_CHARACTERS).split("\n");
  const besideNotation = new Set(textLines.filter((line) => !proseLines.has(line)).flatMap(splitSentences));
  const wholeLines = new Set(textLines);

  const cut: PageSentence[] = [];
  let line = { end: -1, isWhole: false };
  let next = 0;
  for (const { start, end, finished, length } of sentences) {
    if (end > SEARCHED_CHARACTERS) break;
    if (start > line.end) {
      const lineEnd = prose.includes("\n", start) ? prose.indexOf("\n", start) : prose.length;
      line = {
        end: lineEnd,
        isWhole: wholeLines.has(prose.slice(prose.lastIndexOf("\n", start) + 1, lineEnd)),
      };
    }
    const lemmas: string[] = [];
    for (let token = tokens[next]; token && token.start < end; token = tokens[++next])
      if (!token.isRest) lemmas.push(token.lemma);
    const written = prose.slice(start, end);
    const words = Math.max(length, written.split(" ").length);
    if (!finished || words > MAX_PASSAGE_WORDS || !(line.isWhole || besideNotation.has(written))) continue;
    const follows = prose.slice(cut.at(-1)?.end ?? start, start) === " ";
    cut.push({ start, end, follows, words, lemmas: lemmas.join("\t") });
  }
  return cut;
}
