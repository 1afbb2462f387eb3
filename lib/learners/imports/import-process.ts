// The child process that reads a file for import, checks it and cuts it into parts.
import { createReadStream, createWriteStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import workerpool from "workerpool";
import { lowerPriority } from "@/lib/priority";
import { isRefusal } from "@/lib/refusal";
import { checkListSize, readWordList } from "@/lib/word-lists/read";
import type { ListFormat, Skipped, WordStatus } from "@/lib/word-lists/types";
import { CATALOGUES, type Locale } from "@/messages";
import { archiveParts, type ImportPart, listParts, settingParts } from "./parts";
import { isArchive, readArchive } from "./read-archive";

const SKIPPED_SHOWN = 50;

/** `skipped` holds the first of the rows that were left out. */
export type FileSummary = {
  format: ListFormat;
  withoutStatus: number;
  skipped: Skipped[];
  skippedCount: number;
};

async function* partsOfArchive(path: string): AsyncIterable<ImportPart> {
  const { sections, preferences } = readArchive(createReadStream(path));
  yield* archiveParts(sections);
  yield* settingParts(preferences());
}

async function open(
  path: string,
  unstated: WordStatus,
): Promise<[FileSummary, Iterable<ImportPart> | AsyncIterable<ImportPart>]> {
  if (isArchive(await buffer(createReadStream(path, { end: 1000 }))))
    return [{ format: "legible", withoutStatus: 0, skipped: [], skippedCount: 0 }, partsOfArchive(path)];
  checkListSize((await stat(path)).size);
  const { format, entries, skipped } = await readWordList(await readFile(path));
  const withoutStatus = entries.filter(({ status }) => status === null).length;
  const summary = {
    format,
    withoutStatus,
    skipped: skipped.slice(0, SKIPPED_SHOWN),
    skippedCount: skipped.length,
  };
  return [summary, listParts(entries, unstated)];
}

const tasks = {
  /** Writes a part on each line of `to`. A refusal comes back as data. */
  async cut(
    from: string,
    to: string,
    unstated: WordStatus,
    locale: Locale,
  ): Promise<FileSummary | { code: string; message: string; status: number }> {
    try {
      const [summary, parts] = await open(from, unstated);
      await pipeline(async function* () {
        for await (const part of parts) yield `${JSON.stringify(part)}\n`;
      }, createWriteStream(to));
      return summary;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { code: error.code, message: error.wording(CATALOGUES[locale]), status: error.status };
    }
  },
};
export type ImportTasks = typeof tasks;

lowerPriority(0, 10);
workerpool.worker(tasks);
