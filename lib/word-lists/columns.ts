// Works out what each column holds, from a header or else from the cells.
import { isStatusWord } from "./statuses";
import type { Row } from "./types";
import { isListedEnglish, wordIn } from "./words";

export type ColumnRole =
  "word" | "lemma" | "status" | "known" | "level" | "note" | "meaning" | "sentence" | "language" | "url";
export type Columns = Map<ColumnRole, number>;
export type Header = { row: Row; names: string[]; columns: Columns };

/** For each role, its names, best first. */
const NAMES: Record<ColumnRole, string> = {
  word: "term terms word words english englishword englishwords headword vocabulary vocab expression front 単語 英単語 英語",
  lemma: "lemma stem",
  status: "status state 状態",
  known: "known know iknow learned learnt mastered",
  level: "level",
  note: "note notes comment comments memo メモ",
  meaning: "translation meaning meaning1 definition hint gloss back 意味 訳 和訳 日本語",
  sentence: "sentence example examplesentence context usage phrase 例文",
  language: "language lang",
  url: "url",
};
const ROLES = Object.entries(NAMES).map(([role, names]) => [role as ColumnRole, names.split(" ")] as const);
const HEADER_WITHIN = 30;
const SAMPLE_ROWS = 200;

export function headerOf(row: Row): Header {
  const names = row.cells.map((cell) =>
    cell
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\([^()]*\)|[^\p{L}\d]/gu, ""),
  );
  const columns: Columns = new Map();
  for (const [role, known] of ROLES) {
    const name = known.find((candidate) => names.includes(candidate));
    if (name) columns.set(role, names.indexOf(name));
  }
  return { row, names, columns };
}

const namesWords = ({ columns }: Header): boolean => columns.has("word") || columns.has("lemma");

/** "word" and "term" are also words to learn, so a header that names little counts only above all the words. */
export function findHeader(rows: Row[]): Header | undefined {
  let best: Header | undefined;
  let wordsAbove = 0;
  for (const row of rows.slice(0, HEADER_WITHIN)) {
    const header = headerOf(row);
    // "term,known" is a word and its status, unless the rows below say yes and no.
    const isRowOfList =
      header.columns.has("known") &&
      rows.some(
        ({ cells }) =>
          cells !== row.cells && /^(un)?known$/i.test(cells[header.columns.get("known") ?? 0] ?? ""),
      );
    const enough = header.columns.size > 1 ? wordsAbove < 3 : wordsAbove === 0;
    if (namesWords(header) && enough && !isRowOfList && header.columns.size > (best?.columns.size ?? 0))
      best = header;
    if (/^\s*[a-z]+\s*$/.test(row.cells[0] ?? "")) wordsAbove++;
  }
  return best;
}

/** With no header, the words are the first column that is mostly English, and the next holds their meanings. */
export function guessColumns(rows: Row[]): Columns {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const indexes = [...Array(Math.min(20, Math.max(0, ...sample.map(({ cells }) => cells.length)))).keys()];
  const share = (index: number, test: (cell: string) => boolean): number =>
    sample.filter(({ cells }) => test(cells[index]?.trim() ?? "")).length / sample.length;
  const filled = (index: number): number => share(index, Boolean);

  const columns: Columns = new Map();
  const status = indexes.find((index) => index > 0 && share(index, isStatusWord) > filled(index) / 2);
  if (status !== undefined) columns.set("status", status);
  const others = indexes.filter((index) => index !== status);
  const english = others.map(
    (index) => share(index, isListedEnglish) + share(index, (cell) => wordIn(cell)?.includes(" ") === false),
  );
  const word = others.find((_, at) => (english[at] ?? 0) >= 0.6 * Math.max(...english)) ?? 0;
  columns.set("word", word);
  const meaning = others.find((index) => index !== word && share(index, (cell) => /\p{L}/u.test(cell)) > 0);
  if (meaning !== undefined) columns.set("meaning", meaning);
  return columns;
}
