// Turns a format's rows into one entry per lemma, and a reason for each row left out.
import { storable } from "@/lib/input";
import { webUrl } from "@/lib/url";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { MAX_LEMMA_LENGTH, MAX_LINE_LENGTH, tooLarge } from "./limits";
import type { ListEntry, ListFormat, ListItem, Skipped, SkipReason, WordList, WordStatus } from "./types";
import { cellLinesOf, headwordsIn, isExampleOf } from "./words";

const LEAST_KNOWN_LAST: readonly WordStatus[] = ["known", "learning", "unknown"];
const QUOTED_CHARACTERS = 80;

const isStatus = (verdict: ListItem["verdict"]): verdict is WordStatus =>
  LEAST_KNOWN_LAST.includes(verdict as WordStatus);

/**
 * When rows disagree, the one that spells the lemma itself beats its other forms, and then the least known wins:
 * a gloss too many costs the learner less than one too few.
 */
function authorityOf(status: WordStatus | null, isBaseForm: boolean): number {
  return status ? 1 + LEAST_KNOWN_LAST.indexOf(status) + (isBaseForm ? LEAST_KNOWN_LAST.length : 0) : 0;
}

export function entriesOf(format: ListFormat, items: ListItem[]): Pick<WordList, "entries" | "skipped"> {
  const found = new Map<string, { entry: ListEntry; authority: number }>();
  const skipped: Skipped[] = [];
  for (const { row, word: cell, verdict, note, sentence: given, url } of items) {
    const skip = (reason: SkipReason): void => {
      const text = row.cells
        .filter((part) => part.trim())
        .join(", ")
        .trim()
        .slice(0, QUOTED_CHARACTERS);
      skipped.push({ line: row.line, text, reason });
    };
    if (verdict !== null && !isStatus(verdict)) {
      skip(verdict);
      continue;
    }
    // Legible's own files hold lemmas already, which need not look like typed words: "3d", "to date".
    const words = (format === "legible" ? [cell.slice(0, 300)] : headwordsIn(cell))
      .map((word) => ({ word, lemma: lemmaOf(word) }))
      .filter(({ lemma }) => lemma && lemma.length <= MAX_LEMMA_LENGTH);
    if (words.length === 0) {
      skip(cell.trim() ? "not-a-word" : "no-word");
      continue;
    }
    const sentence = given || cellLinesOf(cell).find((line, at) => at > 0 && isExampleOf(cell, line));
    // A quoted cell can run over many lines.
    if ([note, sentence, url].some((text = "") => text.length > MAX_LINE_LENGTH))
      throw tooLarge((t) => t.longLine(row.line, MAX_LINE_LENGTH));
    for (const { word, lemma } of words) {
      const authority = authorityOf(verdict, word === lemma);
      const kept = found.get(lemma) ?? { entry: { lemma, status: verdict }, authority };
      found.set(lemma, kept);
      if (authority > kept.authority) [kept.entry.status, kept.authority] = [verdict, authority];
      if (note) kept.entry.note ??= storable(note);
      if (sentence) kept.entry.sentence ??= storable(sentence);
      if (url && webUrl(url)) kept.entry.url ??= storable(url);
    }
  }
  return { entries: [...found.values()].map(({ entry }) => entry), skipped };
}
