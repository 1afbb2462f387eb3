export type WordStatus = "known" | "learning" | "unknown";

export type ListFormat =
  "lute" | "linguacafe" | "lingq" | "anki" | "kindle" | "translations" | "legible" | "spreadsheet" | "plain";

export type SkipReason =
  | "title"
  | "no-column"
  | "no-word"
  | "not-a-word"
  | "other-language"
  | "ignored"
  | "not-rated"
  | "unclear-status"
  | "other-sheet";

export type ListEntry = {
  lemma: string;
  /** Null when the file does not say. */
  status: WordStatus | null;
  note?: string;
  sentence?: string;
  url?: string;
};

/** `line` counts from 1. It is a row in a spreadsheet or a Kindle's database, and 0 for a whole sheet. */
export type Skipped = { line: number; text: string; reason: SkipReason };

/** How a table was read. Columns are numbered from 1, and 0 is none. */
export type ShownTable = {
  name: string;
  rowCount: number;
  /** Those that can be chosen. */
  columns: { number: number; heading: string; example: string }[];
  column: number;
  noteColumn: number;
  /** Most of its words are not English. */
  isForeign: boolean;
  /** Its first rows. */
  rows: { word: string; note: string }[];
};

export type WordList = { format: ListFormat; entries: ListEntry[]; skipped: Skipped[]; tables: ShownTable[] };

export type ColumnRole =
  "word" | "lemma" | "status" | "known" | "level" | "note" | "meaning" | "sentence" | "language" | "url";
export type Columns = Map<ColumnRole, number>;

export type Row = { line: number; cells: string[] };

/** What a format's parser makes of one row. */
export type ListItem = Omit<ListEntry, "lemma" | "status"> & {
  row: Row;
  word: string;
  verdict: WordStatus | SkipReason | null;
};

/** Rows that share their columns. An Anki export has a table for each note type. */
export type WordTable = {
  name: string;
  headings: string[];
  rows: Row[];
  /** As the header gives them, or as guessed. */
  columns: Columns;
  /** Legible wrote it, so there is nothing to choose or to doubt. */
  isOwn: boolean;
  itemOf(row: Row, columns: Columns): ListItem;
};

/** `items` are those that belong to no table. */
export type ParsedList = { format: ListFormat; tables: WordTable[]; items: ListItem[] };
