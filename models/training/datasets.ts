// Access to the public data sets, which live outside the project. Used by training, evaluation and benchmarks.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";

export function sharedPath(path: string): string {
  const found = resolve(process.env.LEGIBLE_SHARED_DIR || shippedPath("../shared"), path);
  if (!existsSync(found)) {
    throw new Error(`${found} is missing. Set LEGIBLE_SHARED_DIR to the folder that holds the data sets.`);
  }
  return found;
}

/** The text of a file under `data/`, gzipped or not. */
export function readDataset(path: string): string {
  const bytes = readFileSync(sharedPath(`data/${path}`));
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

/** The folder that holds an archive under `data/`, which is unpacked on first use. */
export function unpackDataset(archive: string): string {
  const folder = join(tmpdir(), `legible-data-${archive.replace(/\W/g, "-")}`);
  if (!existsSync(folder)) {
    const partial = mkdtempSync(`${folder}-`);
    execFileSync("tar", ["-xf", sharedPath(`data/${archive}`), "-C", partial]);
    renameSync(partial, folder);
  }
  return folder;
}
