import { count } from "./format";

const SAVE_AGAIN = "Save it as CSV or as an Excel workbook (.xlsx) and try again.";

const formats = {
  lute: "Lute",
  linguacafe: "LinguaCafe",
  lingq: "LingQ",
  anki: "Anki",
  kindle: "Kindle",
  translations: "Saved translations",
  legible: "Legible",
  spreadsheet: "Spreadsheet",
  plain: "Word list",
};

const skipped = {
  title: "This is a title or a comment.",
  "no-column": "No column of English words is chosen for this line.",
  "no-word": "The place for the word is empty.",
  "not-a-word": "This is not an English word or short phrase.",
  "other-language": "This word is in another language.",
  ignored: "This word is marked as ignored.",
  "not-rated": "You have not said if you know this word.",
  "unclear-status": "The status is not clear. Write known, learning or unknown.",
  "other-sheet": "Only the sheet with the most words is read. Save this sheet as its own file.",
};

export const wordLists = {
  formats,
  skipped,
  tooLarge: (megabytes: number): string =>
    `The file is larger than ${megabytes} MB. Split it into smaller files.`,
  tooManyRows: (rows: number): string =>
    `The file has more than ${rows.toLocaleString("en")} lines. Split it into smaller files.`,
  longLine: (line: number, characters: number): string =>
    `Line ${line} is longer than ${characters.toLocaleString("en")} characters. Put one word on each line.`,
  swells: (megabytes: number): string =>
    `The spreadsheet is larger than ${megabytes} MB when unpacked. Copy the words into a new file.`,
  wideSheet: "The spreadsheet has too many sheets, rows or columns. Copy the words into a new file.",
  empty: "The file has no words in it.",
  noWords: (line: number, text: string, reason: keyof typeof skipped): string =>
    `No words could be read. Line ${line} is “${text}”. ${skipped[reason]}`,
  openQuote: (line: number): string =>
    `Line ${line} opens a quotation mark (") that is never closed. Close it or remove it.`,
  wrongEncoding: (encoding: string): string =>
    `The file's text encoding is not ${encoding}, so its letters would come out wrong. Excel's plain “CSV” is often like this. Choose the file's encoding, or save it again as “CSV UTF-8” or .xlsx.`,
  notEnglish: (column: number, examples: string[]): string =>
    `Most words in column ${column} are not English. It begins: ${examples.map((word) => `“${word}”`).join(", ")}. Choose the column with the English words.`,
  noSuchColumn: (name: string, columns: number): string =>
    `There is no column “${name}”. Give a heading, or a number from 1 to ${columns}.`,
  columnCount: (tables: number): string =>
    `The file has ${count(tables, "table")}. Name one column for each table, or one for all.`,
  fixedColumns: "This file has no columns to choose from.",
  manyNoteTypes: (types: number): string => `The file has more than ${types} note types. Export fewer decks.`,
  numberedStatus: (line: number, value: string): string =>
    `Line ${line} has the status “${value}”, which means different things in different apps. Write known, learning or unknown.`,
  notAList: `This file is not a word list that Legible can read. ${SAVE_AGAIN}`,
  brokenSpreadsheet: `This spreadsheet is damaged or of another kind. ${SAVE_AGAIN}`,
  ankiPackage: "This is an Anki package. In Anki, export “Notes in Plain Text” and choose that file.",
  notKindle: "This database is damaged, or it is not a Kindle's vocab.db.",

  encoding: "Text encoding",
  encodings: {
    "utf-8": "Unicode (UTF-8)",
    shift_jis: "Japanese (Shift JIS)",
    gbk: "Simplified Chinese (GBK)",
    big5: "Traditional Chinese (Big5)",
    "euc-kr": "Korean (EUC-KR)",
    "windows-1252": "Western European (Windows)",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic, Persian",
    "windows-1257": "Baltic",
    "windows-1258": "Vietnamese",
    "windows-874": "Thai",
    macintosh: "Western European (old Mac)",
  },
  checkNotes: "Look at the notes below. If their letters are wrong, choose another encoding.",
  table: (name: string, rows: number): string => `${name ? `${name}: ` : ""}${count(rows, "row")}`,
  firstRows: "The first rows",
  word: "Word",
  note: "Note",
  wordColumn: "The English words are in",
  noteColumn: "The notes are in",
  column: (number: number, hint: string): string => `Column ${number}: ${hint}`,
  noColumn: "No column",
  tableLeftOut: "These rows are left out. To take them in, choose the column with their English words.",
  force: "These words are English. Import them anyway.",
  otherNotes: (words: number): string =>
    `For ${count(words, "word")}, you already have another note or sentence.`,
  yours: "Yours",
  theirs: "In the file",
  replaceNotes: "Replace mine with those in the file",
  nothingElse: "You already have everything else in this file.",
  keepStatuses: "Keep the status of the words that I already have",
  importUnseen: "Import now, with no preview",
  luteExport: "Lute: all my words",
};
