import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { isAnkiText, readAnki } from "./anki";
import { entriesOf } from "./entries";
import { readKindle } from "./kindle";
import { MAX_LIST_MEGABYTES, refusal, tooLarge, unreadable } from "./limits";
import { checkShape, separatorOf, splitRows } from "./rows";
import { readSpreadsheet } from "./spreadsheet";
import { readTable } from "./table";
import type { ParsedList, WordList } from "./types";

/** PDF, RTF, a web page or XML, JSON, and anything with control characters in its first line. */
const NOT_A_LIST =
  /^\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html)|\[?\s*\{\s*"|\[\s*")|^[^\r\n]*[^\P{Cc}\t\r\n\u0080-\u009f]/iu;

function readText(bytes: Uint8Array): ParsedList {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  if (NOT_A_LIST.test(text.slice(0, 200))) throw unreadable((t) => t.notAList);
  checkShape(text);
  if (isAnkiText(text)) return readAnki(text);
  const separator = separatorOf(text);
  return readTable(splitRows(text, separator), separator);
}

function readAnyFormat(bytes: Uint8Array): ParsedList | Promise<ParsedList> {
  const signature = String.fromCharCode(...bytes.subarray(0, 16));
  if (signature === "SQLite format 3\0") return readKindle(bytes);
  return signature.startsWith("PK\x03\x04") ? readSpreadsheet(bytes) : readText(bytes);
}

export function checkListSize(bytes: number): void {
  if (bytes > MAX_LIST_MEGABYTES * 2 ** 20) throw tooLarge((t) => t.tooLarge(MAX_LIST_MEGABYTES));
}

/** Reads a word list in any format that Legible knows, or throws a `Refusal` that says why it cannot. */
export async function readWordList(bytes: Uint8Array): Promise<WordList> {
  checkListSize(bytes.length);
  const list = entriesOf(await readAnyFormat(bytes));
  if (list.entries.length > 0) return list;
  // An app's export may rightly hold nothing to import; a file of faults does not.
  const fault = list.skipped.find(({ reason }) =>
    ["no-word", "not-a-word", "unclear-status"].includes(reason),
  );
  if (fault) throw refusal("list-empty", (t) => t.noWords(fault.line, fault.text, fault.reason));
  if (list.format === "plain" || list.format === "spreadsheet") {
    if (list.skipped.every(({ reason }) => reason === "title")) throw refusal("list-empty", (t) => t.empty);
  }
  return list;
}
