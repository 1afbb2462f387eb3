import { randomUUID } from "node:crypto";
import { open, writeFile } from "node:fs/promises";
import { removeClosed, renameClosed } from "./closed-files";

/** `fill` writes to another name. The file appears at `path` only when it is whole and on disk, for its owner alone. */
export async function writeWhole(path: string, fill: (partial: string) => Promise<unknown>): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    await writeFile(partial, "", { mode: 0o600 });
    await fill(partial);
    const written = await open(partial, "r+");
    await written.sync().finally(() => written.close());
    await renameClosed(partial, path);
  } finally {
    await removeClosed(partial, `${partial}-journal`);
  }
}
