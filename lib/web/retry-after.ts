import type { Fetched } from "./types";

const DEFAULT_SECONDS = 10;
const MAX_SECONDS = 3600;

/** How long to leave a host alone after a 429, from its `Retry-After` header: seconds or a date. */
export function restSeconds(header = ""): number {
  const asked = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000);
  return asked > 0 ? Math.min(asked, MAX_SECONDS) : DEFAULT_SECONDS;
}

export const asksForRest = ({ status, headers }: Fetched): boolean =>
  status === 429 || (status === 503 && "retry-after" in headers);
