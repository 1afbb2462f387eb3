// Gives an upload an address that leads nowhere else, and answers for it and for the files that came with it.
import { randomUUID } from "node:crypto";
import { unescape as unescaped } from "node:querystring";
import { WebFailure } from "@/lib/web/failure";
import { fileTypeOf } from "@/lib/web/file-types";
import { encodePath, missingFile, serveFrom } from "@/lib/web/folder";
import type { Fetched } from "@/lib/web/types";
import type { Tools } from "./steps/tools";

/**
 * A file given by its owner. If its styles and pictures came with it, `root` is their folder, or the files themselves
 * by their paths. `path` is its own among them, as in an address.
 */
export type Upload = {
  name: string;
  body: Buffer;
  contentType: string;
  folder?: { root: string | Map<string, Uint8Array>; path: string };
};

/** `missing` fills with the paths that the page asked for and that did not come with it. */
export type Hosted = { url: string; web: Tools["web"]; missing: Set<string> };

type Serve = (path: string, url: string) => Promise<Fetched>;

const MAX_DEPTH = 8;

const found = (url: string, type: string, bytes: Uint8Array): Fetched => ({
  url,
  status: 200,
  headers: { "content-type": type },
  body: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  local: true,
});

/** Windows and macOS find a file whatever its capitals. */
const folded = (path: string): string => path.normalize().toLowerCase();
/** Windows writes the names in a zip in the country's own code page, which the zip does not name. */
const inAscii = (path: string): string => folded(path).replace(/[^ -~]+/g, "?");

function serveFiles(files: Map<string, Uint8Array>): Serve {
  const loose = new Map(
    [...files].map(([path, bytes]) => [(path.includes("\ufffd") ? inAscii : folded)(path), bytes]),
  );
  return async (path, url) => {
    const bytes = files.get(path) ?? loose.get(folded(path)) ?? loose.get(inAscii(path));
    return bytes ? found(url, fileTypeOf(path) ?? "", bytes) : missingFile(url);
  };
}

/**
 * Where a file may be. Nothing says which folder is the site's root, which "/style.css" starts from, nor under what
 * path it is published, as in "/course/style.css". So each folder above the page is tried with each end of the path.
 */
function placesOf(path: string, page: string): string[] {
  const above = page.split("/").slice(0, -1);
  const folders = [...above.map((_, up) => above.slice(0, above.length - up)), []].slice(0, MAX_DEPTH);
  const parts = path.split("/");
  const ends = parts.map((_, from) => parts.slice(from)).slice(-MAX_DEPTH);
  return [
    ...new Set([path, ...ends.flatMap((end) => folders.map((folder) => [...folder, ...end].join("/")))]),
  ];
}

export function hostUpload({ body, contentType, folder }: Upload, web: Tools["web"]): Hosted {
  const origin = `https://${randomUUID()}.invalid/`;
  const { root = new Map<string, Uint8Array>(), path: page = "" } = folder ?? {};
  const url = origin + page;
  const missing = new Set<string>();
  const serve: Serve =
    typeof root === "string"
      ? (path, address) => serveFrom(root, encodePath(path), address)
      : serveFiles(root);

  async function own(address: string): Promise<Fetched> {
    const path = unescaped(new URL(address).pathname.slice(1)).toWellFormed();
    for (const place of placesOf(path, unescaped(page))) {
      const fetched = await serve(place, address);
      if (fetched.status === 200) return fetched;
    }
    if (fileTypeOf(path)) missing.add(path);
    return missingFile(address);
  }

  return {
    url,
    missing,
    web: {
      async fetchPage(address) {
        if (address === url) return found(url, contentType, body);
        // A site's first page often only forwards to another.
        const fetched = address.startsWith(origin) ? await own(address) : missingFile(address);
        if (fetched.status !== 200) throw new WebFailure("not-found");
        return fetched;
      },
      async fetchAsset(address, pageUrl, options) {
        if (!address.startsWith(origin)) return web.fetchAsset(address, pageUrl, options);
        const fetched = await own(address);
        // A page that came alone is not to blame for the pictures that stayed behind.
        if (!folder) throw new WebFailure("not-found");
        return fetched;
      },
    },
  };
}
