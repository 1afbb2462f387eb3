import type { Head } from "./head";
import { type Element, findAll, textOf } from "./tree";

const SEPARATOR = / (?:[|\-–—·•»«>/~]|::) /;
const MAX_LENGTH = 300;

/** Text reduced to its letters and digits, to compare titles however they are punctuated. */
export function titleKey(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

/** The page's title without the site's name. */
export function titleOf(head: Head, body: Element, url: string): string {
  const headings = findAll(body, ({ tag }) => tag === "h1" || tag === "h2").slice(0, 12);
  const full = (head.title || head.meta.get("og:title") || (headings[0] ? textOf(headings[0]) : "")).slice(
    0,
    MAX_LENGTH,
  );
  const parts = full.split(SEPARATOR);
  if (parts.length === 1) return withoutSitePrefix(full, head);

  const host = URL.parse(url)?.hostname.replace(/^www\./, "") ?? "";
  const siteNames = new Set(
    [head.meta.get("og:site_name") ?? "", host, ...host.split(".").slice(-2, -1)].map(titleKey),
  );
  const isSite = (text: string): boolean => siteNames.has(titleKey(text));

  // A heading that repeats whole parts of the title shows which of them are the page's own.
  const runs = new Set(
    parts.flatMap((_, from) =>
      parts.slice(from).map((_, more) => titleKey(parts.slice(from, from + more + 1).join(""))),
    ),
  );
  const repeated = headings.map(textOf).filter((text) => text && runs.has(titleKey(text)) && !isSite(text));
  const own = repeated.find((text) => titleKey(full).startsWith(titleKey(text))) ?? repeated.at(-1);
  if (own) return own;

  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  const siteComesFirst =
    isSite(first) || (!isSite(last) && last.length > 40 && last.length > 2 * first.length);
  if (siteComesFirst) return full.slice(first.length).replace(SEPARATOR, "");
  return full.slice(0, full.length - last.length).replace(/ \S+ $/, "");
}

function withoutSitePrefix(title: string, head: Head): string {
  const prefix = `${head.meta.get("og:site_name")}: `;
  return title.startsWith(prefix) ? title.slice(prefix.length) : title;
}
