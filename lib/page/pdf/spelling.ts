// Decides hyphens at the ends of lines, and ligatures that the file does not name, by the lexicon and the document's own words.
import { wordSet } from "@/lib/text/word-set";
import { kindOf } from "@/lib/vocabulary/lexicon";
import { UNKNOWN_GLYPH } from "./characters";

export type Speller = {
  /** What goes between two lines in place of the hyphen that ends the first: nothing, or the hyphen. */
  hyphenBetween(before: string, after: string): "" | "-" | "- ";
  withLigatures(text: string): string;
};

const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** These are words too, but mostly begin or end longer ones. */
const PREFIXES =
  wordSet(`ab ac ad al an anti ar as at auto be bi bio co col com con cor counter de di dis em en ex extra for
  geo hyper il im in inter intra ir macro mega meta micro mini mis mono multi neo non out over para per poly post pre pro
  pseudo re semi sub super sur tele trans tri ultra un under uni up`);
const SUFFIXES =
  wordSet(`able ably age al ally ance ant ate ated ates ation ations ed en ence ent er ers es est ful hood ible ic
  ies ing ings ion ions ise ish ism ist ists ity ive ize less ly ment ments ness or ors ous ship sion tion tions tor tors ty
  ward wards wise`);
const LIGATURES = ["fi", "fl", "ff", "ffi", "ffl", "ti", "tt", "ft", "tf", "tti", "Th"];
const WITH_UNKNOWN = new RegExp(`[\\p{L}${UNKNOWN_GLYPH}]+`, "gu");

/** `lines` are all those of the document, in order. */
export function spellerOf(lines: string[]): Speller {
  const counts = new Map<string, number>();
  const count = (word: string): unknown => counts.set(word, (counts.get(word) ?? 0) + 1);
  let isBroken = false;
  for (const line of lines) {
    const words: string[] = line.toLowerCase().match(WORD) ?? [];
    // The halves of a broken word are not words.
    if (isBroken) words.shift();
    isBroken = /[-‐]$/.test(line);
    if (isBroken) words.pop();
    for (const word of words) {
      if (!word.includes("-")) count(word);
      else
        word.split("-").forEach((part, at, parts) => {
          count(part);
          if (at > 0)
            for (const form of [`${parts[at - 1]}-${stemOf(part)}`, `${parts[at - 1]}-`, `-${part}`])
              count(form);
        });
    }
  }
  const used = (word: string): number => counts.get(word) ?? 0;
  const isListed = (word: string): boolean => ["word", "capitalised"].includes(kindOf(word) ?? "");
  const isWord = (word: string): boolean => isListed(word) || (word.length > 2 && used(word) > 0);

  function keepsHyphen(start: string, end: string, isInCompound: boolean): boolean {
    const whole = start + end;
    const closed = Math.max(used(whole), used(stemOf(whole)), used(`${whole}s`));
    const open = used(`${start}-${stemOf(end)}`);
    if (closed > 0 || open > 0) return open > closed || (open === closed && !isListed(whole));
    if (isListed(whole)) return false;
    const isName =
      start.length > 3 && kindOf(start) === "name" && isListed(end) && end.length > 3 && !kindOf(whole);
    if (!(isWord(start) || isName) || !isWord(end) || SUFFIXES.has(end))
      return PREFIXES.has(start) && used(`${start}-`) > 1 && isWord(end) && !kindOf(whole);
    if (isInCompound || used(`${start}-`) > 0) return true;
    if (PREFIXES.has(start) || kindOf(whole) === "name") return false;
    return used(`-${end}`) > 0 || (start.length > 2 && end.length > 2) || !kindOf(whole);
  }

  return {
    hyphenBetween(before, after) {
      const [, lead = "", start = ""] = /(\P{L}?)(\p{L}*)$/u.exec(before.slice(-60)) ?? [];
      const [, end = "", tail = ""] = /^(\p{L}*)(.?)/u.exec(after) ?? [];
      if (start.length < 2 || end === "") return "-";
      const [first, second] = [start.toLowerCase(), end.toLowerCase()];
      const isKnown = used(first + second) > 0 || isListed(first + second);
      // "pre- and post-war"
      if (/^(?:and|or)$/.test(end) && /^\S+ \p{L}+-/u.test(after))
        return isKnown && !PREFIXES.has(first) ? "" : "- ";
      const changesCase = /\p{Ll}$/u.test(start)
        ? /^\p{Lu}/u.test(end)
        : /^\p{Lu}{2,}\p{Ll}/u.test(start + end);
      if (changesCase) return used(first + second) > used(`${first}-${stemOf(second)}`) ? "" : "-";
      return keepsHyphen(first, second, lead === "-" || tail === "-") ? "-" : "";
    },
    withLigatures: (text) =>
      text.includes(UNKNOWN_GLYPH)
        ? text.replace(WITH_UNKNOWN, (word) => {
            if (word.length < 2 || word.length > 30 || !word.includes(UNKNOWN_GLYPH)) return word;
            const spellings = LIGATURES.map((letters) => word.replaceAll(UNKNOWN_GLYPH, letters));
            return spellings.find((spelling) => isWord(spelling.toLowerCase())) ?? word;
          })
        : text,
  };
}

const stemOf = (word: string): string => (word.length > 3 ? word.replace(/(?<!s)s$/, "") : word);
