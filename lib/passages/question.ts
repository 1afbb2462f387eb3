// What a query asks for: the meaning of a term, or something else.
import { isStopWord } from "@/lib/text/stop-words";

export type Question = {
  /** What to search for: the query without "what is" or "meaning". */
  subject: string;
  /** The subject is a term to be explained. */
  isTerm: boolean;
  /** As the cross-encoder is asked it. */
  text: string;
};

const MAX_TERM_WORDS = 4;
const FRAMES = [
  /^what (?:does|do) (.+) mean$/i,
  /^(?:what(?:['’]?s| is) )?(?:the )?(?:meaning|definition) of (.+)$/i,
  /^(?:what(?:['’]?s| is| are)(?: meant by)?|define:?|explain|tell me about) (.+)$/i,
  /^(.+?),? (?:meaning|definition|explained|for beginners|for kids)$/i,
];
/** These ask about a term, and not what it is: "causes of inflation", "types of rock". */
const ASPECT =
  /^(\w+ )?(causes?|effects?|types?|kinds?|examples?|history|uses?|parts?|stages?|steps?|symptoms?|names?|purpose|functions?|role|size|population|capital|(dis)?advantages?|benefits?|importance|number|origin) of |\b(vs|versus)\b/i;

function isTermLike(subject: string): boolean {
  const words = subject.toLowerCase().split(" ");
  const isLink = (word: string, at: number): boolean => /^(of|and)$/.test(word) && at > 0;
  // A last letter is part of a name, as in "vitamin A".
  const fits = (word: string, at: number): boolean =>
    !isStopWord(word) || isLink(word, at) || (word.length === 1 && at > 0);
  return words.length <= MAX_TERM_WORDS && words.every(fits) && !ASPECT.test(subject);
}

export function questionOf(query: string): Question {
  const bare = query.replace(/[\s?？.!]+$/, "");
  const framed = FRAMES.map((frame) => frame.exec(bare)?.[1]).find(Boolean);
  const subject = (framed ?? bare).replace(/^["“'‘](.+)["”'’]$/, "$1").replace(/^(an?|the) /i, "");
  if (!isTermLike(subject)) return { subject: query, isTerm: false, text: query };
  // Quotation marks tell a provider to keep the words together.
  return {
    subject: framed || !/["“]/.test(query) ? subject : query,
    isTerm: true,
    text: `what is ${subject}`,
  };
}
