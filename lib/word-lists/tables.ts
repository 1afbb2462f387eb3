// Reads a file's tables by the columns that the learner named, or else by the guessed ones.
import { type ListChoices, NO_COLUMN } from "./choices";
import { cellOf, indexesOf, sampleOf } from "./guess";
import { refusal } from "./limits";
import type { Columns, ListItem, Row, ShownTable, WordTable } from "./types";
import { firstLineOf, isMostlyForeign } from "./words";

const ROWS_SHOWN = 5;
const CHARACTERS_SHOWN = 100;

const badColumn = (wording: Parameters<typeof refusal>[1]) => refusal("list-column", wording);
const shortened = (text: string): string =>
  text.length > CHARACTERS_SHOWN ? `${text.slice(0, CHARACTERS_SHOWN).toWellFormed()}…` : text;

const wordColumn = (columns: Columns): number => columns.get("word") ?? columns.get("lemma") ?? -1;
const noteColumn = (columns: Columns): number => columns.get("note") ?? columns.get("meaning") ?? -1;

/** −1 for none. */
function indexNamed(name: string, { headings, rows }: WordTable): number {
  if (name === NO_COLUMN) return -1;
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  const index = /^\d+$/.test(name)
    ? Number(name) - 1
    : headings.findIndex((heading) => heading.trim().toLowerCase() === name.trim().toLowerCase());
  if (index < 0 || index >= width) throw badColumn((t) => t.noSuchColumn(name, width));
  return index;
}

function columnsChosen(table: WordTable, wordName?: string, noteName?: string): Columns {
  const [guessedWord, guessedNote] = [wordColumn(table.columns), noteColumn(table.columns)];
  const word = wordName ? indexNamed(wordName, table) : guessedWord;
  const named = noteName ? indexNamed(noteName, table) : guessedNote;
  // Taking the notes' column for the words changes the two over.
  const note = named !== word ? named : word === guessedWord ? -1 : guessedWord;
  const columns = new Map(table.columns);
  if (word !== guessedWord) {
    for (const [role, index] of columns) if (index === word || role === "lemma") columns.delete(role);
    columns.set("word", word);
  }
  if (note !== guessedNote) columns.set("note", note).delete("meaning");
  return columns;
}

const isForeign = ({ rows, itemOf, isOwn }: WordTable, columns: Columns): boolean =>
  !isOwn &&
  isMostlyForeign(
    sampleOf(rows)
      .map((row) => itemOf(row, columns))
      .flatMap(({ word, verdict }) => (verdict === "other-language" ? [] : word)),
  );

function shown(table: WordTable, columns: Columns, items: ListItem[]): ShownTable {
  const sample = [...table.rows.slice(0, ROWS_SHOWN), ...sampleOf(table.rows)];
  const [word, note] = [wordColumn(columns), noteColumn(columns)];
  const all = [...new Set([...indexesOf(sample), word, note])].map((index) => ({
    number: index + 1,
    heading: shortened(table.headings[index]?.trim() ?? ""),
    example: shortened(sample.map((row) => firstLineOf(cellOf(row, index))).find(Boolean) ?? ""),
  }));
  const isOffered = ({ number, example }: (typeof all)[number]): boolean =>
    number > 0 && (example !== "" || number === word + 1 || number === note + 1);
  return {
    name: shortened(table.name),
    rowCount: table.rows.length,
    columns: table.isOwn ? [] : all.filter(isOffered),
    column: word + 1,
    noteColumn: note + 1,
    isForeign: word >= 0 && isForeign(table, columns),
    rows: items.slice(0, word < 0 ? 0 : ROWS_SHOWN).map(({ word, note = "" }) => ({
      word: shortened(firstLineOf(word)),
      note: shortened(note),
    })),
  };
}

export function readTables(
  tables: WordTable[],
  { column = [], noteColumn = [] }: ListChoices,
): { items: ListItem[]; shown: ShownTable }[] {
  for (const { length } of [column, noteColumn]) {
    if (length > 0 && tables.every(({ isOwn }) => isOwn)) throw badColumn((t) => t.fixedColumns);
    if (length > 1 && length !== tables.length) throw badColumn((t) => t.columnCount(tables.length));
  }
  // A collection may hold decks in other languages beside the English ones.
  const foreign = tables.filter((table) => isForeign(table, table.columns));
  const leftOut = foreign.length < tables.length ? foreign : [];

  return tables.map((table, at) => {
    const wordName = column[at] ?? column[0] ?? (leftOut.includes(table) ? NO_COLUMN : undefined);
    const columns = columnsChosen(table, wordName, noteColumn[at] ?? noteColumn[0]);
    const itemOf = (row: Row): ListItem =>
      wordName === NO_COLUMN ? { row, word: "", verdict: "no-column" } : table.itemOf(row, columns);
    const items = table.rows.map(itemOf);
    return { items, shown: shown(table, columns, items) };
  });
}
