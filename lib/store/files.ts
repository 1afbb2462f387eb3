import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

export type PictureFormat = "jpg" | "png" | "webp";

/** Pictures made by Legible, named by their content. They are a cache: any of them may be gone. */
export type FileStore = {
  put(bytes: Uint8Array, format: PictureFormat): Promise<string>;
  get(name: string): Promise<Buffer | null>;
};

const FILE_NAME = /^[0-9a-f]{32}\.(jpg|png|webp)$/;

export function folderStore(folder: string): FileStore {
  const pathOf = (name: string): string => join(folder, name.slice(0, 2), name);
  return {
    async put(bytes, format) {
      const name = `${createHash("sha256").update(bytes).digest("hex").slice(0, 32)}.${format}`;
      const path = pathOf(name);
      const partial = `${path}.${randomUUID()}`;
      await mkdir(dirname(path), { recursive: true });
      await writeFile(partial, bytes);
      await rename(partial, path);
      return name;
    },
    get: async (name) => (FILE_NAME.test(name) ? readFile(pathOf(name)).catch(() => null) : null),
  };
}
