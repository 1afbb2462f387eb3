import { oneLine } from "../tree";
import type { Pdf } from "./pdfium";

/** `depth` and `page` count from 1. */
export type Bookmark = { title: string; depth: number; page: number };

const MOST_BOOKMARKS = 20_000;
const DEEPEST = 8;

/** The entries that a PDF viewer lists beside the pages. */
export function bookmarksOf({ api, handle, string }: Pdf, most = MOST_BOOKMARKS): Bookmark[] {
  const bookmarks: Bookmark[] = [];
  // A damaged outline may lead in a circle.
  const seen = new Set<number>();
  function read(parent: number, depth: number): void {
    let entry = depth <= DEEPEST ? api.FPDFBookmark_GetFirstChild(handle, parent) : 0;
    for (
      ;
      entry && !seen.has(entry) && seen.size < most;
      entry = api.FPDFBookmark_GetNextSibling(handle, entry)
    ) {
      seen.add(entry);
      const title = oneLine(string("utf16le", (to, room) => api.FPDFBookmark_GetTitle(entry, to, room)));
      const target = api.FPDFBookmark_GetDest(handle, entry);
      if (target) bookmarks.push({ title, depth, page: api.FPDFDest_GetDestPageIndex(handle, target) + 1 });
      read(entry, depth + 1);
    }
  }
  read(0, 1);
  return bookmarks;
}

/** The title in the file's properties, unless that is only the name of a file. */
export function statedTitle({ api, handle, out, string }: Pdf): string {
  const title = string("utf16le", (to, room) => {
    const key = out + room - 8;
    new Uint8Array(api.memory.buffer).set(Buffer.from("Title\0"), key);
    return api.FPDF_GetMetaText(handle, key, to, room - 8);
  });
  return /^(?:untitled|microsoft (?:word|powerpoint)|about:|powerpoint presentation)|\.\w{2,4}$/i.test(
    title.trim(),
  )
    ? ""
    : oneLine(title);
}
