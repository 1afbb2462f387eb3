// Reads a file for import. It runs in a child process, so a refusal comes back as data.
import { checked } from "@/lib/input";
import { isRefusal, Refusal } from "@/lib/refusal";
import { readWordList } from "@/lib/word-lists/read";
import type { ListEntry, WordList } from "@/lib/word-lists/types";
import { CATALOGUES, type Locale } from "@/messages";
import { archiveSchema } from "./archive";
import type { Importable } from "./imports";

function readArchive(text: string): Importable {
  try {
    return { archive: checked(archiveSchema, JSON.parse(text)) };
  } catch (error) {
    throw isRefusal(error) ? error : new Refusal("bad-archive", (t) => t.errors.badArchive);
  }
}

export async function readImportable(
  bytes: Uint8Array,
  locale: Locale,
): Promise<Importable | { code: string; message: string }> {
  try {
    const decoder = new TextDecoder();
    if (/^\s*\{\s*"/.test(decoder.decode(bytes.subarray(0, 200)))) return readArchive(decoder.decode(bytes));
    return { list: await readWordList(bytes) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { code: error.code, message: error.wording(CATALOGUES[locale]) };
  }
}

/** The file as a word list. For an archive, that is its latest answer on each word. */
export function asWordList(file: Importable): WordList {
  if ("list" in file) return file.list;
  const latest = [...new Map(file.archive.answers.map(({ lemma, known }) => [lemma, known]))];
  const entries = latest.flatMap(([lemma, known]): ListEntry[] =>
    known === null ? [] : [{ lemma, status: known ? "known" : "unknown" }],
  );
  return { format: "legible", entries, skipped: [] };
}
