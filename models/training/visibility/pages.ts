// The pages that the model learns from and is tested on, and a loopback server for them.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { readDataset, unpackDataset } from "../datasets";
import { chance, pick } from "./chance";
import { type Article, dress } from "./dress";
import { installStyles, STYLE_PACKAGES, unpackManuals } from "./sources";
import { tutorial } from "./tutorial";

export type Split = "train" | "test";
export type Sample = {
  id: string;
  site: string;
  path: string;
  /** Whether changed copies are made of it, if it has enough paragraphs. */
  getsCopies: boolean;
  split: Split;
  html?: string;
  /** A built site, which must be served at the root. */
  folder?: string;
};

const TEST_SHARE = 0.2;
const FRAMES = [dress, dress, dress, tutorial, tutorial, tutorial, tutorial];
export const splitOf = (site: string): Split => (chance(site) < TEST_SHARE ? "test" : "train");

function savedPages(): Sample[] {
  type Row = { id: string; site: string; origin: string; kind: string };
  return parse<Row>(readDataset("pages/offline-web/index.csv"), { columns: true }).map((row) => ({
    id: row.id,
    site: row.site,
    path: `/saved/pages/${row.id}.html`,
    getsCopies: row.kind === "explanatory",
    // The index gives no licence for the other origins, so none of them trains.
    split: /^(debian:|github:rkrzr\/)/.test(row.origin) ? splitOf(row.site) : "test",
  }));
}

function manualPages(): Sample[] {
  const paths = readFileSync(join(import.meta.dirname, "manuals.txt"), "utf8")
    .trim()
    .split("\n");
  return paths.map((path) => {
    const site = path.slice(0, path.indexOf("/"));
    const id = `${site}-${path.slice(path.lastIndexOf("/") + 1, -".html".length)}`;
    return { id, site, path: `/manuals/${path}`, getsCopies: true, split: splitOf(site) };
  });
}

function dressedPages(): Sample[] {
  const lines = readDataset("articles/openstax.jsonl.gz").trim().split("\n");
  return STYLE_PACKAGES.flatMap(([site, , sheets]) =>
    sheets.flatMap((sheet) =>
      FRAMES.map((frame, copy) => {
        const id = `dressed-${site}-${sheet}-${copy}`.replace(/\W+/g, "-");
        const html = frame(id, `/styles/${site}/${sheet}`, JSON.parse(pick(id, lines)) as Article);
        return {
          id,
          site,
          path: `/dressed/${id}.html`,
          getsCopies: frame === dress,
          split: splitOf(site),
          html,
        };
      }),
    ),
  );
}

export const samplePages = (): Sample[] => [...savedPages(), ...manualPages(), ...dressedPages()];

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
]);

export async function serveSamples(): Promise<{ addressOf: (sample: Sample) => string; close: () => void }> {
  let site: string | undefined;
  const dressed = new Map(dressedPages().map(({ path, html }) => [path, html]));
  const folders = new Map([
    ["saved", unpackDataset("pages/offline-web/pages.tar.xz")],
    ["articles", unpackDataset("articles/images.tar")],
    ["manuals", unpackManuals(manualPages().map(({ site }) => site))],
    ["styles", installStyles()],
  ]);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const [, root = "", ...rest] = pathname.split("/");
    const folder = folders.get(root) ?? (site && join(site, root));
    const body = folder
      ? await readFile(join(folder, ...rest)).catch(() => undefined)
      : dressed.get(pathname);
    const type = TYPES.get(extname(pathname)) ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    addressOf({ path, folder }) {
      site = folder;
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
    },
    close: () => server.close(),
  };
}
