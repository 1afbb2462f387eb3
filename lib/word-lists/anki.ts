// Anki's "Notes in Plain Text": `#key:value` lines, then delimited fields.
import { findHeader, withEnglishSide } from "./columns";
import { cellOf, guessColumns, holdsEnglish, sampleOf, withEnglishTogether } from "./guess";
import { MAX_TABLES, tooLarge } from "./limits";
import { separatorOf, splitRows } from "./rows";
import { countTitles, titleItem } from "./table";
import type { ColumnRole, Columns, ListItem, ParsedList, Row, WordStatus, WordTable } from "./types";
import { isMostlyForeign, textOfHtml } from "./words";
import { ANKI_COLUMNS, ANKI_TAG, UNSEEN_GUARD, unguard } from "./write";

const SEPARATORS = new Map(
  Object.entries({ comma: ",", semicolon: ";", tab: "\t", space: " ", pipe: "|", colon: ":" }),
);
const SETTING = /^\s*#(separator|html|tags|columns|notetype|deck|\w+ column):(.*)/i;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;
const STATUS_TAG = new RegExp(`${ANKI_TAG}(known|learning|unknown)\\b`);
const MOST_HEAD_LINES = 30;
/** Fewer notes are too few to show that their deck differs from the others. */
const SMALLEST_DECK = 8;

type Notes = Pick<WordTable, "name" | "rows" | "columns">;

/** The settings and comments above the first note. */
function headOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MOST_HEAD_LINES);
  const firstNote = lines.findIndex((line) => /^\s*[^#\s]/.test(line));
  return firstNote < 0 ? lines : lines.slice(0, firstNote);
}

export const isAnkiText = (text: string): boolean => headOf(text).some((line) => SETTING.test(line));

const firstCloze = (field: string): string =>
  field.includes("{{") ? ([...field.matchAll(CLOZE)][0]?.[1] ?? field) : field;

const withClozeWords = (rows: Row[]): Row[] =>
  sampleOf(rows).map(({ line, cells }) => ({ line, cells: cells.map(firstCloze) }));

function groupsOf(rows: Row[], keyOf: (row: Row) => string): [string, Row[]][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.get(keyOf(row))?.push(row) ?? groups.set(keyOf(row), [row]);
  return [...groups];
}

/** Decks share note types, so one may have its English on the other side, or none. Such a deck is set apart. */
function byDeck(name: string, rows: Row[], deckOf: (row: Row) => string): [string, Row[]][] {
  function layoutOf(notes: Row[]): string {
    const sample = withClozeWords(notes);
    const word = guessColumns(sample).get("word");
    return `${word} ${isMostlyForeign(sample.map((row) => cellOf(row, word)))}`;
  }
  const decks = groupsOf(rows, deckOf).filter(([, notes]) => notes.length >= SMALLEST_DECK);
  if (decks.length < 2) return [[name, rows]];
  const usual = layoutOf(rows);
  const layouts = new Map(decks.map(([deck, notes]) => [deck, layoutOf(notes)]));
  const groups = groupsOf(rows, (row) => layouts.get(deckOf(row)) ?? usual);
  return groups.map(([, notes]) => [
    [name, ...(groups.length > 1 ? new Set(notes.map(deckOf)) : [])].filter(Boolean).join(", "),
    notes,
  ]);
}

/** An export need not name its note types. Notes with no text where the others have their word may be of another. */
function byLayout(name: string, all: Row[], depth = 0): Notes[] {
  const columns = guessColumns(withClozeWords(all));
  const rows = withEnglishTogether(all, columns);
  const hasText = (row: Row): boolean => /\p{L}{2}|^\p{L}$/u.test(cellOf(row, columns.get("word")));
  const rest = rows.filter((row) => !hasText(row));
  const sample = withClozeWords(rest);
  return depth < 3 && rest.length < rows.length && holdsEnglish(sample, guessColumns(sample).get("word"))
    ? [rows.filter(hasText), rest].flatMap((part) => byLayout(name, part, depth + 1))
    : [{ name, rows, columns }];
}

export function readAnki(text: string): ParsedList {
  const head = headOf(text);
  const settings = new Map(
    head.map((line) => SETTING.exec(line)).map((match) => [match?.[1]?.toLowerCase(), match?.[2] ?? ""]),
  );
  // A spreadsheet pads the settings with separators when it saves the file again.
  const setting = (key: string): string => /\w+/.exec(settings.get(key) ?? "")?.[0].toLowerCase() ?? "";
  const headLines = head.findLastIndex((line) => SETTING.test(line)) + 1;
  const body = text.replace(new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n?|\\n|$)){${headLines}}`), "");
  const stated = SEPARATORS.get(setting("separator")) ?? settings.get("separator")?.charAt(0) ?? "\t";
  const separator = stated && stated !== '"' && body.includes(stated) ? stated : separatorOf(body);

  const claimed = ["guid", "notetype", "deck", "tags"].map((key) => Number(setting(`${key} column`)) - 1);
  const [, typeColumn, deckColumn, tagsColumn] = claimed;
  // Claimed columns are emptied and not taken out, so that the others keep the numbers that they have in the file.
  const fieldsOf = (cells: string[]): string[] => cells.map((cell, at) => (claimed.includes(at) ? "" : cell));
  const names = settings.get("columns")?.split(separator) ?? [];
  const isOwn = names.join() === ANKI_COLUMNS.join() && setting("html") === "false";
  const plain = (field: string): string => {
    if (isOwn) return unguard(field, UNSEEN_GUARD);
    const silent = field.replace(/\[sound:[^[\]]*\]/g, "");
    return (setting("html") === "false" ? silent : textOfHtml(silent)).trim();
  };

  const all = splitRows(body, separator, { firstLine: headLines + 1, comment: "#" });
  const titles = countTitles(all);
  const written = new Map(all.map((row) => [row.line, row]));
  const claimedCell = ({ line }: Row, index?: number): string => cellOf(written.get(line) as Row, index);
  const notes = all.slice(titles).map(({ line, cells }) => ({ line, cells: fieldsOf(cells).map(plain) }));

  function itemOf(row: Row, columns: Columns): ListItem {
    const field = (role: ColumnRole): string => cellOf(row, columns.get(role));
    const front = field("word") || field("lemma");
    const word = firstCloze(front);
    return {
      row,
      word,
      verdict: (STATUS_TAG.exec(claimedCell(row, tagsColumn))?.[1] as WordStatus | undefined) ?? null,
      note: field("note") || (isOwn ? "" : field("meaning")),
      sentence: word === front ? field("sentence") : front.replace(CLOZE, "$1"),
      url: field("url"),
    };
  }

  const types = groupsOf(notes, (row) => claimedCell(row, typeColumn));
  if (types.length > MAX_TABLES) throw tooLarge((t) => t.manyNoteTypes(MAX_TABLES));
  const header = findHeader([{ line: 0, cells: fieldsOf(names) }]);
  const groups: Notes[] = header
    ? [{ name: "", rows: notes, columns: isOwn ? header.columns : withEnglishSide(header, notes) }]
    : types
        .flatMap(([name, rows]) => byDeck(name, rows, (row) => claimedCell(row, deckColumn)))
        .flatMap(([name, rows]) => byLayout(name, rows));
  return {
    format: isOwn ? "legible" : "anki",
    tables: groups.map((group) => ({ ...group, headings: names, isOwn, itemOf })),
    items: all.slice(0, titles).map(titleItem),
  };
}
