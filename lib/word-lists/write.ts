import { stringify } from "csv-stringify/sync";
import type { WordStatus } from "./types";

export type ExportedWord = {
  lemma: string;
  status: WordStatus;
  gloss?: string | null;
  note?: string | null;
  sentence?: string | null;
  url?: string | null;
};

export const CSV_COLUMNS = ["word", "status", "gloss", "note", "sentence", "url"];
/** Anki fills fields by name, and these two are the names in its Basic note type. */
export const ANKI_COLUMNS = ["Front", "Back", "Sentence", "Note", "URL", "Tags"];
export const ANKI_TAG = "legible::";

/** What goes before a cell that a spreadsheet would run. Anki and Lute would show an apostrophe, so there it is invisible. */
export const CSV_GUARD = "'";
export const UNSEEN_GUARD = "\u2060";

/** Text that already starts with the guard gets another, so that taking one off always restores it. */
const needsGuard = (cell: string, mark: string): boolean =>
  cell.startsWith(mark) || /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/.test(cell);

export const unguard = (cell: string, mark: string): string =>
  cell.startsWith(mark) && needsGuard(cell.slice(1), mark) ? cell.slice(1) : cell;

function table(
  rows: (string | null | undefined)[][],
  mark: string,
  delimiter: string,
  lineEnd: string,
): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (cell && needsGuard(cell, mark) ? mark + cell : (cell ?? ""))),
  );
  return stringify(guarded, { delimiter, record_delimiter: lineEnd, quoted: true });
}

/** With a byte-order mark, without which Excel does not read UTF-8. */
export function writeCsv(words: readonly ExportedWord[], withHeader = true): string {
  const rows = words.map(({ lemma, status, gloss, note, sentence, url }) => [
    lemma,
    status,
    gloss,
    note,
    sentence,
    url,
  ]);
  return (withHeader ? `\ufeff${CSV_COLUMNS.join()}\r\n` : "") + table(rows, CSV_GUARD, ",", "\r\n");
}

const LUTE_STATUSES = { known: "W", learning: "3", unknown: "1" };

/** Lute's import takes only columns of its own, and "W" where its export writes 99. */
export function writeLute(words: readonly ExportedWord[], withHeader = true): string {
  const rows = words.map(({ lemma, status, gloss, note }) => [
    "English",
    lemma,
    [...new Set([note, gloss])].filter(Boolean).join("\n"),
    LUTE_STATUSES[status],
  ]);
  return (
    (withHeader ? "\ufefflanguage,term,translation,status\r\n" : "") + table(rows, UNSEEN_GUARD, ",", "\r\n")
  );
}

/** The word comes first, since Anki finds duplicates by the first field. The status is a tag. */
export function writeAnki(words: readonly ExportedWord[], withHeader = true): string {
  const rows = words.map(({ lemma, status, gloss, note, sentence, url }) => [
    lemma,
    gloss,
    sentence,
    note,
    url,
    ANKI_TAG + status,
  ]);
  const settings = [
    "separator:Tab",
    "html:false",
    `columns:${ANKI_COLUMNS.join("\t")}`,
    `tags column:${ANKI_COLUMNS.length}`,
  ];
  return (
    (withHeader ? settings : []).map((setting) => `#${setting}\n`).join("") +
    table(rows, UNSEEN_GUARD, "\t", "\n")
  );
}
