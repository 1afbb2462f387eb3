import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import type { Refusal } from "@/lib/refusal";
import { isAnkiText, readAnki } from "./anki";
import type { Encoding, ListChoices } from "./choices";
import { entriesOf } from "./entries";
import { readKindle } from "./kindle";
import { MAX_LIST_MEGABYTES, refusal, tooLarge, unreadable } from "./limits";
import { checkShape, separatorOf, splitRows } from "./rows";
import { readSpreadsheet } from "./spreadsheet";
import { readTable } from "./table";
import { readTables } from "./tables";
import type { ParsedList, WordList } from "./types";

/** PDF, RTF, a web page or XML, JSON, and anything with control characters in its first line. */
const NOT_A_LIST =
  /^\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html)|\[?\s*\{\s*"|\[\s*")|^[^\r\n]*[^\P{Cc}\t\r\n\u0080-\u009f]/iu;

const signatureOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 16));

/** Bytes do not say how they are to be read, and a guess would garble notes. So the learner says, unless a mark does. */
function textOf(bytes: Uint8Array, encoding: Encoding = "utf-8"): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch {
    if (bytes.includes(0) || NOT_A_LIST.test(signatureOf(bytes))) throw unreadable((t) => t.notAList);
    throw refusal("list-encoding", (t) => t.wrongEncoding(encoding.toUpperCase()));
  }
}

/** A list that was copied from a chat may still be between the lines that mark code. */
const unfenced = (text: string): string =>
  /^\s*```/.test(text) ? text.replace(/^```\w*[ \t]*$/gm, "") : text;

function readText(text: string): ParsedList {
  if (NOT_A_LIST.test(text.slice(0, 200))) throw unreadable((t) => t.notAList);
  checkShape(text);
  if (isAnkiText(text)) return readAnki(text);
  const separator = separatorOf(text);
  return readTable(splitRows(text, separator), separator);
}

function readAnyFormat(bytes: Uint8Array, encoding?: Encoding): ParsedList | Promise<ParsedList> {
  const signature = signatureOf(bytes);
  if (signature === "SQLite format 3\0") return readKindle(bytes);
  return signature.startsWith("PK\x03\x04")
    ? readSpreadsheet(bytes)
    : readText(unfenced(textOf(bytes, encoding)));
}

export function checkListSize(bytes: number): void {
  if (bytes > MAX_LIST_MEGABYTES * 2 ** 20) throw tooLarge((t) => t.tooLarge(MAX_LIST_MEGABYTES));
}

/** Why the list must not be imported as it was read. Another column may mend that. */
export function objectionTo(
  { format, entries, skipped, tables }: WordList,
  { force }: ListChoices,
): Refusal | undefined {
  const foreign = tables.find(({ isForeign }) => isForeign);
  if (foreign && !(force && entries.length > 0)) {
    const examples = foreign.rows.slice(0, 3).map(({ word }) => word);
    return refusal("list-not-english", (t) => t.notEnglish(foreign.column, examples));
  }
  if (entries.length > 0) return undefined;
  // An app's export may rightly hold nothing to import; a file of faults does not.
  const fault = skipped.find(
    ({ reason }) => !["title", "other-sheet", "ignored", "not-rated"].includes(reason),
  );
  if (fault) return refusal("list-empty", (t) => t.noWords(fault.line, fault.text, fault.reason));
  const isTyped = format === "plain" || format === "spreadsheet";
  return isTyped && skipped.every(({ reason }) => reason === "title")
    ? refusal("list-empty", (t) => t.empty)
    : undefined;
}

/** Reads a word list in any format that Legible knows, or throws a `Refusal` that says why it cannot. */
export async function previewWordList(bytes: Uint8Array, choices: ListChoices): Promise<WordList> {
  checkListSize(bytes.length);
  const { format, tables, items } = await readAnyFormat(bytes, choices.encoding);
  const read = readTables(tables, choices);
  const inOrder = [...items, ...read.flatMap((table) => table.items)].sort((a, b) => a.row.line - b.row.line);
  return { format, ...entriesOf(format, inOrder), tables: read.map(({ shown }) => shown) };
}

/** The same, but an objection is thrown too. */
export async function readWordList(bytes: Uint8Array, choices: ListChoices = {}): Promise<WordList> {
  const list = await previewWordList(bytes, choices);
  const objection = objectionTo(list, choices);
  if (objection) throw objection;
  return list;
}
