// The built-in provider: folders and addresses that a teacher adds, and the samples.

import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import PQueue from "p-queue";
import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import { isWebAddress, libraryFiles, libraryUrl, SAMPLES } from "@/lib/providers/library-files";
import type { Provider } from "@/lib/providers/provider";
import { buildIndex, type SearchIndex } from "@/lib/providers/search-index";
import { Refusal } from "@/lib/refusal";
import { webUrl } from "@/lib/url";
import { documentsIn, encodePath, serveFrom } from "@/lib/web/folder";
import type { Fetched } from "@/lib/web/types";

const MAX_PAGES_PER_FOLDER = 20_000;
const INDEXED_CHARACTERS = 50_000;
const READS_AT_ONCE = 8;

type Source = { id: string; location: string };
type Page = { path: string; title: string; text: string };
type Skipped = { path: string; problem: Problem };

export type Library = {
  /** Adding a source again brings it up to date. */
  add(location: string): Promise<{ location: string; pages: number; skipped: Skipped[] }>;
  list(): Promise<{ location: string; pages: number }[]>;
  remove(location: string): Promise<void>;
  /** The file at a path under `/library/`, if there is one. */
  file(path: string): Promise<Fetched | null>;
  /** Whether an address is that of such a file. */
  serves(url: string): boolean;
  provider: Provider;
  samples: Provider;
};

function sourceAt(given: string): Source {
  const location = isWebAddress(given) ? (webUrl(given)?.href ?? given) : resolve(given);
  return { id: createHash("sha256").update(location).digest("hex").slice(0, 12), location };
}

export function createLibrary({ db, site, analyser }: Parts): Library {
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

  async function pathsOf({ location }: Source): Promise<string[]> {
    if (isWebAddress(location)) return [location];
    const found = await stat(location).catch(() => null);
    if (!found) throw new Refusal("no-folder", `There is no folder at ${location}.`);
    if (!found.isDirectory())
      throw new Refusal("no-folder", `${location} is a file. Add its folder instead.`);
    const paths = await documentsIn(location);
    if (paths.length > MAX_PAGES_PER_FOLDER)
      throw new Refusal("too-many", `A folder can have at most ${MAX_PAGES_PER_FOLDER} pages.`);
    return paths;
  }

  async function readSource(source: Source): Promise<{ pages: Page[]; skipped: Skipped[] }> {
    const readOne = async (path: string): Promise<Page | Skipped> => {
      const url = libraryUrl(site, source.id, path);
      const file = isWebAddress(path) ? undefined : await serveFrom(source.location, encodePath(path), url);
      const read = file && file.status !== 200 ? "too-large" : await extractText(url, file);
      if (typeof read === "string") return { path, problem: read };
      return { path, title: read.title || basename(path), text: read.text.slice(0, INDEXED_CHARACTERS) };
    };
    const paths = await pathsOf(source);
    const read = await new PQueue({ concurrency: READS_AT_ONCE }).addAll(
      paths.map((path) => () => readOne(path)),
    );
    return {
      pages: read.filter((page) => "text" in page),
      skipped: read.filter((page) => "problem" in page),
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
      const { pages, skipped } = await readSource(source);
      if (pages.length > 0) {
        await db.$transaction([
          db.librarySource.deleteMany({ where: { id: source.id } }),
          db.librarySource.create({ data: source }),
          db.libraryPage.createMany({ data: pages.map((page) => ({ ...page, sourceId: source.id })) }),
        ]);
      }
      return { location: source.location, pages: pages.length, skipped };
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
    serves: (url) => url.startsWith(libraryUrl(site, "", "").slice(0, -1)),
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
