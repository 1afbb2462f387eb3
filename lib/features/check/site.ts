// Turns a folder or a zip into one of its pages, with the files around it.
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Analyser, refuseAsTooHard, type Upload } from "@/lib/analysis/analyser";
import { MAX_SITE_FILES, MAX_SITE_MB, MAX_UPLOAD_MB } from "@/lib/limits";
import { pageNamed, type SiteProblem } from "@/lib/page/site-zip";
import { Refusal } from "@/lib/refusal";
import { documentTypeOf } from "@/lib/web/file-types";
import { documentsIn, encodePath, pagesAmong } from "@/lib/web/folder";

/** `pages` are all that could have been chosen. */
export type SitePage = { upload: Upload; page: string; pages: string[] };

const refusalFor = (problem: SiteProblem): Refusal =>
  new Refusal(
    problem,
    (t) => t.check.siteProblems[problem](MAX_SITE_MB, MAX_SITE_FILES),
    problem === "zip-too-large" || problem === "zip-too-many" ? 413 : 400,
  );

function uploadOf(page: string, body: Buffer, root: NonNullable<Upload["folder"]>["root"]): Upload {
  const folder = { root, path: encodePath(page.toWellFormed()) };
  return { name: page, body, contentType: documentTypeOf(page) ?? "", folder };
}

/** A Word file or a book is a zip too, but its name says so. */
export const isSiteZip = ({ name, body }: { name: string; body: Buffer }): boolean =>
  /\.zip$/i.test(name) || (!documentTypeOf(name) && body.toString("latin1", 0, 4) === "PK\x03\x04");

export async function pageInZip(analyser: Analyser, zip: Buffer, wanted?: string): Promise<SitePage> {
  const site = await analyser.pool.run("openSiteZip", [zip, wanted]).catch(refuseAsTooHard);
  if (typeof site === "string") throw refusalFor(site);
  const { page, pages, files } = site;
  return { upload: uploadOf(page, Buffer.from(files.get(page) ?? []), files), page, pages };
}

export async function pageInFolder(root: string, wanted?: string): Promise<SitePage> {
  const documents = await documentsIn(root);
  const pages = pagesAmong(documents);
  const page = wanted ? pageNamed(wanted, documents) : pages[0];
  if (!page) throw refusalFor(pages.length > 0 ? "no-such-page" : "no-page");
  if ((await stat(join(root, page))).size > MAX_UPLOAD_MB * 2 ** 20)
    throw new Refusal("too-large", (t) => t.errors.tooLarge(MAX_UPLOAD_MB), 413);
  return { upload: uploadOf(page, await readFile(join(root, page)), root), page, pages };
}
