// Analyses, one file a page with its pictures inside, behind a memory of the most recently used.
import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { log } from "@/lib/log";
import { evict, type FileStore } from "@/lib/store/files";
import type { Analysis } from "./analysis";
import { decodeAnalysis, encodeAnalysis, SHAPE } from "./analysis-file";

const MEMORY_BYTES = 40 * 1024 * 1024;
/** A key, or a half-written file that a killed process left. */
const FILE_NAME = /^[0-9a-f]{32}(\.[0-9a-f-]{36})?$/;

export type AnalysisCache = {
  keyOf(url: string): string;
  get(key: string): Promise<Analysis | undefined>;
  /** This process sees it at once. The promise is of its being written. */
  set(analysis: Analysis): Promise<void>;
  /** Takes in a change that another process has written. Without a key, any page may have changed. */
  refresh(key?: string): void;
  /** Returns the function that stops listening. */
  onChange(key: string, listener: () => void): () => void;
  /** Waits until the page is written, or without a key until all writing has ended. */
  flush(key?: string): Promise<void>;
};

export type CacheOptions = {
  files: FileStore;
  maxBytes: number;
  /** Analyses made under other rules about what may be fetched are not used. */
  policy: string;
  onWritten?: (key: string) => Promise<void>;
};

export function createAnalysisCache({ files, maxBytes, policy, onWritten }: CacheOptions): AnalysisCache {
  const changes = new EventEmitter().setMaxListeners(0);
  const memory = new LRUCache<string, Analysis>({ maxSize: MEMORY_BYTES });
  const reads = new Map<string, Promise<Analysis | undefined>>();
  const writes = new Map<string, Promise<void>>();
  let eviction: Promise<void> | undefined;
  // The first write also checks the size, as the limit may have been lowered.
  let writtenSinceEviction = Infinity;

  const keyOf = (url: string): string =>
    createHash("sha256").update(`${SHAPE} ${policy} ${url}`).digest("hex").slice(0, 32);
  const remember = (key: string, analysis: Analysis, size: number): void =>
    void memory.set(key, analysis, { size: Math.min(size, MEMORY_BYTES / 10) });

  function load(key: string): Promise<Analysis | undefined> {
    const extraction: Promise<Analysis | undefined> = Promise.resolve(writes.get(key))
      .then(() => files.read(key))
      .then((bytes) => {
        if (!bytes || memory.has(key)) return memory.get(key);
        const analysis = decodeAnalysis(bytes);
        // A page that changed while it was being read is already out of date.
        if (reads.get(key) === extraction) remember(key, analysis, bytes.length);
        return analysis;
      })
      .catch((error) => {
        log.warn({ error }, "A cached analysis could not be read, and will be made again");
        return undefined;
      })
      .finally(() => reads.get(key) === extraction && reads.delete(key));
    reads.set(key, extraction);
    return extraction;
  }

  function keepToSize(): void {
    if (eviction || writtenSinceEviction < maxBytes / 10) return;
    writtenSinceEviction = 0;
    eviction = evict(files, maxBytes * 0.9, FILE_NAME)
      .catch((error) => log.warn({ error }, "Old analyses could not be removed"))
      .finally(() => {
        eviction = undefined;
        keepToSize();
      });
  }

  async function write(key: string, bytes: Buffer): Promise<void> {
    await files.write(key, bytes);
    writtenSinceEviction += bytes.length;
    keepToSize();
    await onWritten?.(key);
  }

  function refresh(key: string): void {
    memory.delete(key);
    reads.delete(key);
    changes.emit(key);
  }

  return {
    keyOf,
    get: async (key) => memory.get(key) ?? reads.get(key) ?? load(key),
    set(analysis) {
      const key = keyOf(analysis.url);
      const bytes = encodeAnalysis(analysis);
      remember(key, analysis, bytes.length);
      reads.delete(key);
      changes.emit(key);
      // In order, so that an earlier stage never overwrites a later one. With a full disk, memory still serves.
      const written: Promise<void> = (writes.get(key) ?? Promise.resolve())
        .then(() => (writes.get(key) === written ? write(key, bytes) : undefined))
        .catch((error) => log.warn({ error }, "An analysis could not be saved"))
        .finally(() => writes.get(key) === written && writes.delete(key));
      writes.set(key, written);
      return written;
    },
    refresh(key) {
      const keys = key ? [key] : [...memory.keys(), ...reads.keys(), ...(changes.eventNames() as string[])];
      new Set(keys).forEach(refresh);
    },
    onChange(key, listener) {
      changes.on(key, listener);
      return () => changes.off(key, listener);
    },
    async flush(key) {
      if (key) return writes.get(key);
      await Promise.all(writes.values());
      while (eviction) await eviction;
    },
  };
}
