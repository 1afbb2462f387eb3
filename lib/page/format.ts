import { zipEntries } from "@/lib/unzip";
import { documentTypeOf } from "@/lib/web/file-types";
import { decodeText } from "./decode";
import type { Extraction } from "./types";

type Format = Extraction["format"];

const PDF_START = /^[^<]{0,1000}%PDF-\d/;
const HTML_START =
  /^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|head|body|!--|\?xml[^>]*>\s*<(?:!doctype )?html)/i;
/** Of WebVTT, or of SRT, whose first cue may lack its number or follow a line of credits. */
const SUBTITLES_START = /^\s*(?:WEBVTT\b|(?:(?:[^<\s].*[\r\n]+){0,2}\d+\s+)?\d+:\d\d:\d\d(?:[,.]\d+)? *-->)/;
/** Office's container before 2007, in which it still keeps a file that has a password. */
const COMPOUND_START = "\xd0\xcf\x11\xe0";
const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;
const UNDECLARED = /^$|octet-stream|unknown|^\*/;
const TEXT_TYPE = /^text\/(?:plain|(?:x-)?markdown|vtt|srt)$|^application\/x-subrip$/;

/** What a file is, by its bytes where they tell, since servers often send the wrong content type. */
export function formatOf(body: Uint8Array, contentType: string, url: string): Format {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  const start = bytes.toString("latin1", 0, 1024);
  const type = contentType.split(";")[0]?.trim().toLowerCase() ?? "";
  const isText = TEXT_TYPE.test(type);
  if (start.startsWith("PK\x03\x04")) return zipFormatOf(body, type);
  if (PDF_START.test(start) && (!isText || start.startsWith("%PDF-"))) return "pdf";
  if (start.startsWith(COMPOUND_START)) return compoundFormatOf(bytes, type);
  if (start.startsWith("{\\rtf")) return type.includes("word") ? "old-word" : "other";
  if (isBinary(start) && !UTF16_MARK.test(start) && !/utf-16/i.test(contentType)) return "other";

  const opening = decodeText(body.subarray(0, 1024), contentType);
  // Most servers send Markdown as plain text, so only its name tells.
  const typeByName = isText || UNDECLARED.test(type) ? documentTypeOf(URL.parse(url)?.pathname ?? "") : "";
  if (/markdown/i.test(`${contentType} ${typeByName}`)) return "markdown";
  if (SUBTITLES_START.test(opening)) return "subtitles";
  if (isText) return "text";
  if (type.includes("html") || HTML_START.test(start)) return "html";
  if (type === "application/pdf") return "pdf";
  return UNDECLARED.test(type) ? (/<[a-z][^<]*>/i.test(opening) ? "html" : "text") : "other";
}

/** By its entries, in whatever order they were packed. The type only names a zip too damaged to tell. */
function zipFormatOf(body: Uint8Array, type: string): Format {
  for (const { name } of zipEntries(body)) {
    if (/^word\/document\d*\.xml$/i.test(name)) return "word";
    if (/(?:^|\/)META-INF\/container\.xml$|\.opf$/i.test(name)) return "epub";
  }
  return type.includes("epub") ? "epub" : type.includes("wordprocessingml") ? "word" : "other";
}

function compoundFormatOf(bytes: Buffer, type: string): Format {
  // As bytes: Node 20's search for a UTF-16 string may never end in a buffer that starts at an odd offset.
  const holds = (stream: string): boolean => bytes.includes(Buffer.from(stream, "utf16le"));
  if (holds("EncryptedPackage")) return "locked-office";
  return holds("WordDocument") || type.includes("word") ? "old-word" : "other";
}

/** Text has the odd stray control character; pictures and archives are full of them. */
function isBinary(start: string): boolean {
  const controls = [...start].filter(
    (character) => character < "\t" || (character > "\r" && character < "\x1b"),
  );
  return controls.length > start.length / 50;
}
