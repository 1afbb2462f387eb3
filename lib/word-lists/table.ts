// Reads a table of any origin: its header tells which app wrote it, and so what its statuses mean.
import { findHeader, type Header, headerOf, withEnglishSide } from "./columns";
import {
  asTranslations,
  cellOf,
  guessColumns,
  holdsEnglish,
  textColumns,
  withEnglishTogether,
} from "./guess";
import { namesEnglish } from "./languages";
import { refusal } from "./limits";
import { plainStatus, SCALES, type Scale, verdictOf } from "./statuses";
import type { ColumnRole, Columns, ListFormat, ListItem, ParsedList, Row, WordTable } from "./types";
import { isListedEnglish } from "./words";
import { CSV_COLUMNS, CSV_GUARD, unguard } from "./write";

type Layout = { format: ListFormat; statusColumn?: number; scale: Scale };

export const titleItem = (row: Row): ListItem => ({ row, word: "", verdict: "title" });

function layoutOf(names: string[], columns: Columns, rows: Row[], separator: string): Layout {
  const has = (...wanted: string[]): boolean => wanted.some((name) => names.includes(name));
  const valuesOf = (role: ColumnRole): Set<string> =>
    new Set(rows.map((row) => plainStatus(cellOf(row, columns.get(role)))));
  const statusColumn = columns.get("status");
  if (CSV_COLUMNS.every((name) => has(name))) return { format: "legible", statusColumn, scale: SCALES.words };
  if (has("meaninglanguage1", "hint") && has("term"))
    return { format: "lingq", statusColumn, scale: SCALES.lingq };
  if (statusColumn === undefined) {
    if (columns.has("known"))
      return { format: "plain", statusColumn: columns.get("known"), scale: SCALES.ticks };
    // Elsewhere a level is a school grade or a CEFR level.
    const levels = [...valuesOf("level")];
    const ownSigns =
      separator === "|" || has("lemma", "addedtosrs") || levels.some((level) => /^-\d$/.test(level));
    return ownSigns && levels.some((level) => /^(-\d|0|1|2)$/.test(level)) && !levels.includes("3")
      ? { format: "linguacafe", statusColumn: columns.get("level"), scale: SCALES.linguacafe }
      : { format: "plain", scale: SCALES.words };
  }
  const statuses = valuesOf("status");
  const numbered = rows.find((row) => /^-?\d+$/.test(plainStatus(cellOf(row, statusColumn))));
  if (has("term") && has("parent", "parents"))
    return {
      format: "lute",
      statusColumn,
      scale: numbered || statuses.has("w") ? SCALES.lute : SCALES.luteLabels,
    };
  if (statuses.has("99") || statuses.has("w") || (has("term") && numbered))
    return { format: "lute", statusColumn, scale: SCALES.lute };
  if (names.length === 0 && separator === "|" && statusColumn === 5)
    return { format: "linguacafe", statusColumn, scale: SCALES.linguacafeImport };
  if (numbered && ![...statuses].some((status) => SCALES.words.get(status))) {
    throw refusal("list-ambiguous", (t) =>
      t.numberedStatus(numbered.line, cellOf(numbered, statusColumn).trim()),
    );
  }
  return { format: "plain", statusColumn, scale: SCALES.words };
}

function itemOf(row: Row, columns: Columns, { format, statusColumn, scale }: Layout): ListItem {
  const text = (role: ColumnRole): string => {
    const cell = cellOf(row, columns.get(role));
    return format === "legible" ? unguard(cell, CSV_GUARD) : cell.trim();
  };
  return {
    row,
    word: text("word") || text("lemma"),
    verdict: namesEnglish(text("language")) ? verdictOf(cellOf(row, statusColumn), scale) : "other-language",
    // Legible's own gloss is made afresh, and is not the learner's note.
    note: text("note") || (format === "legible" ? "" : text("meaning")),
    sentence: text("sentence"),
    url: text("url"),
  };
}

