// Reads a file for import. It needs no database, so the command line and a child process can do it.
import { checked } from "@/lib/input";
import { importOptions } from "@/lib/learners/imports/options";
import { archiveParts } from "@/lib/learners/imports/parts";
import { isArchive, readArchive } from "@/lib/learners/imports/read-archive";
import { type GivenWord, wordStatus } from "@/lib/learners/imports/word-kind";
import { readWordList } from "@/lib/word-lists/read";
import type { ListEntry, WordList } from "@/lib/word-lists/types";

/** The file as a word list. For an archive, that is the status of each of its words. */
export async function readWords(bytes: Uint8Array, given: object = {}): Promise<WordList> {
  if (!isArchive(bytes)) return readWordList(bytes, checked(importOptions, given));
  const entries: ListEntry[] = [];
  for await (const part of archiveParts(readArchive([bytes]).sections)) {
    for (const [lemma, given] of part.kind === "word" ? part.items : []) {
      const status = wordStatus(given as GivenWord);
      if (status) entries.push({ lemma, status });
    }
  }
  return { format: "legible", entries, skipped: [], tables: [] };
}
