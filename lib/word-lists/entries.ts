// Turns a format's rows into one entry per lemma, and a reason for each row left out.
import { storable } from "@/lib/input";
import { webUrl } from "@/lib/url";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { MAX_LEMMA_LENGTH, MAX_LINE_LENGTH, tooLarge } from "./limits";
import type { ListEntry, ListItem, ParsedList, Skipped, SkipReason, WordList, WordStatus } from "./types";
import { wordIn } from "./words";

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

export function entriesOf({ format, items }: ParsedList): WordList {
  const found = new Map<string, { entry: ListEntry; authority: number }>();
  const skipped: Skipped[] = [];
  for (const { row, word: cell, verdict, note, sentence, url } of items) {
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
    const word = format === "legible" ? cell.slice(0, 300) : wordIn(cell);
    const lemma = word && lemmaOf(word);
    if (!lemma || lemma.length > MAX_LEMMA_LENGTH) {
      skip(cell.trim() ? "not-a-word" : "no-word");
      continue;
    }
    const authority = authorityOf(verdict, word === lemma);
    const kept = found.get(lemma) ?? { entry: { lemma, status: verdict }, authority };
    found.set(lemma, kept);
    if (authority > kept.authority) [kept.entry.status, kept.authority] = [verdict, authority];
    // A quoted cell can run over many lines.
    if ([note, sentence, url].some((text = "") => text.length > MAX_LINE_LENGTH))
      throw tooLarge((t) => t.longLine(row.line, MAX_LINE_LENGTH));
    if (note) kept.entry.note ??= storable(note);
    if (sentence) kept.entry.sentence ??= storable(sentence);
    if (url && webUrl(url)) kept.entry.url ??= storable(url);
  }
  return { format, entries: [...found.values()].map(({ entry }) => entry), skipped };
}
