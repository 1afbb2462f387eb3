import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";

export type ModelProblem = "models-missing" | "download-failed" | "download-damaged";

export type RemoteFile = { url: string; path: string; size: number; sha256: string };

export type DownloadOptions = {
  folder: string;
  fetch: typeof globalThis.fetch;
  /** In bytes, over the files that are missing. Called at each hundredth of them. */
  onProgress?: (progress: { done: number; total: number }) => void;
};

export class ModelError extends Error {
  constructor(
    readonly code: ModelProblem,
    detail: string,
  ) {
    super(detail);
  }
}

const STALL_MS = 60_000;

/** By a file's path, size and time of change. */
const hashes = new Map<string, Promise<string>>();

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}

async function isRight(path: string, file: RemoteFile): Promise<boolean> {
  const found = await stat(path).catch(() => null);
  if (found?.size !== file.size) return false;
  const key = `${path} ${found.size} ${found.ctimeMs}`;
  if (!hashes.has(key))
    hashes.set(
      key,
      hashOf(path).catch(() => ""),
    );
  return (await hashes.get(key)) === file.sha256;
}

async function missingFiles(files: RemoteFile[], folder: string): Promise<RemoteFile[]> {
  const right = await Promise.all(files.map((file) => isRight(join(folder, file.path), file)));
  return files.filter((_, index) => !right[index]);
}

export async function allInPlace(files: RemoteFile[], folder: string): Promise<boolean> {
  return (await missingFiles(files, folder)).length === 0;
}

/** A killed process leaves its part behind. A part that is still growing belongs to a live one. */
async function removeAbandonedParts(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    if (!name.startsWith(`${basename(path)}.part-`)) continue;
    const part = join(dirname(path), name);
    const found = await stat(part).catch(() => null);
    if (found && Date.now() - found.mtimeMs > 2 * STALL_MS) await rm(part, { force: true });
  }
}

async function download(
  file: RemoteFile,
  options: DownloadOptions,
  onBytes: (count: number) => void,
): Promise<void> {
  const path = join(options.folder, file.path);
  const part = `${path}.part-${randomUUID()}`;
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error("the download stalled")), STALL_MS);
  async function* counted(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > file.size)
        throw new ModelError("download-damaged", `${file.path} is longer than it should be`);
      timer.refresh();
      onBytes(chunk.length);
      yield chunk;
    }
  }
  try {
    await mkdir(dirname(path), { recursive: true });
    await removeAbandonedParts(path);
    const response = await options.fetch(file.url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status}`);
    await pipeline(counted(response.body), createWriteStream(part, { flush: true }));
    if (!(await isRight(part, file)))
      throw new ModelError("download-damaged", `${file.path} has the wrong hash`);
    await rename(part, path);
  } catch (error) {
    if (error instanceof ModelError) throw error;
    const { message, cause } = error as Error;
    throw new ModelError(
      "download-failed",
      `${file.path}: ${cause instanceof Error ? cause.message : message}`,
    );
  } finally {
    clearTimeout(timer);
    await rm(part, { force: true }).catch(() => {});
  }
}

/** A file gets its name only when it is whole and verified, so any number of processes may do this at once. */
export async function downloadAll(files: RemoteFile[], options: DownloadOptions): Promise<void> {
  const missing = await missingFiles(files, options.folder);
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const advance = (bytes: number): void => {
    const before = Math.floor((100 * done) / total);
    done += bytes;
    if (Math.floor((100 * done) / total) > before) options.onProgress?.({ done, total });
  };
  for (const file of missing) {
    // Another process may have fetched it meanwhile.
    if (await isRight(join(options.folder, file.path), file)) advance(file.size);
    else await download(file, options, advance);
  }
}
