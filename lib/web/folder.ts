// Reads files from a folder that was chosen for the library, and nothing outside it.
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { documentTypeOf, fileTypeOf, isHiddenName } from "./file-types";
import { type Fetched, MAX_PAGE_BYTES } from "./types";

/** An `asset` is a picture, a style or the like: it is served with the pages, but is none itself. */
export type PassedOver = { path: string; reason: "hidden" | "link" | "asset" | "other-type" | "unreadable" };

/** The paths of the folder's pages, and of all else in it. They have `/` between their parts, and after a folder. */
export async function listFolder(folder: string): Promise<{ pages: string[]; passedOver: PassedOver[] }> {
  const [pages, passedOver] = [[] as string[], [] as PassedOver[]];
  async function walk(under: string): Promise<void> {
    for (const entry of await readdir(join(folder, under), { withFileTypes: true })) {
      const path = under + entry.name + (entry.isDirectory() ? "/" : "");
      const pass = (reason: PassedOver["reason"]): unknown => passedOver.push({ path, reason });
      if (isHiddenName(entry.name)) pass("hidden");
      else if (entry.isSymbolicLink()) pass("link");
      else if (entry.isDirectory()) await walk(path).catch(() => pass("unreadable"));
      else if (entry.isFile() && documentTypeOf(entry.name)) pages.push(path);
      else pass(entry.isFile() && fileTypeOf(entry.name) ? "asset" : "other-type");
    }
  }
  await walk("");
  return { pages: pages.sort(), passedOver };
}

export const documentsIn = async (folder: string): Promise<string[]> => (await listFolder(folder)).pages;

/** The pages to choose from, the likeliest first. Beside web pages, texts are only a site's notes and sources. */
export function pagesAmong(paths: string[]): string[] {
  const documents = paths.filter(documentTypeOf);
  const hasWebPages = documents.some((path) => documentTypeOf(path) === "text/html");
  const place = (path: string): number =>
    (documentTypeOf(path) === "text/html" ? 0 : 10_000) +
    3 * path.split("/").length +
    (/(?:^|\/)index\.\w+$/i.test(path) ? 0 : /(?:^|\/)404\./.test(path) ? 1000 : 1);
  const { compare } = new Intl.Collator("en", { numeric: true });
  return documents
    .filter((path) => !hasWebPages || !/^text\/(?:plain|markdown)/.test(documentTypeOf(path) ?? ""))
    .sort((a, b) => place(a) - place(b) || compare(a, b));
}

export const encodePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

export const missingFile = (url: string): Fetched => ({
  url,
  status: 404,
  headers: {},
  body: Buffer.alloc(0),
});

/** The file at `encodedPath`, if there is one that may be served. */
export async function fileIn(
  folder: string,
  encodedPath: string,
): Promise<{ path: string; type: string; size: number } | null> {
  try {
    const path = await realpath(join(folder, decodeURIComponent(encodedPath)));
    const type = fileTypeOf(path);
    const inside = relative(await realpath(folder), path);
    const hiddenOrOutside = inside === path || inside.split(sep).some((part) => part.startsWith("."));
    const found = await stat(path);
    return type && !hiddenOrOutside && found.isFile() ? { path, type, size: found.size } : null;
  } catch {
    return null;
  }
}

/** That file, as the answer to a request for `url`. */
export async function serveFrom(folder: string, encodedPath: string, url: string): Promise<Fetched> {
  const file = await fileIn(folder, encodedPath);
  const body = file && file.size <= MAX_PAGE_BYTES && (await readFile(file.path).catch(() => null));
  return body
    ? { url, status: 200, headers: { "content-type": file.type }, body, local: true }
    : missingFile(url);
}
