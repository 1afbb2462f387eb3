// Reads files from a folder that was chosen for the library, and nothing outside it.
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { documentTypeOf, fileTypeOf } from "./file-types";
import { type Fetched, MAX_PAGE_BYTES } from "./types";

/** The paths of the folder's pages, with `/` between their parts. Hidden files and links are left out. */
export async function documentsIn(folder: string, under = ""): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(join(folder, under), { withFileTypes: true })) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (entry.isDirectory()) paths.push(...(await documentsIn(folder, `${under}${entry.name}/`)));
    else if (entry.isFile() && documentTypeOf(entry.name)) paths.push(under + entry.name);
  }
  return paths.sort();
}

export const encodePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

export const missingFile = (url: string): Fetched => ({
  url,
  status: 404,
  headers: {},
  body: Buffer.alloc(0),
});

/** The file at `encodedPath`, as the answer to a request for `url`. */
export async function serveFrom(folder: string, encodedPath: string, url: string): Promise<Fetched> {
  try {
    const file = await realpath(join(folder, decodeURIComponent(encodedPath)));
    const type = fileTypeOf(file);
    const inside = relative(await realpath(folder), file);
    const hiddenOrOutside = inside === file || inside.split(sep).some((part) => part.startsWith("."));
    if (!type || hiddenOrOutside || (await stat(file)).size > MAX_PAGE_BYTES) return missingFile(url);
    return { url, status: 200, headers: { "content-type": type }, body: await readFile(file), local: true };
  } catch {
    return missingFile(url);
  }
}
