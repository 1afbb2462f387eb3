// The table that `models/training/ad-filters/` derives from EasyList and EasyPrivacy.

import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { linesStartingWith } from "@/lib/text/sorted-lines";

const table = once(() => brotliDecompressSync(readFileSync(shippedPath("models/ad-filters/table.txt.br"))));

const isListed = (entry: string): boolean => linesStartingWith(table(), `${entry}\n`).length > 0;

/** Whether an `#id` or `.class` marks an ad on any site. */
export const isAdName = (name: string): boolean => isListed(name);

/** Whether a page's request goes to another site's ad or tracking server. */
export function isAdRequest(url: string, pageUrl: string): boolean {
  const labels = URL.parse(url, pageUrl)?.hostname.split(".").slice(-8) ?? [];
  const pageHost = `.${URL.parse(pageUrl)?.hostname}`;
  const domains = labels.slice(0, -1).map((_, at) => labels.slice(at).join("."));
  return domains.some((domain) => isListed(domain) && !pageHost.endsWith(`.${domain}`));
}
