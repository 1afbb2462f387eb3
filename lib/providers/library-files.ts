// Library files have addresses under Legible's own, so that learners can open them and Chromium can render them.
import { readdir } from "node:fs/promises";
import { libraryPathOf } from "@/lib/library-path";
import { SAMPLES_FOLDER } from "@/lib/paths";
import type { Database } from "@/lib/store/database";
import { encodePath, fileIn, missingFile, serveFrom } from "@/lib/web/folder";
import type { LocalFiles } from "@/lib/web/web";
import { holdsLinks, withLinksUnder } from "./library-links";

export const SAMPLES = { id: "samples", location: SAMPLES_FOLDER };

export const isWebAddress = (location: string): boolean => /^https?:\/\//i.test(location);

export function libraryUrl(site: string, sourceId: string, path: string): string {
  return isWebAddress(path) ? path : new URL(`${site}/library/${sourceId}/${encodePath(path)}`).href;
}

/** `path` begins with "/library/". */
async function placeOf(
  db: Database,
  path: string,
): Promise<{ id: string; folder: string; inside: string } | null> {
  const [, , id = "", ...rest] = (path.split(/[?#]/)[0] ?? "").split("/");
  const source = id === SAMPLES.id ? SAMPLES : await db.librarySource.findUnique({ where: { id } });
  return source && !isWebAddress(source.location)
    ? { id, folder: source.location, inside: rest.join("/") }
    : null;
}

/**
 * A library file's address today, from one that it had under another port, host name or path. Any other address is
 * returned as it is, as is another site's that only looks like a file of ours.
 */
export async function presentAddress(db: Database, site: string, url: string): Promise<string> {
  const path = libraryPathOf(url);
  const present = path && new URL(site + path).href;
  if (!present || present === url) return url;
  const place = await placeOf(db, path);
  return place && (await fileIn(place.folder, place.inside)) ? present : url;
}

export function libraryFiles(db: Database, site: string): LocalFiles {
  const base = new URL(`${site}/library/`).href;
  return async (asked) => {
    const url = await presentAddress(db, site, asked);
    if (!url.startsWith(base)) return null;
    const place = await placeOf(db, `/library/${url.slice(base.length)}`);
    if (!place) return missingFile(url);
    const file = await serveFrom(place.folder, place.inside, url);
    const type = file.headers["content-type"] ?? "";
    if (!holdsLinks(type)) return file;
    const names = await readdir(place.folder).catch(() => []);
    return { ...file, body: withLinksUnder(new URL(base).pathname + place.id, names, file.body, type) };
  };
}
