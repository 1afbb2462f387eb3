import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import type { ImportPreview } from "@/lib/features/words";
import { ENCODINGS, EXPORT_FORMATS, WORD_STATUSES } from "@/lib/features/words/client";
import { readWords } from "@/lib/features/words/files";
import { checked } from "@/lib/input";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { isRefusal, Refusal } from "@/lib/refusal";
import { en } from "@/messages/en";
import { print, printJson, readGivenFile } from "./output";

const ADVICE: Record<string, string> = {
  "list-encoding": `Name it with --encoding: ${ENCODINGS.join(", ")}.`,
  "list-not-english": "Name it with --column, or give --force if these words are English.",
};

function withAdvice(error: unknown): never {
  if (!isRefusal(error) || !ADVICE[error.code]) throw error;
  throw new Refusal(error.code, `${error.message.replace(/\p{Cc}/gu, " ")}\n${ADVICE[error.code]}`);
}

function linesOf({ name, rowCount, column, noteColumn, rows }: ImportPreview["tables"][number]): string[] {
  const columns = `words from column ${column}${noteColumn ? `, notes from column ${noteColumn}` : ""}`;
  return [
    `${en.wordLists.table(name, rowCount)}, ${column ? columns : "left out"}`,
    ...rows.map(({ word, note }) => `  ${word}${note && `: ${note}`}`),
  ];
}

export async function check(path: string, { json, ...options }: { json?: boolean }): Promise<void> {
  const bytes = await readGivenFile(path, MAX_UPLOAD_MB);
  const { format, entries, skipped, tables } = await readWords(bytes, options).catch(withAdvice);
  const lemmasOf = (known: boolean): string[] =>
    entries.filter(({ status }) => (status === "known") === known).map(({ lemma }) => lemma);
  // The import page asks about words whose file gives no status. Here they count as unknown.
  const unstated = entries.filter(({ status }) => status === null).length;
  const [known, unknown] = [lemmasOf(true), lemmasOf(false)];
  if (json)
    return printJson({ format, known, unknown, skipped: skipped.map(({ text }) => text), unstated, tables });
  print(
    `Format: ${en.wordLists.formats[format]}`,
    ...tables.flatMap(linesOf),
    `Known (${known.length}): ${known.join(", ")}`,
    `Unknown (${unknown.length}): ${unknown.join(", ")}`,
    unstated > 0 && `The file gives no status for ${unstated} of these. The import page asks what they are.`,
    `Skipped (${skipped.length})`,
  );
  for (const { line, text, reason } of skipped)
    print(`  Line ${line}, "${text}": ${en.wordLists.skipped[reason]}`);
}

export async function exportWords(name: string, options: object): Promise<void> {
  const { format, status } = checked(
    z.object({ format: z.enum(EXPORT_FORMATS), status: z.enum(WORD_STATUSES).optional() }),
    options,
  );
  // Loaded only here, as checking a file needs no database.
  const { withInstallation } = await import("./session");
  await withInstallation(async ({ accounts, words }) => {
    const logins = [name, `password:${name.toLowerCase()}`];
    const account = (await accounts.list()).find(({ login }) => logins.includes(login));
    if (!account) throw new Refusal("no-account", `There is no account ${name}. See: legible users list`);
    const file = await words.transfer.exportAccount(account.login, format, status);
    await pipeline(Readable.from(file), process.stdout, { end: false });
  });
}
