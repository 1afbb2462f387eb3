// The files of a site that came as a zip. They stay in memory, so no name in it ever becomes a path on a disk.
import { posix } from "node:path";
import { MAX_SITE_FILES, MAX_SITE_MB } from "@/lib/limits";
import { type ZipEntry, zipEntries } from "@/lib/unzip";
import { documentTypeOf, isSiteFile } from "@/lib/web/file-types";
import { pagesAmong } from "@/lib/web/folder";
import { LIMITS } from "./limits";

export type SiteProblem =
  "zip-broken" | "zip-encrypted" | "zip-too-large" | "zip-too-many" | "no-page" | "no-such-page";

/** `files` has the chosen `page` and all that a page may ask for, by paths with `/` between their parts. */
export type ZippedSite = { pages: string[]; page: string; files: Map<string, Uint8Array> };

const DIRECTORY_END = "PK\x05\x06";
/** The record, and the longest comment that it may have. */
const DIRECTORY_END_BYTES = 22 + 0xffff;
const LONGEST_PATH = 1000;

/** A name that climbs out of the zip begins with "..", so it is left out as a hidden file is. */
const pathOf = ({ name }: ZipEntry): string =>
  posix.normalize(name.replace(/^(?:[a-z]:)?\/+/i, "")).normalize();

export function openSiteZip(zip: Uint8Array, wanted?: string): ZippedSite | SiteProblem {
  // The files of a zip that was cut short can be read, but a style sheet may be among those that are lost.
  if (!Buffer.from(zip.subarray(-DIRECTORY_END_BYTES)).includes(DIRECTORY_END)) return "zip-broken";
  const entries = new Map<string, ZipEntry>();
  let seen = 0;
  for (const entry of zipEntries(zip)) {
    if (++seen > LIMITS.zipFiles || entries.size > MAX_SITE_FILES) return "zip-too-many";
    const path = entry.name.length <= LONGEST_PATH ? pathOf(entry) : "";
    if (!isSiteFile(path)) continue;
    if (entry.isEncrypted) return "zip-encrypted";
    entries.set(path, entry);
  }
  if (entries.size > MAX_SITE_FILES) return "zip-too-many";

  const pages = pagesAmong([...entries.keys()]);
  const page =
    pageNamed(wanted, [...entries.keys()].filter(documentTypeOf)) ?? (wanted ? undefined : pages[0]);
  if (!page) return pages.length > 0 ? "no-such-page" : "no-page";
  const needed = [...entries].filter(
    ([path]) => path === page || /^(?:text\/html)?$/.test(documentTypeOf(path) ?? ""),
  );
  // No file unpacks to more than it says, so a bomb is refused before any of it is unpacked.
  if (needed.reduce((sum, [, { size }]) => sum + size, 0) > MAX_SITE_MB * 2 ** 20) return "zip-too-large";
  try {
    return { pages, page, files: new Map(needed.map(([path, entry]) => [path, entry.read()])) };
  } catch {
    return "zip-broken";
  }
}

/** By its whole path, or by the end of it: whoever names a page may not think of the folder at the top. */
export function pageNamed(wanted: string | undefined, pages: string[]): string | undefined {
  if (!wanted) return undefined;
  const path = posix.normalize(wanted.replaceAll("\\", "/")).normalize();
  const ending = pages.filter((page) => `/${page.normalize()}`.endsWith(posix.join("/", path)));
  return ending.sort((a, b) => a.length - b.length)[0];
}
