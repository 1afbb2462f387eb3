import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

export type StoredFile = { name: string; size: number; writtenAt: number };

/** Where the cache keeps its files. Any of them may be gone at any time. */
export type FileStore = {
  read(name: string): Promise<Buffer | null>;
  write(name: string, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
  list(): Promise<StoredFile[]>;
};

export function folderStore(folder: string): FileStore {
  const remove = (name: string): Promise<void> => rm(join(folder, name), { force: true });
  return {
    read: (name) => readFile(join(folder, name)).catch(() => null),
    async write(name, bytes) {
      // Renamed into place, so that a reader never sees half a file.
      const partial = `${name}.${randomUUID()}`;
      await mkdir(folder, { recursive: true });
      try {
        await writeFile(join(folder, partial), bytes);
        await rename(join(folder, partial), join(folder, name));
      } catch (error) {
        await remove(partial);
        throw error;
      }
    },
    remove,
    async list() {
      const files: StoredFile[] = [];
      for (const name of await readdir(folder).catch(() => [])) {
        const found = await stat(join(folder, name)).catch(() => null);
        if (found) files.push({ name, size: found.size, writtenAt: found.mtimeMs });
      }
      return files;
    },
  };
}

/** Removes the oldest files until the rest fit. Those with other names are not the cache's, and stay. */
export async function evict(store: FileStore, maxBytes: number, names: RegExp): Promise<void> {
  let kept = 0;
  const own = (await store.list()).filter(({ name }) => names.test(name));
  for (const file of own.sort((a, b) => b.writtenAt - a.writtenAt)) {
    kept += file.size;
    if (kept > maxBytes) await store.remove(file.name);
  }
}
