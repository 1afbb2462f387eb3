// The way to sign in, and the way back.
const HERE = "http://legible";

/** The page that `next` names, if it is one of this site's, and otherwise the home page. */
export function returnPath(next?: string | null): string {
  if (!next?.startsWith("/") || !URL.canParse(next, HERE)) return "/";
  const url = new URL(next, HERE);
  if (url.origin !== HERE || /^\/(\/|account\b)/.test(url.pathname)) return "/";
  // Next.js adds it when it follows a link itself.
  if (url.searchParams.has("_rsc")) url.searchParams.delete("_rsc");
  return url.pathname + url.search;
}

export function accountPath(page: string, from?: string | null): string {
  const next = returnPath(from);
  return next === "/" ? page : `${page}${page.includes("?") ? "&" : "?"}${new URLSearchParams({ next })}`;
}
