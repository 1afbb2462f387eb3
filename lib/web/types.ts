export type Fetched = {
  url: string;
  status: number;
  headers: Record<string, string>;
  body: Buffer;
  /** Read from a library folder, where checking again costs nothing. */
  local?: true;
};

/** A guarded GET of a page's picture, style or script. It rejects when refused, too large or too slow. */
export type FetchAsset = (url: string, signal?: AbortSignal) => Promise<Fetched>;

export const MAX_PAGE_BYTES = 10 * 1024 * 1024;