/** With no header below it, a title is a capitalised phrase or a comment at the top. */
export function countTitles(rows: Row[]): number {
  const looksLikeTitle = ({ cells }: Row): boolean => {
    const [text = "", ...rest] = cells.filter((cell) => cell.trim());
    return rest.length === 0 && /^\s*(#|\p{Lu}\S*\s+\S)/u.test(text);
  };
  const count = rows.findIndex((row) => !looksLikeTitle(row));
  const [last, first] = [rows[count - 1], rows[count]];
  if (!last || !first) return 0;
  const setApart = first.line > last.line + 1 || first.cells.length > last.cells.length;
  return setApart || !/^\s*\p{Lu}/u.test(first.cells[0] ?? "") ? count : 0;
}

/** Lists that people type: "river - río" in one cell, or all the words on one line. */
function retyped(rows: Row[]): Row[] {
  const [first] = rows;
  if (
    first &&
    rows.length === 1 &&
    first.cells.filter(isListedEnglish).length > Math.max(2, first.cells.length / 2)
  ) {
    return first.cells.filter((cell) => cell.trim()).map((cell) => ({ line: first.line, cells: [cell] }));
  }
  return rows.map((row) => {
    const [cell = "", ...rest] = row.cells;
    const [, word, meaning = ""] =
      /^(.{1,80}?\p{L}\)?)(?: [-–—=] |: |[=：]|\s(?=[\u3040-\u9fff]))(.+)/u.exec(cell) ?? [];
    return word ? { line: row.line, cells: [word, [meaning, ...rest].join(", ")] } : row;
  });
}

function listOf(
  titles: Row[],
  table: Pick<WordTable, "headings" | "rows" | "columns">,
  layout: Layout,
): ParsedList {
  const { format } = layout;
  return {
    format,
    tables: [
      {
        ...table,
        name: "",
        isOwn: format === "legible",
        itemOf: (row, columns) => itemOf(row, columns, layout),
      },
    ],
    items: titles.map(titleItem),
  };
}

function readWithHeader(header: Header, rows: Row[], separator: string): ParsedList {
  const { row, names } = header;
  const at = rows.indexOf(row);
  // Files joined end to end repeat their header.
  const heading = row.cells.join().toLowerCase();
  const body = rows
    .slice(at + 1)
    .filter(
      ({ cells }) =>
        header.columns.size < 2 ||
        cells[0]?.length !== row.cells[0]?.length ||
        cells.join().toLowerCase() !== heading,
    );
  const layout = layoutOf(names, header.columns, body, separator);
  const columns = layout.format === "plain" ? withEnglishSide(header, body) : header.columns;
  // Translations may stand under any heading: "Spanish", "Übersetzung".
  if (layout.format === "plain" && !columns.has("note") && !columns.has("meaning")) {
    const meaning = textColumns(body, columns).find((index) => !holdsEnglish(body, index));
    if (meaning !== undefined) columns.set("meaning", meaning);
  }
  return listOf(rows.slice(0, at), { headings: row.cells, rows: body, columns }, layout);
}

/** A header that names the status, but the words in a way that is not known: "Wort,status". */
function partialHeader([first, ...rest]: Row[]): Header | undefined {
  const header = first && headerOf(first);
  if (!header?.names.includes("status") || header.names[0] === "status") return undefined;
  return { ...header, columns: new Map([...guessColumns(rest), ...header.columns]) };
}

export function readTable(rows: Row[], separator: string): ParsedList {
  const translations = asTranslations(rows);
  if (translations) {
    const { titles, ...table } = translations;
    const headings = titles.at(-1)?.cells ?? [];
    return listOf(titles, { ...table, headings }, { format: "translations", scale: SCALES.words });
  }
  const titles = countTitles(rows);
  const header = findHeader(rows) ?? partialHeader(rows.slice(titles));
  if (header) return readWithHeader(header, rows, separator);

  const body = retyped(rows.slice(titles));
  const columns = guessColumns(body);
  return listOf(
    rows.slice(0, titles),
    { headings: [], rows: withEnglishTogether(body, columns), columns },
    layoutOf([], columns, body, separator),
  );
}
