// Analyses, one file a page with its pictures inside, behind a memory of the most recently used.
import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import { deserialize, serialize } from "node:v8";
import { LRUCache } from "lru-cache";
import { log } from "@/lib/log";
import { evict, type FileStore } from "@/lib/store/files";
import type { Analysis } from "./analysis";

const MEMORY_BYTES = 40 * 1024 * 1024;
/** Raise it when `Analysis` changes shape. Files of the old shape are then never read, and are evicted. */
const SHAPE = 1;

export type AnalysisCache = {
  keyOf(url: string): string;
  get(key: string): Promise<Analysis | undefined>;
  /** Readers in this process see it at once. The promise is of its being written. */
  set(analysis: Analysis): Promise<void>;
  /** Takes in a change that another process has written. */
  refresh(key: string): void;
  /** Returns the function that stops listening. */
  onChange(key: string, listener: () => void): () => void;
  /** Waits for all writes. */
  flush(): Promise<void>;
};

export type CacheOptions = {
  files: FileStore;
  maxBytes: number;
  /** Analyses made under other rules about what may be fetched are not used. */
  policy: string;
  onWritten?: (key: string) => void;
};

export function createAnalysisCache({ files, maxBytes, policy, onWritten }: CacheOptions): AnalysisCache {
  const changes = new EventEmitter().setMaxListeners(0);
  const memory = new LRUCache<string, Analysis>({ maxSize: MEMORY_BYTES });
  const writes = new Map<string, Promise<void>>();
  let refreshes = 0;
  // The first write also checks the size, as the limit may have been lowered.
  let writtenSinceEviction = Infinity;

  const keyOf = (url: string): string =>
    createHash("sha256").update(`${SHAPE} ${policy} ${url}`).digest("hex").slice(0, 32);
  const remember = (key: string, analysis: Analysis, size: number): void =>
    void memory.set(key, analysis, { size: Math.min(size, MEMORY_BYTES / 10) });

  async function load(key: string): Promise<Analysis | undefined> {
    const refreshesBefore = refreshes;
    await writes.get(key);
    try {
      const bytes = await files.read(key);
      if (!bytes || memory.has(key)) return memory.get(key);
      const analysis: Analysis = deserialize(bytes);
      // What was read while another process was writing may already be out of date.
      if (refreshes === refreshesBefore) remember(key, analysis, bytes.length);
      return analysis;
    } catch (error) {
      log.warn({ error }, "A cached analysis could not be read, and will be made again");
      return undefined;
    }
  }

  async function write(key: string, bytes: Buffer): Promise<void> {
    await files.write(key, bytes);
    onWritten?.(key);
    writtenSinceEviction += bytes.length;
    if (writtenSinceEviction < maxBytes / 10) return;
    writtenSinceEviction = 0;
    await evict(files, maxBytes * 0.9);
  }

  return {
    keyOf,
    get: async (key) => memory.get(key) ?? load(key),
    set(analysis) {
      const key = keyOf(analysis.url);
      const bytes = serialize(analysis);
      remember(key, analysis, bytes.length);
      changes.emit(key);
      // In order, so that an earlier stage never overwrites a later one. With a full disk, memory still serves.
      const written: Promise<void> = (writes.get(key) ?? Promise.resolve())
        .then(() => write(key, bytes))
        .catch((error) => log.warn({ error }, "An analysis could not be saved"))
        .finally(() => writes.get(key) === written && writes.delete(key));
      writes.set(key, written);
      return written;
    },
    refresh(key) {
      refreshes++;
      memory.delete(key);
      changes.emit(key);
    },
    onChange(key, listener) {
      changes.on(key, listener);
      return () => changes.off(key, listener);
    },
    flush: async () => void (await Promise.all(writes.values())),
  };
}
