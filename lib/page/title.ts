import type { Head } from "./head";
import { type Element, findAll, isHeading, textOf } from "./tree";

const SEPARATOR = / (?:[|\-‒–—·•»«>/~]|::|--) /;
const MAX_LENGTH = 300;
const TOP_LINES = 80;

/** Text reduced to its letters and digits, to compare titles however they are punctuated. */
export function titleKey(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

/** The page's title without the site's name. `shown` is the text of `body`. */
export function titleOf(head: Head, body: Element, shown: string, url: string): string {
  const headings = findAll(body, ({ tag }) => tag === "h1" || tag === "h2")
    .slice(0, 12)
    .map(textOf);
  const full = (head.title || head.meta.get("og:title") || headings[0]?.replace(/¶$/, "") || "").slice(
    0,
    MAX_LENGTH,
  );
  const host = URL.parse(url)?.hostname.replace(/^www\./, "") ?? "";
  const siteNames = new Set(
    [head.meta.get("og:site_name") ?? "", host, ...host.split(".").slice(-2, -1)].map(titleKey),
  );
  const isSite = (text: string): boolean => siteNames.has(titleKey(text));

  const parts = full.split(SEPARATOR);
  if (parts.length === 1) {
    // A colon more often belongs to the title, so what stands before it needs some sign of being the site.
    const [, prefix, rest] = /^(.+?): (.+)$/.exec(full) ?? [];
    if (!prefix || !rest) return full;
    const lines = shown.split("\n", TOP_LINES);
    return isSite(prefix) || (lines.includes(rest) && !lines.includes(full)) ? rest : full;
  }

  // A heading that repeats whole parts of the title shows which of them are the page's own.
  const runs = runsOf(full);
  const repeated = headings.flatMap((text) =>
    isSite(text) || text.endsWith(":") ? [] : (runs.get(titleKey(text)) ?? []),
  );
  const own = repeated.find((run) => full.startsWith(run)) ?? repeated.at(-1);
  if (own) return own;

  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  const siteComesFirst =
    isSite(first) || (!isSite(last) && last.length > 40 && last.length > 2 * first.length);
  if (siteComesFirst) return full.slice(first.length).replace(SEPARATOR, "");
  return full.slice(0, full.length - last.length).replace(/ \S+ $/, "");
}

/** Every stretch of whole parts of a title, by its key. */
function runsOf(title: string): Map<string, string> {
  const pieces = title.split(new RegExp(`(${SEPARATOR.source})`));
  const runs = new Map<string, string>();
  for (let from = 0; from < pieces.length; from += 2) {
    for (let to = from; to < pieces.length; to += 2) {
      const run = pieces.slice(from, to + 1).join("");
      runs.set(titleKey(run), run);
    }
  }
  return runs;
}

/** The heading that stands over the article: the one that repeats the title, or else the page's only `<h1>`. */
export function titleHeading(body: Element, title: string): Element | undefined {
  const key = titleKey(title);
  const headings = findAll(body, isHeading).toSorted((a, b) => a.tag.localeCompare(b.tag));
  const [first, second] = headings;
  const repeatsTitle = (heading: Element): boolean => {
    const own = titleKey(textOf(heading));
    return own.length * 2 > key.length && key.includes(own);
  };
  return headings.find(repeatsTitle) ?? (first?.tag === "h1" && second?.tag !== "h1" ? first : undefined);
}
