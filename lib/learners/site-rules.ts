// The browser imports this file, so it must not import anything from Node.
import { siteOf } from "@/lib/url";

export const SITE_RULES = ["raise", "lower", "block"] as const;
export type SiteRule = (typeof SITE_RULES)[number];
/** The library's pages are served under Legible's own host, which says nothing of them. */
export const LIBRARY_SITE = "library";
type RuledSite = { host: string; rule: SiteRule };

/** A rule for a site holds for its subdomains too, unless they have their own. */
export function ruleFor(sites: RuledSite[], url: string, site = siteOf(url)): RuledSite | undefined {
  const names = site === LIBRARY_SITE ? [`.${site}`] : [`.${site}`, `.${new URL(url).hostname}`];
  const matching = sites.filter(({ host }) => names.some((name) => name.endsWith(`.${host}`)));
  return matching.sort((a, b) => b.host.length - a.host.length)[0];
}
