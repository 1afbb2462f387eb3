import type { Messages } from "../en";
import { number } from "./format";

const SAVE_AGAIN = "CSVかExcelブック（.xlsx）として保存し、もう一度試してください。";

const skipped: Messages["wordLists"]["skipped"] = {
  title: "表題かコメントです。",
  "no-word": "単語の欄が空です。",
  "not-a-word": "英単語や短い語句ではありません。",
  "other-language": "英語以外の単語です。",
  ignored: "無視する単語に設定されています。",
  "not-rated": "知っているかどうかが未回答です。",
  "unclear-status": "状態が不明です。known、learning、unknownのどれかを書いてください。",
  "other-sheet": "読み込むのは最初のシートだけです。このシートは別のファイルに保存してください。",
};

export const wordLists: Messages["wordLists"] = {
  formats: {
    lute: "Lute",
    linguacafe: "LinguaCafe",
    lingq: "LingQ",
    anki: "Anki",
    kindle: "Kindle",
    legible: "Legible",
    spreadsheet: "表計算ファイル",
    plain: "単語リスト",
  },
  skipped,
  tooLarge: (megabytes) => `ファイルが${megabytes} MBを超えています。小さく分けてください。`,
  tooManyRows: (rows) => `ファイルが${number(rows)}行を超えています。小さく分けてください。`,
  longLine: (line, characters) =>
    `${line}行目が${number(characters)}文字を超えています。1行に1語ずつ書いてください。`,
  swells: (megabytes) =>
    `展開すると${megabytes} MBを超える表計算ファイルです。単語を新しいファイルにコピーしてください。`,
  wideSheet: "シート、行、列が多すぎます。単語を新しいファイルにコピーしてください。",
  empty: "ファイルに単語がありません。",
  noWords: (line, text, reason) =>
    `単語を読み取れませんでした。${line}行目は「${text}」です。${skipped[reason]}`,
  openQuote: (line) => `${line}行目の引用符（"）が閉じられていません。閉じるか削除してください。`,
  noWordColumn: (line) =>
    `${line}行目は見出しですが、単語の列がありません。その列の見出しを「word」にしてください。`,
  numberedStatus: (line, value) =>
    `${line}行目の状態「${value}」は、アプリによって意味が異なります。known、learning、unknownのどれかを書いてください。`,
  notAList: `Legibleで読める単語リストではありません。${SAVE_AGAIN}`,
  brokenSpreadsheet: `表計算ファイルが壊れているか、対応していない形式です。${SAVE_AGAIN}`,
  ankiPackage:
    "Ankiのパッケージです。Ankiで「ノート（テキストファイル形式）」を書き出し、そのファイルを選んでください。",
  notKindle: "データベースが壊れているか、Kindleのvocab.dbではありません。",
};
