// Library files have addresses under Legible's own, so that readers can open them and Chromium can render them.
import { shippedPath } from "@/lib/paths";
import type { Database } from "@/lib/store/database";
import type { LocalFiles } from "@/lib/web/web";
import { encodePath, notFound, serveFrom } from "./folder";

export const SAMPLES = { id: "samples", location: shippedPath("samples") };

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
      : notFound(url);
  };
}
