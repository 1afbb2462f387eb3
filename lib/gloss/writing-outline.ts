// The words and sentences of a text that its author is revising, with their places in it.
import { languageOf } from "@/lib/page/language";
import { scanSentences } from "@/lib/text/sentences";
import { profileOf, type TextProfile } from "@/lib/vocabulary/profile";
import { type Token, tokensOf } from "@/lib/vocabulary/tokens";
import { withTerms } from "./markup";

/** `profile` is of the whole text. If it `isCut`, the rest is of its start. `text` has the offsets of what was given. */
export type WritingOutline = {
  profile: TextProfile;
  language: string;
  text: string;
  isCut: boolean;
  tokens: Token[];
  sentences: { start: number; end: number; words: number }[];
};

/** A line that is cut in mid-sentence, as in an email or a text copied from a PDF. */
const WRAP = /(?<=[^\n]{24}[^\n.!?:])\n(?=[ \t]*\p{Ll})|(?<=[^\n]{59}[\p{Ll},])\n(?=[ \t]*\p{L})/gu;
/** A word left alone between two long lines, where a text was cut a second time. */
const STRANDED = /(?<=[^\n]{24}[^\n.!?:]\n\p{Ll}{1,24})\n(?=\p{Ll}[^\n]{24})/gu;

/** A text that `mayBeWrapped` has its cut lines joined. A page's text has one block a line already. */
export function outlineWriting(given: string, mayBeWrapped: boolean, reach: number): WritingOutline {
  const whole = mayBeWrapped ? given.replace(STRANDED, " ").replace(WRAP, " ") : given;
  const all = scanSentences(whole);
  const tokens = tokensOf(all);
  const sentences = all.filter(({ start }) => start < reach);
  const end = sentences.length < all.length ? (sentences.at(-1)?.end ?? 0) : whole.length;
  const text = whole.slice(0, Math.min(end, 2 * reach));
  return {
    profile: profileOf(all, tokens),
    language: languageOf(whole),
    text,
    isCut: text.length < whole.length,
    tokens: withTerms(
      text,
      tokens.filter((token) => token.end <= text.length),
    ),
    sentences: sentences.map(({ start, end, length }) => ({
      start,
      end: Math.min(end, text.length),
      words: length,
    })),
  };
}
