import type { Messages } from "../en";
import { number } from "./format";

const SAVE_AGAIN = "CSVかExcelブック（.xlsx）として保存し、もう一度試してください。";

const skipped: Messages["wordLists"]["skipped"] = {
  title: "表題かコメントです。",
  "no-column": "この行には英単語の列が選ばれていません。",
  "no-word": "単語の欄が空です。",
  "not-a-word": "英単語や短い語句ではありません。",
  "other-language": "英語以外の単語です。",
  ignored: "無視する単語に設定されています。",
  "not-rated": "知っているかどうかが未回答です。",
  "unclear-status": "状態が不明です。known、learning、unknownのどれかを書いてください。",
  "other-sheet": "読み込むのは単語がいちばん多いシートだけです。このシートは別のファイルに保存してください。",
};

export const wordLists: Messages["wordLists"] = {
  formats: {
    lute: "Lute",
    linguacafe: "LinguaCafe",
    lingq: "LingQ",
    anki: "Anki",
    kindle: "Kindle",
    translations: "保存した翻訳",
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
  wrongEncoding: (encoding) =>
    `このファイルの文字コードは${encoding}ではないため、このままでは文字化けします。日本語版Excelの「CSV」はShift JISです。文字コードを選ぶか、「CSV UTF-8」か.xlsxで保存し直してください。`,
  notEnglish: (column, examples) =>
    `${column}列目は、ほとんどが英語ではありません（${examples.map((word) => `「${word}」`).join("")}など）。英単語のある列を選んでください。`,
  noSuchColumn: (name, columns) =>
    `「${name}」という列はありません。見出しか、1から${columns}までの番号を指定してください。`,
  columnCount: (tables) =>
    `このファイルには表が${tables}個あります。列は表ごとに1つずつ、または全体で1つ指定してください。`,
  fixedColumns: "このファイルでは列を選べません。",
  manyNoteTypes: (types) => `ノートタイプが${types}個を超えています。書き出すデッキを減らしてください。`,
  numberedStatus: (line, value) =>
    `${line}行目の状態「${value}」は、アプリによって意味が異なります。known、learning、unknownのどれかを書いてください。`,
  notAList: `Legibleで読める単語リストではありません。${SAVE_AGAIN}`,
  brokenSpreadsheet: `表計算ファイルが壊れているか、対応していない形式です。${SAVE_AGAIN}`,
  ankiPackage:
    "Ankiのパッケージです。Ankiで「ノート（テキストファイル形式）」を書き出し、そのファイルを選んでください。",
  notKindle: "データベースが壊れているか、Kindleのvocab.dbではありません。",

  encoding: "文字コード",
  encodings: {
    "utf-8": "Unicode（UTF-8）",
    shift_jis: "日本語（Shift JIS）",
    gbk: "簡体字中国語（GBK）",
    big5: "繁体字中国語（Big5）",
    "euc-kr": "韓国語（EUC-KR）",
    "windows-1252": "西ヨーロッパ言語（Windows）",
    "windows-1250": "中央ヨーロッパ言語",
    "windows-1251": "キリル文字",
    "windows-1253": "ギリシャ語",
    "windows-1254": "トルコ語",
    "windows-1255": "ヘブライ語",
    "windows-1256": "アラビア語、ペルシア語",
    "windows-1257": "バルト言語",
    "windows-1258": "ベトナム語",
    "windows-874": "タイ語",
    macintosh: "西ヨーロッパ言語（古いMac）",
  },
  checkNotes: "下のメモを確認してください。文字化けしていたら、別の文字コードを選んでください。",
  table: (name, rows) => `${name ? `${name}：` : ""}${number(rows)}行`,
  firstRows: "最初の数行",
  word: "単語",
  note: "メモ",
  wordColumn: "英単語の列",
  noteColumn: "メモの列",
  column: (number, hint) => `${number}列目：${hint}`,
  noColumn: "なし",
  tableLeftOut: "これらの行は取り込みません。取り込むには、英単語のある列を選んでください。",
  force: "これらは英単語なので、このまま取り込む",
  otherNotes: (words) => `${number(words)}語には、すでに別のメモか例文があります。`,
  yours: "今の内容",
  theirs: "ファイルの内容",
  replaceNotes: "ファイルの内容に置き換える",
  nothingElse: "そのほかの内容はすべて取り込み済みです。",
  keepStatuses: "単語帳にある単語の状態は変えない",
  importUnseen: "確認せずに取り込む",
  luteExport: "Lute：すべての単語",
};
