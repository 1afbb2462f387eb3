import { readWords } from "@/lib/features/words/files";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { en } from "@/messages/en";
import { print, printJson, readGivenFile } from "./output";

export async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const { format, entries, skipped } = await readWords(await readGivenFile(path, MAX_UPLOAD_MB));
  const lemmasOf = (known: boolean): string[] =>
    entries.filter(({ status }) => (status === "known") === known).map(({ lemma }) => lemma);
  // The import page asks about words whose file gives no status. Here they count as unknown.
  const unstated = entries.filter(({ status }) => status === null).length;
  const [known, unknown] = [lemmasOf(true), lemmasOf(false)];
  if (json) return printJson({ format, known, unknown, skipped: skipped.map(({ text }) => text), unstated });
  print(
    `Format: ${en.wordLists.formats[format]}`,
    `Known (${known.length}): ${known.join(", ")}`,
    `Unknown (${unknown.length}): ${unknown.join(", ")}`,
    unstated > 0 && `The file gives no status for ${unstated} of these. The import page asks what they are.`,
    `Skipped (${skipped.length})`,
    ...skipped.map(({ line, text, reason }) => `  Line ${line}, "${text}": ${en.wordLists.skipped[reason]}`),
  );
}
