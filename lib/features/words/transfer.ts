// Imports and exports.
import { createReadStream } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { refuseAsTooHard } from "@/lib/analysis/analyser";
import type { Parts } from "@/lib/features/parts";
import { checked } from "@/lib/input";
import { archiveOf } from "@/lib/learners/archive";
import { createImports, type Imports } from "@/lib/learners/imports";
import type { FileSummary } from "@/lib/learners/imports/import-process";
import { type ImportOptions, importOptions } from "@/lib/learners/imports/options";
import type { ImportPart } from "@/lib/learners/imports/parts";
import { type Plan, planImport } from "@/lib/learners/imports/preview";
import { dropUploads } from "@/lib/learners/imports/records";
import { createUploads, type Uploads } from "@/lib/learners/imports/uploads";
import type { Learner } from "@/lib/learners/learners";
import { presentAddress } from "@/lib/providers/library-files";
import { Refusal } from "@/lib/refusal";
import type { WordStatus } from "@/lib/word-lists/types";
import { writeAnki, writeCsv, writeLute } from "@/lib/word-lists/write";
import type { Locale } from "@/messages";
import type { ExportFormat } from "./export-formats";
import type { GlossedWord } from "./glossed-words";

/** A file, or the upload that holds it. `options` are checked here; see `ImportOptions`. */
export type GivenFile = { name: string; options: object } & ({ body: Uint8Array } | { upload: string });

export type ImportPreview = FileSummary & Plan & { options: ImportOptions };

export type Transfer = Pick<Imports, "past" | "undo"> &
  Pick<Uploads, "addPiece"> & {
    /** A file that cannot be imported has a `problem`, and shows how it was read if it could be. */
    preview(learner: Learner, file: GivenFile): Promise<ImportPreview>;
    /** Returns how many words changed. A problem is thrown. */
    apply(learner: Learner, file: GivenFile): Promise<number>;
    /** JSON holds all of the learner's data. The others hold their words, or those of one status. */
    export(learner: Learner, format: ExportFormat, status?: WordStatus): Promise<ReadableStream>;
    /** The same for the operator, by an account's login. */
    exportAccount(login: string, format: ExportFormat, status?: WordStatus): Promise<ReadableStream>;
  };

const WRITERS = { csv: writeCsv, anki: writeAnki, lute: writeLute };

/** The learner's words, a slice at a time. There is at least one slice. */
type WordsOf = (learner: Learner, status?: WordStatus) => AsyncIterable<GlossedWord[]>;

/** Node's `readline` would read on ahead of a slow consumer, until all of the file was in memory. */
async function* partsIn(path: string): AsyncIterable<ImportPart> {
  let line = "";
  for await (const chunk of createReadStream(path, "utf8")) {
    const [rest, ...next] = (chunk as string).split("\n");
    line += rest;
    for (const start of next) {
      yield JSON.parse(line);
      line = start;
    }
  }
}

export function createTransfer({ db, site, learners, importPool }: Parts, wordsOf: WordsOf): Transfer {
  const imports = createImports(db, learners);
  const uploads = createUploads(db, learners);

  /** The file goes to the child process and its parts come back on disk, so this process never holds either whole. */
  async function withParts<Result>(
    learner: Learner,
    file: GivenFile,
    work: (
      parts: AsyncIterable<ImportPart>,
      summary: FileSummary & { options: ImportOptions },
    ) => Promise<Result>,
  ): Promise<Result> {
    const options = checked(importOptions, file.options);
    const folder = await mkdtemp(join(tmpdir(), "legible-import-"));
    try {
      const [from, to] = [join(folder, "file"), join(folder, "parts")];
      await writeFile(from, "body" in file ? file.body : uploads.piecesOf(learner, file.upload));
      const locale = (learner.locale ?? "en") as Locale;
      const read = await importPool
        .for(learner.id)
        .run("cut", [from, to, options, locale])
        .catch(refuseAsTooHard);
      return await work(read.problem ? Readable.from([]) : partsIn(to), { ...read, options });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async function* listOf(
    learner: Learner,
    write: typeof writeCsv,
    status?: WordStatus,
  ): AsyncIterable<string> {
    let slices = 0;
    const addresses = new Map<string, string>();
    for await (const words of wordsOf(learner, status)) {
      for (const { url } of words)
        if (!addresses.has(url)) addresses.set(url, await presentAddress(db, site, url));
      yield write(
        words.map((word) => ({ ...word, url: addresses.get(word.url) })),
        slices++ === 0,
      );
    }
  }

  async function exportOf(
    learner: Learner,
    format: ExportFormat,
    status?: WordStatus,
  ): Promise<ReadableStream> {
    const text = format === "json" ? archiveOf(db, learner) : listOf(learner, WRITERS[format], status);
    return Readable.toWeb(Readable.from(text, { objectMode: false }), {
      strategy: { highWaterMark: 1 },
    }) as ReadableStream;
  }

  return {
    past: imports.past,
    undo: imports.undo,
    addPiece: uploads.addPiece,
    preview: (learner, file) =>
      withParts(learner, file, async (parts, summary) => ({
        ...summary,
        ...(await planImport(db, learner, parts)),
      })),
    async apply(learner, file) {
      const changed = await withParts(learner, file, (parts, { problem }) => {
        if (problem) throw new Refusal(problem.code, problem.message, problem.status);
        return imports.apply(learner, file.name, parts);
      });
      await dropUploads(db, learner.id);
      return changed;
    },
    export: exportOf,
    async exportAccount(login, format, status) {
      const { learnerId } = await db.account.findUniqueOrThrow({ where: { login } });
      return exportOf(await learners.load(learnerId), format, status);
    },
  };
}
