// Finds the English word in a cell, as people type it.
import { Parser } from "htmlparser2";
import { usageOf } from "@/lib/gloss/spelling/words";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { kindOf } from "@/lib/vocabulary/lexicon";
import { plainSpelling } from "@/lib/vocabulary/spelling";

const LONGEST_CELL = 300;
const MOST_WORDS = 6;
const PART_OF_SPEECH =
  "(?:(?:n|v|vt|vi|adj|adv|prep|conj|pron|phr)\\.|adj|adv|noun|verb|adjective|adverb|preposition|conjunction|pronoun)";
const ONLY_PART_OF_SPEECH = new RegExp(
  `^\\(?((phrasal|modal) )?(${PART_OF_SPEECH}|n|v|determiner|interjection|phrase|idiom|(名|動|动|形容|副)[詞词]?|명사|동사|형용사|부사)\\)?$`,
  "i",
);
/** What a dictionary prints after a headword: "/ˈhɑːbə/", "n.". The names of parts of speech are left whole. */
const AFTER_HEADWORD = new RegExp(
  `(?<!^(?:phrasal|modal|auxiliary|proper|(?:ir)?regular|(?:un)?countable|(?:in)?transitive))(?:\\s+(?:/[^\\s/][^/]*/|${PART_OF_SPEECH}),?)+$`,
);
/** "close 1" and "close¹" are a dictionary's first "close". "Unit 1" is a heading. */
const NUMBERED_HEADWORD =
  /^(?!(?:unit|lesson|chapter|week|day|page|list|part|level|section) ?\d)([a-z]+) ?[1-9]$/;
const PLACEHOLDER = /\s(?:sb|sth|smb|smth)\.?(?:\/(?:sb|sth|smb|smth)\.?)?(?=\s|$)/g;
const BREAKS = new Set(["br", "div", "p", "li", "tr", "hr", "h1", "h2", "h3", "h4"]);

/** The text that a piece of HTML shows. */
export function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  let text = "";
  let hidden = false;
  function breakAt(tag: string): void {
    if (BREAKS.has(tag) && !text.endsWith("\n")) text += "\n";
  }
  new Parser({
    onopentag(name): void {
      hidden = name === "style" || name === "script";
      breakAt(name);
    },
    onclosetag(name): void {
      hidden = false;
      breakAt(name);
    },
    ontext(piece): void {
      if (!hidden) text += piece;
    },
  }).end(html);
  return text.replaceAll("\u00a0", " ").trim();
}

export const cellLinesOf = (cell: string): string[] =>
  textOfHtml(cell)
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line));

/** A card's front may go on with a pronunciation or an example. */
export const firstLineOf = (cell: string): string => cellLinesOf(cell)[0] ?? textOfHtml(cell).trim();

const isListed = (word: string): boolean =>
  lemmaOf(word)
    .split(/[ -]/)
    .every((lemma) => {
      const kind = kindOf(lemma);
      return kind ? kind === "word" || kind === "capitalised" : usageOf(lemma)?.isRight;
    });

function asWord(text: string): string | undefined {
  const words = text
    .replace(/^["'“”\s]+|["'“”.,;:!?\s]+$/g, "")
    .replace(NUMBERED_HEADWORD, (whole, word) => (word.length > 2 && isListed(word) ? word : whole))
    .replace(/^to (?=\S+$)/, "")
    .split(/\s+/);
  const isWord = (part: string): boolean => /^\p{sc=Latin}[\p{sc=Latin}\p{M}'.-]*$/u.test(part);
  return words.length <= MOST_WORDS && words.every(isWord) ? words.join(" ") : undefined;
}

/**
 * "3. To Run (verb)" gives "run", and "actor/actress" both. Nothing if the cell does not begin with a line that is a
 * word or a short phrase in Latin letters.
 */
export function headwordsIn(cell: string): string[] {
  if (/^[a-z]{1,40}$/.test(cell)) return [cell];
  const line = firstLineOf(cell);
  if (line.length > LONGEST_CELL) return [];
  const text = plainSpelling(line.replace(/^```.*|\*\*/g, ""))
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, "")
    .trim()
    .replace(/^(\d+[.)]|[-*•·])\s*(?=\p{L})/u, "")
    .replace(AFTER_HEADWORD, "")
    .replace(PLACEHOLDER, "");
  const [first, ...others] = text.split(/\/|, (?=\S)/).map(asWord);
  if (!first || others.length === 0) return first ? [first] : [];
  // "Look at/for" does not name the word "for".
  const alike = others.filter(
    (word) => word && word.split(" ").length === first.split(" ").length && isListed(word),
  ) as string[];
  const isSentence = text.includes(", ") && (alike.length < others.length || /[.!?]$/.test(text));
  // Nor does "example.org/river" name any.
  return isSentence || /\.[a-z]{2}/.test(first) ? [] : [first, ...alike];
}

export const wordIn = (cell: string): string | undefined => headwordsIn(cell)[0];

/** Whether a cell's word is in an English dictionary as it is written: "río" and "élément" are not. */
export function isListedEnglish(cell: string): boolean {
  const word = wordIn(cell);
  const hasAccents = /[a-z][\u0300-\u036f]/i.test(cell.slice(0, LONGEST_CELL).normalize("NFD"));
  return word !== undefined && (!hasAccents || cell.toLowerCase().includes(word)) && isListed(word);
}

/** Text of another language. An English sentence is not, though it is no word either. */
export function isForeignWord(cell: string): boolean {
  if (wordIn(cell)) return !isListedEnglish(cell);
  const words =
    plainSpelling(firstLineOf(cell).slice(0, LONGEST_CELL)).match(/\p{L}{2,}|[^\P{L}a-z]/gu) ?? [];
  return words.filter(isListed).length < words.length / 2;
}

export const isNameOrSymbol = (cell: string): boolean =>
  /^\s*[A-Z]/.test(cell) && ["name", "symbol"].includes(kindOf(cell.trim().toLowerCase()) ?? "");

/** Names and abbreviations belong to no one language, so they count for neither side. */
export const isMostlyForeign = (cells: string[]): boolean =>
  cells.filter((cell) => isForeignWord(cell) && !isNameOrSymbol(cell)).length >
  cells.filter(isListedEnglish).length;

export const isPartOfSpeech = (cell: string): boolean => ONLY_PART_OF_SPEECH.test(cell);

/** Whether a text is a sentence with a cell's word in it, in any form. */
export function isExampleOf(cell: string, text: string): boolean {
  const [word] = lemmaOf(wordIn(cell) ?? "").split(" ");
  const words = text.slice(0, LONGEST_CELL).match(/[\p{L}'-]+/gu) ?? [];
  return words.length > 2 && /[.!?]["”']?$/.test(text) && words.some((form) => lemmaOf(form) === word);
}
