// An .xlsx workbook, unpacked within limits before the parser sees it.
import { zipSync } from "fflate";
import readWorkbook, { type SheetData } from "read-excel-file/node";
import { isRefusal } from "@/lib/refusal";
import { unzip } from "@/lib/unzip";
import { MAX_CELLS, MAX_LINE_LENGTH, MAX_ROWS, MAX_UNPACKED_MEGABYTES, tooLarge, unreadable } from "./limits";
import { readTable } from "./table";
import type { ListItem, ParsedList, Row } from "./types";
import { isListedEnglish } from "./words";

const MOST_PARTS = 1000;
const MOST_SHEETS = 50;

function checkRoom(bytes: number): void {
  if (bytes > MAX_UNPACKED_MEGABYTES * 2 ** 20) throw tooLarge((t) => t.swells(MAX_UNPACKED_MEGABYTES));
}

function unpack(archive: Uint8Array): Map<string, Buffer> {
  let count = 0;
  return unzip(archive, {
    checkSize: checkRoom,
    wanted({ name }) {
      if (/^collection\.anki2/.test(name)) throw unreadable((t) => t.ankiPackage);
      if (++count > MOST_PARTS) throw unreadable((t) => t.brokenSpreadsheet);
      return /\.(xml|rels)$/.test(name);
    },
  });
}

/** The parser fills the whole grid up to the furthest cell, so a tiny file could ask for billions of cells. */
function cellsIn(xml: string): number {
  let [rows, furthestRow, columns] = [0, 0, 0];
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(row|c)\b[^<]*/g)) {
    if (name === "row") rows++;
    for (const [, address = ""] of tag.matchAll(/[\s:]r\s*=\s*["']([^"']*)/g)) {
      const [, letters = "", number] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
      if (!number) throw unreadable((t) => t.brokenSpreadsheet);
      furthestRow = Math.max(furthestRow, Number(number));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
  }
  return Math.max(rows, furthestRow) * (columns + 1);
}

function rowsOf(sheet: SheetData): Row[] {
  const rows: Row[] = [];
  let characters = 0;
  for (const [index, values] of sheet.entries()) {
    const cells = values.map((value) => String((value instanceof Date ? value.toJSON() : value) ?? ""));
    // One shared string can fill any number of cells.
    characters += cells.reduce((sum, cell) => sum + cell.length, 0);
    checkRoom(characters);
    if (cells.some((cell) => cell.length > MAX_LINE_LENGTH))
      throw tooLarge((t) => t.longLine(index + 1, MAX_LINE_LENGTH));
    if (cells.some((cell) => cell.trim())) rows.push({ line: index + 1, cells });
  }
  if (rows.length > MAX_ROWS) throw tooLarge((t) => t.tooManyRows(MAX_ROWS));
  return rows;
}

async function readSheets(archive: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    const parts = unpack(archive);
    const texts = [...parts.values()].map((part) => part.toString("latin1"));
    const listed = texts.flatMap((xml) => xml.match(/<(\w+:)?sheet\s/g) ?? []).length;
    const cells = texts.reduce((sum, xml) => sum + cellsIn(xml), 0);
    if (cells > MAX_CELLS || listed > MOST_SHEETS) throw tooLarge((t) => t.wideSheet);
    const sheets = await readWorkbook(Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 })), {
      trim: false,
    });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }));
  } catch (error) {
    throw isRefusal(error) ? error : unreadable((t) => t.brokenSpreadsheet);
  }
}

/** Reads the sheet with the most words, which need not be the first, and names the others. */
export async function readSpreadsheet(archive: Uint8Array): Promise<ParsedList> {
  const sheets = (await readSheets(archive)).filter(({ rows }) => rows.length > 0);
  const sizes =
    sheets.length > 1
      ? sheets.map(({ rows }) => rows.filter(({ cells }) => cells.some(isListedEnglish)).length)
      : [0];
  const [fullest] = sheets.splice(sizes.indexOf(Math.max(...sizes)), 1);
  const { format, tables, items } = readTable(fullest?.rows ?? [], "");
  const others = sheets.map(
    ({ name }): ListItem => ({ row: { line: 0, cells: [name] }, word: "", verdict: "other-sheet" }),
  );
  return { format: format === "plain" ? "spreadsheet" : format, tables, items: [...items, ...others] };
}
