export type Fetched = {
  url: string;
  status: number;
  headers: Record<string, string>;
  body: Buffer;
  /** Read from a library folder, where checking again costs nothing. */
  local?: true;
};

/** What a page's file is wanted for, which decides its place in the queue and how long it waits. */
export type AssetUse =
  | "style"
  /** Or a font, or anything else that a page asks for. */
  | "script"
  /** On a screen that is judged, or needed to lay the page out. */
  | "picture"
  /** A picture as small as an icon or a formula in a line. */
  | "detail"
  /** For the card: while the search is ranked, and after. */
  | "figure"
  | "late figure"
  | "reader";

export const MAX_PAGE_BYTES = 10 * 1024 * 1024;
