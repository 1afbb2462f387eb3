import type { Extraction } from "./types";

const PDF_START = /^[^<]{0,1000}%PDF-\d/;
const HTML_START =
  /^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|head|body|!--|\?xml[^>]*>\s*<(?:!doctype )?html)/i;
const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;
const UNDECLARED = /^$|octet-stream|unknown|^\*/;

/** What a file is, by its first bytes where they tell, since servers often send the wrong content type. */
export function formatOf(body: Uint8Array, contentType: string): Extraction["format"] {
  const start = Buffer.from(body.subarray(0, 1024)).toString("latin1");
  const type = contentType.split(";")[0]?.trim().toLowerCase() ?? "";
  if (PDF_START.test(start) && (type !== "text/plain" || start.startsWith("%PDF-"))) return "pdf";
  if (start.startsWith("PK\x03\x04"))
    return `${type} ${start}`.includes("application/epub+zip") ? "epub" : "other";
  if (isBinary(start) && !UTF16_MARK.test(start) && !/utf-16/i.test(contentType)) return "other";
  if (type === "text/plain" || type === "text/markdown") return "text";
  if (type.includes("html") || HTML_START.test(start)) return "html";
  if (type === "application/pdf") return "pdf";
  return UNDECLARED.test(type) ? (/<[a-z][^<]*>/i.test(start) ? "html" : "text") : "other";
}

/** Text has the odd stray control character; pictures and archives are full of them. */
function isBinary(start: string): boolean {
  const controls = [...start].filter(
    (character) => character < "\t" || (character > "\r" && character < "\x1b"),
  );
  return controls.length > start.length / 50;
}
