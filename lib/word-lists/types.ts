export type WordStatus = "known" | "learning" | "unknown";

export type ListFormat =
  "lute" | "linguacafe" | "lingq" | "anki" | "kindle" | "legible" | "spreadsheet" | "plain";

export type SkipReason =
  | "title"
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

export type WordList = { format: ListFormat; entries: ListEntry[]; skipped: Skipped[] };

export type Row = { line: number; cells: string[] };

/** What a format's learner makes of one row. */
export type ListItem = Omit<ListEntry, "lemma" | "status"> & {
  row: Row;
  word: string;
  verdict: WordStatus | SkipReason | null;
};

export type ParsedList = { format: ListFormat; items: ListItem[] };
