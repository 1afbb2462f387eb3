import { siteOf } from "@/lib/url";
import { webAddress } from "./address";
import { type Element, oneLine, rawText, textOf, walk } from "./tree";

/** What a page says about itself outside its visible text. */
export type Head = {
  title: string;
  meta: Map<string, string>;
  /** What relative addresses are resolved against. */
  base: string;
  canonicalUrl: string | null;
  /** The schema.org types that it declares, in lower case. */
  schemaTypes: Set<string>;
  css: string;
  hasScripts: boolean;
  /** Where a `<meta http-equiv="refresh">` sends the browser. */
  refreshUrl: string | null;
};

export function readHead(document: Element, url: string): Head {
  const head: Head = {
    title: "",
    meta: new Map(),
    base: url,
    canonicalUrl: null,
    schemaTypes: new Set(),
    css: "",
    hasScripts: false,
    refreshUrl: null,
  };
  let base: string | undefined;
  let canonical: string | undefined;
  let refresh: string | undefined;
  walk(document, (found) => {
    const { tag, attributes } = found;
    if (tag === "title") head.title ||= textOf(found);
    else if (tag === "base") base ??= attributes.href;
    else if (tag === "style" && !attributes.media?.includes("print")) head.css += rawText(found);
    else if (tag === "link" && attributes.rel?.toLowerCase() === "canonical") canonical ??= attributes.href;
    else if (attributes["http-equiv"]?.toLowerCase() === "refresh") refresh ??= attributes.content;
    else if (tag === "meta" && attributes.content) {
      head.meta.set(
        (attributes.property ?? attributes.name ?? "").toLowerCase(),
        oneLine(attributes.content),
      );
    } else if (tag === "script" && attributes.type === "application/ld+json") {
      for (const [, type = ""] of rawText(found).matchAll(/"@type"[\s:[]+"(\w+)"/g))
        head.schemaTypes.add(type.toLowerCase());
    } else if (tag === "script") head.hasScripts ||= /^$|script|module/i.test(attributes.type ?? "");
    if (attributes.itemtype) head.schemaTypes.add(attributes.itemtype.split("/").at(-1)?.toLowerCase() ?? "");
    return tag !== "svg" && tag !== "noscript";
  });
  head.base = webAddress(base, url)?.href ?? url;
  head.canonicalUrl = plausibleCanonical(webAddress(canonical, head.base), webAddress(url));
  head.refreshUrl =
    webAddress(refresh?.match(/^[\d.\s]+[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i)?.[1], head.base)?.href ?? null;
  return head;
}

/** Results with one canonical address are merged, so a page may not claim another site's, nor that of a folder above it. */
function plausibleCanonical(canonical: URL | null, page: URL | null): string | null {
  if (!canonical || !page || siteOf(canonical) !== siteOf(page)) return null;
  const claimed = folderOf(canonical);
  const actual = folderOf(page);
  const isAbove = claimed !== actual && actual.startsWith(claimed) && actual !== `${claimed}amp/`;
  const losesIdentity = /[?&](p|id|page_id|title|article)=/.test(page.search) && claimed === actual;
  if (!canonical.search && (isAbove || losesIdentity)) return null;
  canonical.hash = "";
  return canonical.href;
}

function folderOf({ pathname }: URL): string {
  return `${pathname.replace(/\/(index\.\w+)?$/, "")}/`;
}
