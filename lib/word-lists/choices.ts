// What a learner can say about a file, where Legible cannot know. The browser imports this file.

/** UTF-8, then what Excel's plain "CSV" is in each part of the world, by the names that browsers use. */
export const ENCODINGS = [
  "utf-8",
  "shift_jis",
  "gbk",
  "big5",
  "euc-kr",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "windows-1258",
  "windows-874",
  "macintosh",
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** A column is named by its heading or its number from 1, and this names none. */
export const NO_COLUMN = "0";

/** A list of columns has one for each of the file's tables, or one for them all. */
export type ListChoices = {
  encoding?: Encoding;
  column?: string[];
  noteColumn?: string[];
  /** Takes the words though most do not look English. */
  force?: boolean;
};
