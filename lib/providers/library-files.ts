// Library files have addresses under Legible's own, so that learners can open them and Chromium can render them.
import { SAMPLES_FOLDER } from "@/lib/paths";
import type { Database } from "@/lib/store/database";
import { encodePath, missingFile, serveFrom } from "@/lib/web/folder";
import type { LocalFiles } from "@/lib/web/web";

export const SAMPLES = { id: "samples", location: SAMPLES_FOLDER };

export const isWebAddress = (location: string): boolean => /^https?:\/\//i.test(location);

export function libraryUrl(site: string, sourceId: string, path: string): string {
  return isWebAddress(path) ? path : new URL(`${site}/library/${sourceId}/${encodePath(path)}`).href;
}

export function libraryFiles(db: Database, site: string): LocalFiles {
  const base = new URL(`${site}/library/`).href;
  return async (url) => {
    if (!url.startsWith(base)) return null;
    const [id = "", ...path] = (url.slice(base.length).split(/[?#]/)[0] ?? "").split("/");
    const source = id === SAMPLES.id ? SAMPLES : await db.librarySource.findUnique({ where: { id } });
    return source && !isWebAddress(source.location)
      ? serveFrom(source.location, path.join("/"), url)
      : missingFile(url);
  };
}
