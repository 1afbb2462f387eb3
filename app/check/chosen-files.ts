// What an author picked or dropped, as the one file that is sent.
import { documentTypeOf, isHiddenName, isSiteFile } from "@/lib/features/check/client";
import { MAX_SITE_FILES, MAX_UPLOAD_MB } from "@/lib/limits";

type Placed = { path: string; file: File };

/** `list` is asked for each check, as the files may have changed. */
export type Chosen = { name: string; isFolder: boolean; list(): Promise<Placed[]> };

export type ChosenProblem = "changed" | "file-too-large" | "folder-too-large";

const MAX_BYTES = MAX_UPLOAD_MB * 2 ** 20;

/** A browser lets a picked file be read only as long as it stays as it was. */
export function fromPicker(files: File[]): Chosen | null {
  const [first] = files;
  if (!first) return null;
  const [folder] = first.webkitRelativePath.split("/");
  const placed = files.map((file) => ({
    path: file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name,
    file,
  }));
  return {
    name: folder || files.map(({ name }) => name).join(", "),
    isFolder: Boolean(folder),
    list: async () => placed,
  };
}

async function filesUnder(entry: FileSystemEntry, path: string, found: Placed[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return void found.push({ path, file });
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // Each read gives a hundred at most.
  const more = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await more(); batch.length > 0; batch = await more()) {
    for (const inner of batch) {
      const isWanted = inner.isFile ? isSiteFile(inner.name) : !isHiddenName(inner.name);
      if (isWanted && found.length <= MAX_SITE_FILES)
        await filesUnder(inner, path ? `${path}/${inner.name}` : inner.name, found);
    }
  }
}

/** What was dropped can be read again after a change, so it need not be dropped twice. */
export function fromDrop({ items, files }: DataTransfer): Chosen | null {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return fromPicker([...files]);
  return {
    name: entries.map(({ name }) => name).join(", "),
    isFolder: entries.some(({ isDirectory }) => isDirectory),
    async list() {
      const found: Placed[] = [];
      for (const entry of entries)
        await filesUnder(entry, entry.isDirectory && entries.length === 1 ? "" : entry.name, found);
      return found;
    },
  };
}

const bytesIn = (files: Placed[]): number => files.reduce((sum, { file }) => sum + file.size, 0);

async function zipped(all: Placed[]): Promise<File | ChosenProblem> {
  const site = all.filter(({ path }) => isSiteFile(path));
  // Handouts and books beside the pages are the first to stay behind.
  const isForWeb = ({ path }: Placed): boolean => (documentTypeOf(path) ?? "text/html") === "text/html";
  const files = bytesIn(site) > MAX_BYTES * 0.9 && site.some(isForWeb) ? site.filter(isForWeb) : site;
  if (files.length > MAX_SITE_FILES || bytesIn(files) > MAX_BYTES) return "folder-too-large";
  const contents: Record<string, Uint8Array> = {};
  for (const { path, file } of files) contents[path] = new Uint8Array(await file.arrayBuffer());
  const { zipSync } = await import("fflate");
  const zip = new File([zipSync(contents, { level: 0 }) as BlobPart], "site.zip");
  return zip.size > MAX_BYTES ? "folder-too-large" : zip;
}

/** A copy in memory, which can be sent again whatever becomes of the files. */
export async function readChosen({ isFolder, list }: Chosen): Promise<File | ChosenProblem> {
  try {
    const files = await list();
    const [only] = files;
    if (isFolder || !only || files.length > 1) return await zipped(files);
    return only.file.size > MAX_BYTES
      ? "file-too-large"
      : new File([await only.file.arrayBuffer()], only.path);
  } catch (error) {
    if (error instanceof DOMException) return "changed";
    throw error;
  }
}
