// Ads whose words are in a picture. Where it leads, its size and its name give it away.
import type { Box } from "../boxes";
import { best, cached } from "../measure/statistics";
import { addressesOf, asWords, isControl, isMedia, opensItself, wordsInNames } from "./roles";
import { closest, contains, type PageItem, type Scan } from "./scan";

const STANDARD_SIZES =
  "300x250 336x280 728x90 970x90 970x250 970x66 468x60 234x60 320x50 320x100 300x50 300x100 300x600 300x1050 160x600 120x600 120x240 240x400 250x250 200x200 180x150 125x125 980x120 930x180 580x400"
    .split(" ")
    .map((size) => ({ width: Number.parseInt(size, 10), height: Number(size.split("x")[1]) }));
const AD_FILE = / (?:ads?|adserv\w*|advert\w*|banners|promos?) /;
const BANNER = /banner|partner/;

const hasStandardSize = ({ width, height }: Box): boolean =>
  STANDARD_SIZES.some((size) => Math.abs(width - size.width) <= 4 && Math.abs(height - size.height) <= 4);

const isStrip = ({ width, height }: Box): boolean => Math.max(width / height, height / width) > 3.5;

/** `example.com` or `example.co.uk`, without what comes before. */
const domainOf = (host = ""): string =>
  host
    .split(".")
    .slice(/\.(?:com?|org|net|ac|gov|edu)\.\w\w$/.test(host) ? -3 : -2)
    .join(".");

const anchorsOf = cached(({ items }: Scan) =>
  items.flatMap((item) =>
    item.link === item && item.element instanceof HTMLAnchorElement
      ? { item, href: item.element.href, site: domainOf(item.element.hostname) }
      : [],
  ),
);

/** A saved or mirrored page has another address, but most of its links still lead to its own site. */
const ownSites = cached((scan: Scan): (string | undefined)[] => {
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ?? "";
  const [usual, links = []] =
    best([...Map.groupBy(anchorsOf(scan), ({ site }) => site)], ([, all]) => all.length) ?? [];
  return [
    domainOf(location.hostname),
    domainOf(URL.parse(canonical)?.hostname),
    links.length > 5 ? usual : "",
  ];
});

const leavesSite = ({ link }: PageItem, scan: Scan): boolean =>
  link?.element instanceof HTMLAnchorElement && !ownSites(scan).includes(domainOf(link.element.hostname));

/** Whether a picture illustrates a headline that leads to the same page. */
export function isThumbnail({ link }: PageItem, scan: Scan): boolean {
  if (!link) return false;
  const [address] = addressesOf(link);
  return anchorsOf(scan).some(
    ({ item, href }) => href === address && item.chars > 0 && Math.abs(item.index - link.index) < 12,
  );
}

/** A frame, a banner or an empty box in one of the sizes in which ads are sold. */
export function isStandardUnit(item: PageItem, scan: Scan): boolean {
  const { width, height } = item.box;
  if (item.chars > 0 && !item.link) return false;
  if (!hasStandardSize(item.box)) return false;
  if (/^(?:iframe|embed|object|ins)$/.test(item.tag)) return true;
  // Thumbnails and icons are often square.
  if (Math.abs(width - height) < 5) return false;
  if (item.link)
    return !opensItself(item) && ((isStrip(item.box) && item.chars === 0) || leavesSite(item, scan));
  return !isMedia(item) && !isControl(item) && item.tag !== "audio" && item.last === item.index;
}

// File names made of hexadecimal digits hold "ad" by chance.
const fileWordsOf = (item: PageItem): string =>
  asWords(
    [...addressesOf(item), item.element.getAttribute("name")]
      .join(" ")
      .slice(0, 400)
      .replace(/[\da-f]{6,}|\/[\da-f]\/[\da-f]{2}\//g, " "),
  );

/** A frame or a linked picture whose file is named like an ad. */
export const hasAdFile = (item: PageItem): boolean =>
  (item.tag === "iframe" || (item.tag === "img" && item.link !== null)) &&
  AD_FILE.test(fileWordsOf(item)) &&
  !opensItself(item);

/** A picture that stands alone, is named or shaped like a banner, and leads to another site. */
export function isOutsideBanner(item: PageItem, scan: Scan): boolean {
  if (item.tag !== "img" || !item.link || item.box.width < 120 || opensItself(item)) return false;
  const holder = closest(item, (outer) => outer.chars > 40 || BANNER.test(wordsInNames(outer)));
  const isNamed = (holder !== null && holder.chars <= 40) || BANNER.test(fileWordsOf(item));
  const isBanner = isNamed || (item.box.width > 400 && isStrip(item.box));
  return isBanner && leavesSite(item, scan) && !isThumbnail(item, scan);
}

/** Whether an element is a list of headlines that all lead to the site's own pages. */
export function listsOwnPages(item: PageItem, scan: Scan): boolean {
  const headlines = anchorsOf(scan).filter(
    (anchor) => contains(item, anchor.item) && anchor.item.chars >= 20,
  );
  return headlines.length >= 3 && !headlines.some((anchor) => leavesSite(anchor.item, scan));
}
