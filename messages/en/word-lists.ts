const SAVE_AGAIN = "Save it as CSV or as an Excel workbook (.xlsx) and try again.";

const formats = {
  lute: "Lute",
  linguacafe: "LinguaCafe",
  lingq: "LingQ",
  anki: "Anki",
  kindle: "Kindle",
  legible: "Legible",
  spreadsheet: "Spreadsheet",
  plain: "Word list",
};

const skipped = {
  title: "This is a title or a comment.",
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
  noWordColumn: (line: number): string =>
    `Line ${line} names the columns, but not the one with the words. Name that column “word”.`,
  numberedStatus: (line: number, value: string): string =>
    `Line ${line} has the status “${value}”, which means different things in different apps. Write known, learning or unknown.`,
  notAList: `This file is not a word list that Legible can read. ${SAVE_AGAIN}`,
  brokenSpreadsheet: `This spreadsheet is damaged or of another kind. ${SAVE_AGAIN}`,
  ankiPackage: "This is an Anki package. In Anki, export “Notes in Plain Text” and choose that file.",
  notKindle: "This database is damaged, or it is not a Kindle's vocab.db.",
};
