// The built-in provider: folders and addresses that a teacher adds, and the samples.

import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import PQueue from "p-queue";
import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import type { Learner } from "@/lib/learners/learners";
import { isWebAddress, libraryFiles, libraryUrl, SAMPLES } from "@/lib/providers/library-files";
import type { Provider } from "@/lib/providers/provider";
import { buildIndex, type SearchIndex } from "@/lib/providers/search-index";
import { Refusal } from "@/lib/refusal";
import { webUrl } from "@/lib/url";
import { encodePath, fileIn, listFolder, type PassedOver, serveFrom } from "@/lib/web/folder";
import { type Fetched, MAX_PAGE_BYTES } from "@/lib/web/types";
import { followLesson } from "./follow";

const MAX_PAGES_PER_FOLDER = 20_000;
const INDEXED_CHARACTERS = 50_000;
const READS_AT_ONCE = 8;

type Source = { id: string; location: string };
type Page = { path: string; title: string; text: string };
type Unread = { path: string; problem: Problem };
/** `unread` are pages that gave no text. `removed` counts those that the source had before and has no longer. */
export type Added = {
  location: string;
  pages: number;
  removed: number;
  unread: Unread[];
  passedOver: PassedOver[];
};

export type Library = {
  /** Adding a source again brings it up to date. One that has no pages left is taken out. */
  add(location: string): Promise<Added>;
  list(): Promise<{ location: string; pages: number }[]>;
  remove(location: string): Promise<void>;
  /** The file at a path under `/library/`, if there is one. */
  file(path: string): Promise<Fetched | null>;
  /** Whether an address is that of such a file. */
  serves(url: string): boolean;
  /** Where a link to a page leads. A file of the library has a path alone, which holds under any of the site's names. */
  linkTo(url: string): string;
  /** The address at which to open a page for a learner. A lesson's may have changed since it was bookmarked or read. */
  follow(url: string, learner: Learner): Promise<string>;
  provider: Provider;
  samples: Provider;
};

function sourceAt(given: string): Source {
  const location = isWebAddress(given) ? (webUrl(given)?.href ?? given) : resolve(given);
  return { id: createHash("sha256").update(location).digest("hex").slice(0, 12), location };
}

export function createLibrary(parts: Parts): Library {
  const { db, site, analyser } = parts;
  const serves = (url: string): boolean => url.startsWith(libraryUrl(site, "", "").slice(0, -1));

  /** From the page's address, or from a file that is already in hand. */
  async function extractText(
    url: string,
    file?: Fetched,
  ): Promise<{ title: string; text: string } | Problem> {
    const source = file
      ? { name: url, body: file.body, contentType: file.headers["content-type"] ?? "" }
      : url;
    const { extract } = await analyser.afresh(source, "text");
    return extract.content?.page ?? extract.problem ?? "no-text";
  }

  async function contentsOf({ location }: Source): ReturnType<typeof listFolder> {
    if (isWebAddress(location)) return { pages: [location], passedOver: [] };
    const found = await stat(location).catch(() => null);
    if (!found) throw new Refusal("no-folder", `There is no folder at ${location}.`);
    if (!found.isDirectory())
      throw new Refusal("no-folder", `${location} is a file. Add its folder instead.`);
    const contents = await listFolder(location);
    if (contents.pages.length > MAX_PAGES_PER_FOLDER)
      throw new Refusal("too-many", `A folder can have at most ${MAX_PAGES_PER_FOLDER} pages.`);
    return contents;
  }

  async function readSource(
    source: Source,
  ): Promise<{ pages: Page[] } & Pick<Added, "unread" | "passedOver">> {
    async function readOne(path: string): Promise<Page | Unread | PassedOver> {
      const url = libraryUrl(site, source.id, path);
      const file = isWebAddress(path) ? undefined : await serveFrom(source.location, encodePath(path), url);
      if (file && file.status !== 200) {
        const { size = 0 } = (await fileIn(source.location, encodePath(path))) ?? {};
        return size > MAX_PAGE_BYTES ? { path, problem: "too-large" } : { path, reason: "unreadable" };
      }
      const read = await extractText(url, file);
      if (typeof read === "string") return { path, problem: read };
      return { path, title: read.title || basename(path), text: read.text.slice(0, INDEXED_CHARACTERS) };
    }
    const { pages: paths, passedOver } = await contentsOf(source);
    const read = await new PQueue({ concurrency: READS_AT_ONCE }).addAll(
      paths.map((path) => () => readOne(path)),
    );
    return {
      pages: read.filter((page) => "text" in page),
      unread: read.filter((page) => "problem" in page),
      passedOver: [...passedOver, ...read.filter((page) => "reason" in page)],
    };
  }

  const indexOf = (pages: (Page & { sourceId: string })[]): Promise<SearchIndex> =>
    buildIndex(
      pages.map(({ sourceId, path, title, text }) => ({
        url: libraryUrl(site, sourceId, path),
        title,
        text,
      })),
    );

  /** Builds an index once for each revision, and again if building failed. */
  function provider(revisionOf: () => Promise<string>, build: () => Promise<SearchIndex>): Provider {
    let built: { revision: string; index: Promise<SearchIndex> } | null = null;
    return {
      name: "library",
      async search(query, page) {
        const revision = await revisionOf();
        if (built?.revision !== revision) built = { revision, index: build() };
        const index = await built.index.catch((error) => {
          built = null;
          throw error;
        });
        return index(query, page);
      },
    };
  }

  return {
    async add(location) {
      const source = sourceAt(location);
      const { pages, ...leftOut } = await readSource(source);
      const outcome = { location: source.location, pages: pages.length, removed: 0, ...leftOut };
      // A site that is down today keeps its page.
      if (isWebAddress(source.location) && leftOut.unread.some(({ problem }) => problem !== "not-found"))
        return outcome;
      const before = await db.libraryPage.findMany({
        where: { sourceId: source.id },
        select: { path: true },
      });
      await db.$transaction([
        db.librarySource.deleteMany({ where: { id: source.id } }),
        db.librarySource.createMany({ data: pages.length > 0 ? [source] : [] }),
        db.libraryPage.createMany({ data: pages.map((page) => ({ ...page, sourceId: source.id })) }),
      ]);
      const kept = new Set(pages.map(({ path }) => path));
      return { ...outcome, removed: before.filter(({ path }) => !kept.has(path)).length };
    },
    async list() {
      const sources = await db.librarySource.findMany({
        include: { _count: { select: { pages: true } } },
        orderBy: { location: "asc" },
      });
      return sources.map(({ location, _count }) => ({ location, pages: _count.pages }));
    },
    async remove(location) {
      const { count } = await db.librarySource.deleteMany({ where: { id: sourceAt(location).id } });
      if (count === 0) throw new Refusal("not-in-library", `${location} is not in the library.`, 404);
    },
    file: (path) => libraryFiles(db, site)(new URL(site + path).href),
    serves,
    linkTo: (url) => (serves(url) ? url.slice(new URL(url).origin.length) : url),
    follow: (url, { id }) => followLesson(parts, id, url),
    // The command line changes the library from another process, so each search checks its revision.
    provider: provider(
      async () => JSON.stringify(await db.librarySource.aggregate({ _count: true, _max: { addedAt: true } })),
      async () => indexOf(await db.libraryPage.findMany()),
    ),
    samples: provider(
      async () => "",
      async () =>
        indexOf((await readSource(SAMPLES)).pages.map((page) => ({ ...page, sourceId: SAMPLES.id }))),
    ),
  };
}
