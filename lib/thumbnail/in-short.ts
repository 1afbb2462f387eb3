import { tagWords } from "@/lib/text/word-classes";
import { stemsOf } from "@/lib/text/words";
import { sentencesOf } from "./windows";

const FEWEST_WORDS = 6;
const MOST_WORDS = 28;
/** A summary rewords the sentence that has more than this share of its words. */
const REWORDED_SHARE = 0.6;

/** A word, or one mark or symbol: "5%" says something other than "5". */
const TOKEN = /[\p{L}\p{N}]+([-'’.,:][\p{L}\p{N}]+)*|[^\s.'’]/gu;
const PUNCTUATION = /^[,;:—–]$/;
/** Words that a sentence cannot lose and still say the same. */
const QUALIFIER =
  /^(not|no|never|nor|none|cannot|\w+n['’]t|without|if|unless|except|but|although|when|until|only|rarely|hardly|former(ly)?|once|false(ly)?|wrong(ly)?|myth|possibly|probably|allegedly|supposedly|according|believed?|thought|claim(s|ed)?|said|says)$/;
/** Words that lean on an earlier sentence, or speak to the learner instead of about the subject. */
const LEANING =
  /^(it|its|they|their|he|she|his|her|such|both|other|another|however|moreover|furthermore|therefore|but|and|so|also|thus|then|there|here|instead|for example)\b|\b(this|these|those|i|we|you|your|figure|above|below|following|previous|section|chapter)\b/i;
/** What may follow the place where a sentence is cut short. A bare comma may be the middle of a list. */
const AFTERTHOUGHT =
  /^([;:]|, (which|where|such as|especially|often|usually|typically|by|with|while|because|so|\w{3,}ing|and (is|are|was|were|it|they|has|have))) /;
const MAIN_VERB = /\b(is|are|was|were|has|have|can|refers|means|describes|consists)\b/;
const SUBORDINATE = /^(if|when|while|because|since|although|though|as|after|before|once|whereas)\b/i;

function tokensOf(text: string): string[] {
  return text.toLowerCase().replaceAll("’", "'").match(TOKEN) ?? [];
}

/** Where in a sentence the words end, if they are its own words in order, less an opening phrase or asides. */
function endIn(source: string[], words: string[]): number | null {
  let next = 0;
  for (const word of words) {
    const at = source.indexOf(word, next);
    const skipped = source.slice(next, at);
    const isAside =
      PUNCTUATION.test(skipped.at(-1) ?? "") &&
      (next === 0 ? /^(in|for|at) /.test(skipped.join(" ")) : PUNCTUATION.test(skipped[0] as string));
    if (at < 0 || (skipped.length > 0 && !isAside) || skipped.some((one) => QUALIFIER.test(one))) return null;
    next = at + 1;
  }
  return next;
}

function isSaidBy(sentence: string, text: string): boolean {
  const source = tokensOf(sentence);
  const words = tokensOf(text).filter((token) => !PUNCTUATION.test(token));
  const end = words.length >= FEWEST_WORDS && words.length <= MOST_WORDS ? endIn(source, words) : null;
  if (end === null || !sentence.endsWith(".")) return false;
  const rest = source.slice(end);
  if (rest.length === 0) return tagWords(text).some(({ wordClass }) => wordClass === "verb");
  // A verb after "which" or "that" belongs to a clause about the subject, whose own verb may be in the rest.
  const mainClause = text.replace(/,? (which|that|who) .*/, "");
  return (
    AFTERTHOUGHT.test(rest.join(" ")) &&
    !rest.some((word) => QUALIFIER.test(word)) &&
    MAIN_VERB.test(mainClause) &&
    !SUBORDINATE.test(text)
  );
}

/**
 * The longest opening of a summary that can stand on a card: a whole sentence about the title, which the
 * window itself says. Small models begin well and then drift, so their ending often has to go.
 */
export function faithfulSentence(summary: string, window: string, title: string): string | null {
  const sentences = [...sentencesOf(window)];
  const subject = stemsOf(title);
  const openings = [...summary.matchAll(TOKEN)].map((token) =>
    summary.slice(0, token.index + token[0].length),
  );
  const found = openings.findLast(
    (text) =>
      /^[\p{Lu}\p{N}][^"“”()=ˈ]*[\p{L}\p{N}%]$/u.test(text) &&
      !LEANING.test(text) &&
      (subject.size === 0 || [...stemsOf(text)].some((stem) => subject.has(stem))) &&
      sentences.some((sentence) => isSaidBy(sentence, text)),
  );
  return found ? `${found}.` : null;
}

/** The line for "In short". Where the summary rewords a sentence, the page's own wording is the safe one. */
export function inShort(summary: string, window: string, title: string): string | null {
  const stems = [...stemsOf(summary)];
  const reworded = [...sentencesOf(window)].find((sentence) => {
    const own = stemsOf(sentence);
    return stems.filter((stem) => own.has(stem)).length > REWORDED_SHARE * stems.length;
  });
  return faithfulSentence(summary, window, title) ?? faithfulSentence(reworded ?? "", window, title);
}
