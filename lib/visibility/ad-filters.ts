// The table that `models/training/ad-filters/` derives from EasyList and EasyPrivacy.
import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";

let table: Buffer | undefined;
const NEWLINE = 10;

/** A binary search through the sorted lines, so that loading builds nothing. */
function isListed(entry: string): boolean {
  table ??= brotliDecompressSync(readFileSync(shippedPath("models/ad-filters/table.txt.br")));
  let [low, high] = [0, table.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const start = middle === 0 ? 0 : table.lastIndexOf(NEWLINE, middle - 1) + 1;
    const end = table.indexOf(NEWLINE, start);
    const line = table.toString("latin1", start, end);
    if (line === entry) return true;
    if (line < entry) low = end + 1;
    else high = start;
  }
  return false;
}

/** Whether an `#id` or `.class` marks an ad on any site. */
export const isAdName = (name: string): boolean => isListed(name);

/** Whether a page's request goes to another site's ad or tracking server. */
export function isAdRequest(url: string, pageUrl: string): boolean {
  const labels = URL.parse(url, pageUrl)?.hostname.split(".").slice(-8) ?? [];
  const pageHost = `.${URL.parse(pageUrl)?.hostname}`;
  const domains = labels.slice(0, -1).map((_, at) => labels.slice(at).join("."));
  return domains.some((domain) => isListed(domain) && !pageHost.endsWith(`.${domain}`));
}
