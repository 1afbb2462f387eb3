// Finds a table's header, and what it says that each column holds.
import { plainSpelling } from "@/lib/vocabulary/spelling";
import { holdsEnglish } from "./guess";
import type { ColumnRole, Columns, Row } from "./types";

export type Header = { row: Row; names: string[]; columns: Columns };

const ENGLISH = "english ingles englisch anglais inglese английскии 英語 英语 英文 영어";
const EITHER_SIDE = `back ${ENGLISH}`.split(" ");

/** For each role, its names, best first. */
const NAMES: Record<ColumnRole, string> = {
  word: `term terms word words english englishword englishwords headword vocabulary vocab expression front 単語 英単語 单词 單詞 單字 단어 영단어 слово ${ENGLISH}`,
  lemma: "lemma stem",
  status: "status state 状態 状态 狀態 상태",
  known: "known know iknow learned learnt mastered",
  level: "level",
  note: "note notes comment comments memo メモ 备注 備註 메모",
  meaning:
    "translation meaning meaning1 definition hint gloss back 意味 訳 和訳 日本語 意思 释义 翻译 翻譯 中文 뜻 의미 한국어 перевод",
  sentence: "sentence example examplesentence context usage phrase 例文 例句 예문",
  language: "language lang",
  url: "url",
};
const ROLES = Object.entries(NAMES).map(([role, names]) => [role as ColumnRole, names.split(" ")] as const);
const HEADER_WITHIN = 30;

export function headerOf(row: Row): Header {
  const names = row.cells.map((cell) => plainSpelling(cell).replace(/\([^()]*\)|[^\p{L}\d]/gu, ""));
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
  const top = rows.slice(0, HEADER_WITHIN);
  for (const row of top) {
    const header = headerOf(row);
    // "term,known" is a word and its status, unless the rows below say yes and no.
    const isRowOfList =
      header.columns.has("known") &&
      rows.some(
        ({ cells }) =>
          cells !== row.cells && /^(un)?known$/i.test(cells[header.columns.get("known") ?? 0] ?? ""),
      );
    // "English" heads no column in which other rows say "English" too.
    const word = header.columns.get("word") ?? 0;
    const repeats = top.filter(
      ({ cells }) => cells[word] === row.cells[word] && cells.join() !== row.cells.join(),
    );
    const isLabel = repeats.length > Math.max(1, top.length / 3);
    const enough = header.columns.size > 1 ? wordsAbove < 3 : wordsAbove < 1;
    if (
      namesWords(header) &&
      enough &&
      !isRowOfList &&
      !isLabel &&
      header.columns.size > (best?.columns.size ?? 0)
    )
      best = header;
    // One with a capital may be a title, but not many.
    const above = row.cells.slice(0, 2).find((cell) => /^\s*[A-Za-z][a-z]*\s*$/.test(cell));
    if (above) wordsAbove += /[A-Z]/.test(above) ? 0.4 : 1;
  }
  return best;
}

/** "Front" and "back", or "word" and "English", do not say which of the two holds the English words. The cells do. */
export function withEnglishSide({ names, columns }: Header, rows: Row[]): Columns {
  const word = columns.get("word");
  if (word === undefined || holdsEnglish(rows, word)) return columns;
  const other = names.findIndex((name, index) => EITHER_SIDE.includes(name) && holdsEnglish(rows, index));
  return other < 0 ? columns : new Map(columns).set("word", other).set("meaning", word);
}
