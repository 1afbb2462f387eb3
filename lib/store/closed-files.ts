// libSQL 0.5 keeps a file open after `close()`, until every statement that was prepared on it has been collected as
// garbage. Windows can neither delete nor rename an open file, so all such changes to an SQLite file are made here.
import { rename, rm } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { log } from "@/lib/log";

/** Really closes the files of all databases that have been closed. */
export async function releaseFiles(): Promise<void> {
  // The caller's own frames may still hold a statement in this turn.
  await nextTurn();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  // Node runs a native object's finaliser after the collection.
  await nextTurn();
}

export async function renameClosed(from: string, to: string): Promise<void> {
  await releaseFiles();
  await rename(from, to);
}

/** For temporary files and folders. One that cannot be removed is logged, and does not spoil the work that it served. */
export async function removeClosed(...paths: string[]): Promise<void> {
  await releaseFiles();
  for (const path of paths) {
    // A virus scanner may hold a new file for a moment.
    await rm(path, { recursive: true, force: true, maxRetries: 3 }).catch((error) =>
      log.warn({ error, path }, "A temporary file could not be removed"),
    );
  }
}
