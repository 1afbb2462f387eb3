import { splitSentences } from "@/lib/text/sentences";
import { isStopWord } from "@/lib/text/stop-words";
import { stemsOf } from "@/lib/text/words";
import { faithfulSentence } from "./in-short";

const MOST_WORDS = 22;

function covers(text: string, part: string): boolean {
  const said = stemsOf(text);
  return [...stemsOf(part)].every((stem) => said.has(stem));
}

/** The first sentence, without quotation marks. A long one stops at a comma, and none stops on "of" or "the". */
function oneLine(summary: string): string {
  const text = summary.replace(/'(?!s\b)([^']+)'(?!\p{L})/gu, " $1");
  const [sentence = text] = splitSentences(text);
  const all = sentence.split(" ").filter(Boolean);
  const clauseEnd = all.slice(0, MOST_WORDS).findLastIndex((word, at) => at >= 6 && /[,;]$/.test(word));
  const words = all.length > MOST_WORDS ? all.slice(0, clauseEnd + 1 || MOST_WORDS) : all;
  while (isStopWord(words.at(-1) ?? "")) words.pop();
  return words.join(" ").replace(/[.,:;]$/, "");
}

/**
 * A summary as a prompt that names its subject once. Null when it has a word that the page does not:
 * a prompt is also the picture's alt text, and small models invent things.
 */
export function asPrompt(summary: string, window: string, title: string): string | null {
  const parts = oneLine(faithfulSentence(summary, window, title) ?? summary).split(": ");
  const last = parts.pop() as string;
  const line = [...parts.filter((part) => !covers(`${title} ${last}`, part)), last].join(", ");
  if (!covers(`${title} ${window}`, line) || covers(title, line)) return null;
  const [subject = ""] = title.split(/: | [-–—|] /);
  return covers(line, subject) ? line : `${subject}: ${line}`;
}
