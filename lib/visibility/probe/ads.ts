// Ads and empty ad slots, from the filter list, standard sizes, labels and link targets.
import { type Box, VIEWPORT } from "../types";
import { area, SCREEN_AREA, shareInside } from "./geometry";
import { findPromotions } from "./promotions";
import {
  addressesOf,
  asWords,
  isControl,
  isMedia,
  isNamedAfterHeading,
  namesOf,
  opensItself,
  wordsOf,
} from "./roles";
import { closest, contains, type Item, type Passage, type Scan, shownBox } from "./scan";

/** Ids, classes and addresses. The page offers its own, and gets back those that the filter list knows. */
export type AdClues = { names: string[]; addresses: string[] };
export type Ad = { item: Item; box: Box };

const STANDARD_SIZES =
  "300x250 336x280 728x90 970x90 970x250 970x66 468x60 234x60 320x50 320x100 300x50 300x100 300x600 300x1050 160x600 120x600 120x240 240x400 250x250 200x200 180x150 125x125 980x120 930x180 580x400"
    .split(" ")
    .map((size) => size.split("x").map(Number));
const LABEL =
  /^\W{0,3}(?:ads?|adverts?|advertisements?|advertising|sponsor(?:ed|s)?(?: (?:links?|content|results|by .{1,40}))?|ads by .{1,30}|promoted(?: content)?|paid content|anzeige|werbung|publicit[éeà]|publicidade?|реклама|广告|広告)\W{0,3}$/i;
const AD_WORDS =
  / (?:ads?|adv|advert\w*|ad(?:s?box|slot|unit|space|sense|zone|container|banner)|adsbygoogle|aswift|sponsor(?:ed|s|ship)?|dfp|gpt|leaderboard|skyscraper|mpu|mrec) /;
const AD_FILE = / (?:ads?|adserv\w*|advert\w*|banners|promos?) /;
const MAX_CLUES = 3000;

const isAdSized = ({ width, height }: Box): boolean => width >= 80 && height >= 45;

const hasStandardSize = ({ width, height }: Box): boolean =>
  STANDARD_SIZES.some(([w = 0, h = 0]) => Math.abs(width - w) <= 4 && Math.abs(height - h) <= 4);

const holdsNoProse = (item: Item): boolean => item.chars - item.linkChars < 200;

const candidatesOf = ({ items }: Scan): Item[] =>
  items.filter(
    ({ box, chars }) => isAdSized(box) && area(box) < SCREEN_AREA * (chars < 150 ? 0.75 : 0.3) && chars < 700,
  );

const addressesAround = (item: Item): string[] => [
  ...(isMedia(item) ? addressesOf(item) : []),
  ...(item.link && (isMedia(item) || item.link === item) ? addressesOf(item.link) : []),
];

export function collectAdClues(scan: Scan): AdClues {
  const candidates = candidatesOf(scan);
  const distinct = (clues: string[]): string[] =>
    [...new Set(clues)].filter((clue) => clue.length < 2000).slice(0, MAX_CLUES);
  return {
    names: distinct(candidates.flatMap(namesOf)),
    addresses: distinct(candidates.flatMap(addressesAround)),
  };
}

function leavesSite({ element }: Item): boolean {
  if (!(element instanceof HTMLAnchorElement)) return false;
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ?? "";
  const siteOf = (host = ""): string => host.split(".").slice(-2).join(".");
  return ![location.hostname, URL.parse(canonical)?.hostname].map(siteOf).includes(siteOf(element.hostname));
}

/** A frame, a banner or an empty box in one of the sizes in which ads are sold. */
function isStandardUnit(item: Item): boolean {
  const { width, height } = item.box;
  if (!hasStandardSize(item.box)) return false;
  if (/^(?:iframe|embed|object|ins)$/.test(item.tag)) return true;
  // Thumbnails and icons are often square.
  if (Math.abs(width - height) < 5) return false;
  const isStrip = Math.max(width / height, height / width) > 3.5;
  if (item.link) return !opensItself(item) && ((isStrip && item.chars === 0) || leavesSite(item.link));
  return !isMedia(item) && !isControl(item) && item.last === item.index && item.chars === 0;
}

