// Finds the English word in a cell, as people type it.
import { Parser } from "htmlparser2";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { kindOf } from "@/lib/vocabulary/lexicon";
import { plainSpelling } from "@/lib/vocabulary/spelling";

const LONGEST_CELL = 300;
const MOST_WORDS = 6;
const BREAKS = new Set(["br", "div", "p", "li", "tr"]);

/** The text that a piece of HTML shows. */
export function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  let text = "";
  let hidden = false;
  new Parser({
    onopentag(name): void {
      hidden = name === "style" || name === "script";
      if (BREAKS.has(name) && !text.endsWith("\n")) text += "\n";
    },
    onclosetag(): void {
      hidden = false;
    },
    ontext(piece): void {
      if (!hidden) text += piece;
    },
  }).end(html);
  return text.replaceAll("\u00a0", " ").trim();
}

/** "3. To Run (verb)" gives "run". Undefined if the cell is not a word or a short phrase in Latin letters. */
export function wordIn(cell: string): string | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  const word = plainSpelling(textOfHtml(cell).replace(/^```.*|\*\*/g, ""))
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, "")
    .trim()
    .replace(/^(\d+[.)]|[-*•·])\s*(?=\p{L})/u, "")
    .replace(/^["'“”]+|["'“”.,;:!?\s]+$/g, "")
    .replace(/^to (?=\S+$)/, "");
  const words = word.split(/[^\S\r\n]+/);
  const isWord = (part: string): boolean => /^\p{sc=Latin}[\p{sc=Latin}\p{M}'.-]*$/u.test(part);
  return words.length <= MOST_WORDS && words.every(isWord) ? words.join(" ") : undefined;
}

/** Whether a cell holds only words that the English lexicon lists. */
export function isListedEnglish(cell: string): boolean {
  const word = wordIn(cell);
  return (
    word !== undefined &&
    lemmaOf(word)
      .split(" ")
      .every((lemma) => kindOf(lemma) === "word")
  );
}

/** "en", "en-GB", "English", "Inglés", "英語" and so on. A row that names no language passes too. */
export const namesEnglish = (language: string): boolean =>
  /^$|^en(?![a-z])|^eng|english|^[ia]ngl|^ing[gi]|^англ|^英|^영어/.test(plainSpelling(language).trim());
