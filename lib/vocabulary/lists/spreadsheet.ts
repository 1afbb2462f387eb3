// The first sheet of an .xlsx workbook, unpacked within limits before the parser sees it.
import { Unzip, UnzipInflate, zipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { isRefusal } from "@/lib/refusal";
import { wordLists } from "@/messages/word-lists";
import { MAX_CELLS, MAX_LINE_LENGTH, MAX_ROWS, MAX_UNPACKED_MEGABYTES, tooLarge, unreadable } from "./limits";
import { readTable } from "./table";
import type { Item, Reading, Row } from "./types";

/** Small enough that one step cannot unpack to more than about 16 MB. */
const STEP = 16_384;
const MOST_PARTS = 1000;

function unpack(archive: Uint8Array): Map<string, Buffer> {
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  let count = 0;
  const checkRoom = (bytes: number): void => {
    if (bytes > MAX_UNPACKED_MEGABYTES * 2 ** 20) throw tooLarge(wordLists.swells(MAX_UNPACKED_MEGABYTES));
  };
  const unzip = new Unzip((file) => {
    if (/^collection\.anki2/.test(file.name)) throw unreadable(wordLists.ankiPackage);
    if (++count > MOST_PARTS) throw unreadable(wordLists.brokenSpreadsheet);
    // The stated size refuses most archives at once; counting refuses those that lie.
    checkRoom(unpacked + (file.originalSize ?? 0));
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final): void => {
      if (error) throw error;
      unpacked += chunk.length;
      checkRoom(unpacked);
      chunks.push(chunk);
      if (final) parts.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP)
    unzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
  return parts;
}

/** The parser fills the whole grid up to the furthest cell, so a tiny file could ask for billions of cells. */
function checkGrid(xml: string): void {
  let [rows, furthestRow, columns] = [0, 0, 0];
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(row|c)\b[^<]*/g)) {
    if (name === "row") rows++;
    for (const [, address = ""] of tag.matchAll(/[\s:]r\s*=\s*["']([^"']*)/g)) {
      const [, letters = "", number] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
      if (!number) throw unreadable(wordLists.brokenSpreadsheet);
      furthestRow = Math.max(furthestRow, Number(number));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
  }
  if (Math.max(rows, furthestRow) * (columns + 1) > MAX_CELLS) throw tooLarge(wordLists.wideSheet);
}

export async function readSpreadsheet(archive: Uint8Array): Promise<Reading> {
  try {
    const parts = unpack(archive);
    for (const part of parts.values()) checkGrid(part.toString("latin1"));
    const sheet = await readSheet(Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 })), {
      trim: false,
    });
    const rows: Row[] = [];
    let characters = 0;
    for (const [index, values] of sheet.entries()) {
      const cells = values.map((value) => (value instanceof Date ? value.toJSON() : value) ?? "").map(String);
      // One shared string can fill any number of cells.
      characters += cells.reduce((sum, cell) => sum + cell.length, 0);
      if (characters > MAX_UNPACKED_MEGABYTES * 2 ** 20)
        throw tooLarge(wordLists.swells(MAX_UNPACKED_MEGABYTES));
      if (cells.some((cell) => cell.length > MAX_LINE_LENGTH))
        throw tooLarge(wordLists.longLine(index + 1, MAX_LINE_LENGTH));
      if (cells.some((cell) => cell.trim())) rows.push({ line: index + 1, cells });
    }
    if (rows.length > MAX_ROWS) throw tooLarge(wordLists.tooManyRows(MAX_ROWS));

    const { format, items } = readTable(rows, "");
    const sheetNames = [
      ...(parts.get("xl/workbook.xml")?.toString() ?? "").matchAll(/<sheet\s[^<>]*?name="([^"<]*)"/g),
    ];
    const otherSheets = sheetNames
      .slice(1)
      .map(([, name = ""]): Item => ({ row: { line: 0, cells: [name] }, word: "", verdict: "other-sheet" }));
    return { format: format === "plain" ? "spreadsheet" : format, items: [...items, ...otherSheets] };
  } catch (error) {
    throw isRefusal(error) ? error : unreadable(wordLists.brokenSpreadsheet);
  }
}
