// Anki's "Notes in Plain Text": `#key:value` lines, then delimited fields.
import { type ColumnRole, findHeader, guessColumns } from "./columns";
import { separatorOf, splitRows } from "./rows";
import { countTitles, titleItem } from "./table";
import type { ListItem, ParsedList, Row, WordStatus } from "./types";
import { textOfHtml } from "./words";
import { ANKI_COLUMNS, ANKI_GUARD, ANKI_TAG, unguard } from "./write";

const SEPARATORS = new Map(
  Object.entries({ comma: ",", semicolon: ";", tab: "\t", space: " ", pipe: "|", colon: ":" }),
);
const SETTING = /^\s*#(separator|html|tags|columns|notetype|deck|\w+ column):(.*)/i;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;
const STATUS_TAG = new RegExp(`${ANKI_TAG}(known|learning|unknown)\\b`);
const MOST_HEAD_LINES = 30;

/** The settings and comments above the first note. */
function headOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MOST_HEAD_LINES);
  const firstNote = lines.findIndex((line) => /^\s*[^#\s]/.test(line));
  return firstNote < 0 ? lines : lines.slice(0, firstNote);
}

export const isAnkiText = (text: string): boolean => headOf(text).some((line) => SETTING.test(line));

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
  const fieldsOf = (cells: string[]): string[] => cells.filter((_, index) => !claimed.includes(index));
  const names = settings.get("columns")?.split(separator) ?? [];
  const isOwn = names.join() === ANKI_COLUMNS.join() && setting("html") === "false";
  const plain = (field: string): string => {
    if (isOwn) return unguard(field, ANKI_GUARD);
    const silent = field.replace(/\[sound:[^[\]]*\]/g, "");
    return (setting("html") === "false" ? silent : textOfHtml(silent)).trim();
  };

  const all = splitRows(body, separator, { firstLine: headLines + 1, comment: "#" });
  const titles = countTitles(all);
  const rows = all.slice(titles);
  const notes: Row[] = rows.map(({ line, cells }) => ({ line, cells: fieldsOf(cells).map(plain) }));
  const firstCloze = (field: string): string => [...field.matchAll(CLOZE)][0]?.[1] ?? field;
  const columns =
    findHeader([{ line: 0, cells: fieldsOf(names) }])?.columns ??
    guessColumns(notes.slice(0, 200).map(({ line, cells }) => ({ line, cells: cells.map(firstCloze) })));

  const items = notes.map((row, index): ListItem => {
    const field = (role: ColumnRole): string => row.cells[columns.get(role) ?? -1] ?? "";
    const front = field("word") || field("lemma");
    const word = front.includes("{{") ? firstCloze(front) : front;
    const tags = rows[index]?.cells[claimed[3] ?? -1] ?? "";
    return {
      row,
      word,
      verdict: (STATUS_TAG.exec(tags)?.[1] as WordStatus | undefined) ?? null,
      note: field("note") || (isOwn ? "" : field("meaning")),
      sentence: word === front ? field("sentence") : front.replace(CLOZE, "$1"),
      url: field("url"),
    };
  });
  return { format: isOwn ? "legible" : "anki", items: [...all.slice(0, titles).map(titleItem), ...items] };
}
