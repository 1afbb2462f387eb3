import { wordSet } from "@/lib/text/word-set";
import { type Element, findAll, isBlock, isElement, isHeading, type Node, oneLine, rawText } from "./tree";
import type { PageText } from "./types";

const NOTATION_TAGS = wordSet("code kbd samp tt var math");
export const NOTATION_CLASS =
  /(?:^|\s)(?:math|katex|mathjax|texhtml|chemf|formula|noteref|equation|ipa|sig|hljs|sourcecode|codeblock|code-block)(?:\s|$)/i;
/** A word as running text spells it: no digits, symbols or capitals inside. */
const WORD =
  /^[("'“‘«¿¡[]*(?:\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}{4,}|[aAI])(?:[-'’—–/、，。]\p{L}+)*[)"'”’».,;:!?\]…。、]*$/u;
const OPERATOR = /[=+→⇌←↔×÷^_{}<>\\|]/;
const SENTENCE_WORDS = 5;

function tally(text: string): { tokens: number; words: number } {
  const tokens = text.match(/\S+/g) ?? [];
  return { tokens: tokens.length, words: tokens.filter((token) => WORD.test(token)).length };
}

/** False for an element that holds notation and not language: code, a formula, a table of data. */
export function isProse(candidate: Element): boolean {
  if (NOTATION_TAGS.has(candidate.tag) || NOTATION_CLASS.test(candidate.attributes.class ?? "")) return false;
  if (candidate.tag === "table") return holdsSentences(candidate);
  if (candidate.tag === "pre") return isTypedProse(rawText(candidate));
  if (!isBlock(candidate) || !candidate.children.every((child) => !isBlock(child))) return true;
  // Only the block's own words decide: inline code and formulas are left out by themselves.
  const text = candidate.children
    .map((child) => (isElement(child) && !isProse(child) ? " " : rawText(child)))
    .join("");
  if (!OPERATOR.test(text)) return true;
  const { tokens, words } = tally(text);
  return words >= SENTENCE_WORDS * 2 || words >= tokens * 0.4;
}

function holdsSentences(table: Element): boolean {
  const cells = findAll(table, ({ tag }) => tag === "td").map((cell) => tally(rawText(cell)));
  const inSentences = cells.reduce((sum, { words }) => sum + (words >= SENTENCE_WORDS ? words : 0), 0);
  return inSentences * 2 > cells.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** Old pages and standards set whole paragraphs in `<pre>`. */
function isTypedProse(text: string): boolean {
  const { tokens, words } = tally(text);
  return words >= 30 && words >= tokens * 0.8 && /[a-z][.?!]\s/.test(text);
}

export type Lines = Pick<PageText, "text" | "prose" | "headings">;

export function linesOf(root: Element): Lines {
  let text = "";
  let prose = "";
  const headings: string[] = [];

  function add(node: Node, inProse: boolean, keepsLines: boolean): void {
    if (!isElement(node)) {
      const shown = keepsLines ? node : node.replace(/[\n\r]/g, " ");
      text += shown;
      if (inProse) prose += shown;
      return;
    }
    const staysProse = inProse && isProse(node);
    const edge = node.tag === "br" || isBlock(node) ? "\n" : "";
    text += edge;
    prose += edge || (staysProse ? "" : " ");
    for (const child of node.children)
      add(child, staysProse, keepsLines || (node.tag === "pre" && !staysProse));
    text += edge;
    prose += edge;
    if (isHeading(node)) headings.push(tidyLines(rawText(node)).replaceAll("\n", " "));
  }

  add(root, true, false);
  return { text: tidyLines(text), prose: tidyLines(prose), headings: headings.filter(Boolean) };
}

export function tidyLines(text: string): string {
  return text.split("\n").map(oneLine).filter(Boolean).join("\n");
}

export function countWords(text: string): number {
  // Scripts that put no spaces between words count by the letter.
  return (
    text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\p{L}[^\s\p{sc=Han}]{0,30}/gu)
      ?.length ?? 0
  );
}

export function hasWords(text: string, atLeast: number): boolean {
  return countWords(text.slice(0, 20_000)) >= atLeast;
}

export function hasFinalStop(text: string): boolean {
  return /[\w)][.?!]["'’”)]?$/.test(text.slice(-3));
}
