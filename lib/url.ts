// Web addresses. The browser imports this file, so it must not import anything from Node.

export const MAX_URL_LENGTH = 2048;

/** The address of a page, without its fragment, or null when it is not plain http(s). */
export function webUrl(text: string, base?: string | URL): URL | null {
  const url = URL.canParse(text, base) ? new URL(text, base) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  url.hash = "";
  return url;
}

/** A host without the parts that name only an edition of it, as in "www.example.org" and "en.m.example.org". */
export const siteOf = (url: string | URL): string =>
  new URL(url).hostname.replace(/(?<=^|\.)(www|m|mobile|amp)\.(?=[^.]+\.)/g, "");
