// The child process that reads a file for import, checks it and cuts it into parts.
import { createReadStream, createWriteStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import workerpool from "workerpool";
import { lowerPriority } from "@/lib/priority";
import { isRefusal, type Refusal } from "@/lib/refusal";
import { checkListSize, objectionTo, previewWordList } from "@/lib/word-lists/read";
import type { ListFormat, ShownTable, Skipped } from "@/lib/word-lists/types";
import { CATALOGUES, type Locale } from "@/messages";
import type { ImportOptions } from "./options";
import { archiveParts, type ImportPart, listParts, settingParts } from "./parts";
import { isArchive, readArchive } from "./read-archive";
import type { GivenWord } from "./word-kind";

const SKIPPED_SHOWN = 50;

/** `skipped` holds the first of the rows that were left out. */
export type FileSummary = {
  format: ListFormat;
  tables: ShownTable[];
  withoutStatus: number;
  skipped: Skipped[];
  skippedCount: number;
  /** Why it cannot be imported as it is. It then has no parts. */
  problem: { code: string; message: string; status: number } | null;
};

const NO_LIST = { tables: [], withoutStatus: 0, skipped: [], skippedCount: 0, problem: null };

async function* partsOfArchive(path: string): AsyncIterable<ImportPart> {
  const { sections, preferences } = readArchive(createReadStream(path));
  yield* archiveParts(sections);
  yield* settingParts(preferences());
}

async function write(parts: Iterable<ImportPart> | AsyncIterable<ImportPart>, to: string): Promise<void> {
  await pipeline(async function* () {
    for await (const part of parts) yield `${JSON.stringify(part)}\n`;
  }, createWriteStream(to));
}

const tasks = {
  /** Writes a part on each line of `to`. A refusal comes back as data. */
  async cut(from: string, to: string, options: ImportOptions, locale: Locale): Promise<FileSummary> {
    const problemOf = ({ code, wording, status }: Refusal): FileSummary["problem"] => ({
      code,
      message: wording(CATALOGUES[locale]),
      status,
    });
    try {
      if (isArchive(await buffer(createReadStream(from, { end: 1000 })))) {
        await write(partsOfArchive(from), to);
        return { ...NO_LIST, format: "legible" };
      }
      checkListSize((await stat(from)).size);
      const list = await previewWordList(await readFile(from), options);
      const { format, tables, entries, skipped } = list;
      const objection = objectionTo(list, options);
      if (objection) return { ...NO_LIST, format, tables, problem: problemOf(objection) };

      const asked = {
        ...(options.replaceNotes && { replacesNotes: true }),
        ...(options.keepStatuses && { keepsStatus: true }),
      } satisfies GivenWord;
      await write(
        listParts(
          entries.map((entry) => Object.assign(entry, asked)),
          options.unstated,
        ),
        to,
      );
      return {
        format,
        tables,
        withoutStatus: entries.filter(({ status }) => status === null).length,
        skipped: skipped.slice(0, SKIPPED_SHOWN),
        skippedCount: skipped.length,
        problem: null,
      };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { ...NO_LIST, format: "plain", problem: problemOf(error) };
    }
  },
};
export type ImportTasks = typeof tasks;

lowerPriority(0, 10);
workerpool.worker(tasks);
