// What hosts allow. docs/fetching.md gives the sources. Long windows have a second more than the host's, as
// requests do not all take the same time to arrive.
import type { Settings } from "@/lib/settings";
import type { ThrottleLimits } from "./throttle";
import type { AssetUse } from "./types";

export type HostLimits = ThrottleLimits & {
  /** Wikimedia counts all its hosts as one, and wants a contact. */
  isWikimedia?: true;
  /** Never asked for. */
  skips?: AssetUse[];
  /** How long its files are kept in memory, when that is longer than usual. */
  keepMinutes?: number;
};

export const ANY_HOST: HostLimits = { name: "host", atOnce: 8, paces: [{ requests: 100, seconds: 1 }] };

/** A host's pages pass through this throttle before its own, which leaves room there for the files of those being rendered. */
export const PAGES: ThrottleLimits = { name: "pages", atOnce: 8, paces: [{ requests: 15, seconds: 1 }] };

const WIKIMEDIA = {
  site: {
    name: "wikimedia-site",
    isWikimedia: true,
    atOnce: 9,
    paces: [{ requests: 18, seconds: 1 }],
    skips: ["script"],
    keepMinutes: 5,
  },
  media: {
    name: "wikimedia-media",
    isWikimedia: true,
    atOnce: 2,
    paces: [{ requests: 20, seconds: 11 }],
    skips: ["detail"],
    keepMinutes: 60,
  },
  // Formulas. An article has hundreds, and each may count against the allowance that searches need.
  rest: {
    name: "wikimedia-rest",
    isWikimedia: true,
    atOnce: 3,
    paces: [{ requests: 4, seconds: 1 }],
    skips: ["picture", "detail"],
    keepMinutes: 60,
  },
} satisfies Record<string, HostLimits>;

export const wikimediaSearch = (hasContact: boolean): ThrottleLimits => ({
  name: "provider-wikimedia",
  atOnce: 1,
  paces: [
    { requests: hasContact ? 200 : 10, seconds: 61 },
    { requests: 4, seconds: 1.05 },
  ],
});

const WIKIMEDIA_HOST =
  /(^|\.)(wik(ipedia|imedia|tionary|ibooks|iversity|iquote|isource|inews|ivoyage|idata|ifunctions)|mediawiki)\.org\.?$/;
const MEDIA_HOST = /^(upload|thumb|maps)\./;

/** Gives the limits for a request, which the page at `pageUrl` may have made. */
export function hostLimits(settings: Settings): (url: URL, pageUrl?: URL) => HostLimits {
  const wikis = [settings.LEGIBLE_WIKIPEDIA_URL, settings.LEGIBLE_SIMPLE_WIKIPEDIA_URL].flatMap((url) =>
    url ? new URL(url).origin : [],
  );
  const isWikimedia = ({ hostname, origin }: URL): boolean =>
    WIKIMEDIA_HOST.test(hostname) || wikis.includes(origin);
  return (url, pageUrl) => {
    // Wikimedia's pages take files from its own hosts alone, so this also knows a media host that it adds.
    if (!isWikimedia(url) && !(pageUrl && isWikimedia(pageUrl))) return ANY_HOST;
    if (url.pathname.startsWith("/api/")) return WIKIMEDIA.rest;
    const isMedia =
      !isWikimedia(url) || MEDIA_HOST.test(url.hostname) || url.pathname.startsWith("/wikipedia/");
    return isMedia ? WIKIMEDIA.media : WIKIMEDIA.site;
  };
}