/** A frame or a linked picture whose file is named or sized like an ad. */
function hasAdFile(item: Item): boolean {
  if (item.tag !== "iframe" && !(item.tag === "img" && item.link)) return false;
  const file = [...addressesOf(item), item.element.getAttribute("name")].join(" ").slice(0, 400);
  // File names made of hexadecimal digits hold "ad" by chance.
  const words = asWords(file.replace(/[\da-f]{6,}|\/[\da-f]\/[\da-f]{2}\//g, " "));
  return AD_FILE.test(words) && !opensItself(item);
}

function isNamedAsAd(item: Item): boolean {
  if (item.link?.element.getAttribute("rel")?.includes("sponsored")) return true;
  if (/^(?:h[1-6]|p|a)$/.test(item.tag)) return false;
  const label = item.element.getAttribute("aria-label") ?? item.element.getAttribute("title");

  return (label !== null && LABEL.test(label)) || (AD_WORDS.test(wordsOf(item)) && holdsNoProse(item));
}

/** The box that a label such as "Advertisement" stands in. */
function labelledSlot({ block, box, chars, linkChars, text }: Passage): Item | null {
  if (chars > 60 || !LABEL.test(text) || (linkChars > 0 && !/ by /i.test(text))) return null;
  if (/^t[dh]$/.test(block.tag) && chars < 10) return null;
  const slot = closest(block, (item) => item.box.height >= box.height + 40);
  return slot && slot.chars < 400 && holdsNoProse(slot) && !/^h[1-6]$/.test(slot.tag) ? slot : null;
}

export function findAds(scan: Scan, listed: AdClues): Ad[] {
  const known = new Set([...listed.names, ...listed.addresses]);
  const isListed = (item: Item): boolean =>
    known.size > 0 && [...namesOf(item), ...addressesAround(item)].some((clue) => known.has(clue));
  const candidates = candidatesOf(scan);
  const labelled = new Set(scan.passages.map(labelledSlot));
  const promotions = new Set(findPromotions(scan));
  const isMarked = (item: Item): boolean =>
    labelled.has(item) || isListed(item) || isNamedAsAd(item) || hasAdFile(item) || isStandardUnit(item);
  const found = candidates.filter(
    (item) => (promotions.has(item) || isMarked(item)) && !isSomethingElse(item, scan),
  );
  return separate(found, candidates, promotions);
}

/** A section about advertising, a label whose slot has collapsed, or a row of buttons for sharing. */
function isSomethingElse(item: Item, { items }: Scan): boolean {
  if (item.chars - item.linkChars >= 30) return isNamedAfterHeading(item);
  if (item.chars > 0) return item.box.height < 60 && item.linkChars === 0;
  const icons = items
    .slice(item.index, item.last + 1)
    .filter((inner) => inner.link && isMedia(inner) && inner.box.width < 60);
  return icons.length >= 3;
}

/** One box for each ad: a wrapper gives way to the slots inside it, and repeats are dropped. */
function separate(found: Item[], candidates: Item[], promotions: Set<Item>): Ad[] {
  const some = found.slice(0, 200);
  const innermost = some.filter((item) => !some.some((other) => other !== item && contains(item, other)));
  const ads: Ad[] = [];
  for (const item of innermost) {
    const holdsOnlyThis = (outer: Item): boolean =>
      contains(outer, item) && innermost.every((other) => other === item || !contains(outer, other));
    // The words beside a picture belong to the same ad.
    const slot =
      some.find(
        (outer) => holdsOnlyThis(outer) && (promotions.has(outer) || outer.chars > item.chars + 30),
      ) ?? item;
    const pictures = candidates.filter((other) => contains(slot, other) && isMedia(other));
    for (const creative of pictures.length > 0 && slot.chars < 20 ? pictures : [slot]) {
      const box = shownBox(creative);
      const isNew = ads.every((ad) => shareInside(box, ad.box) < 0.5);
      const isShown = creative.tag !== "img" || creative.style.visibility === "visible";
      if (isNew && isShown && isAdSized(box) && box.x < VIEWPORT.width) {
        ads.push({ item: some.find((outer) => contains(outer, item)) ?? item, box });
      }
    }
  }
  return ads;
}
