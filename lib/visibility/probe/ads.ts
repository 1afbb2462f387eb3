// Ads and empty ad slots, from the filter list, standard sizes, labels and link targets.
import { type Box, VIEWPORT } from "../types";
import { area, SCREEN_AREA, shareInside } from "./geometry";
import { addressesOf, isMedia, namesOf, wordsOf } from "./roles";
import { closest, contains, type Item, type Scan, shownBox } from "./scan";

/** Ids, classes and addresses. The page offers its own, and gets back those that the filter list knows. */
export type AdClues = { names: string[]; addresses: string[] };
export type Ad = { item: Item; box: Box };

const STANDARD_SIZES =
  "300x250 336x280 728x90 970x90 970x250 970x66 468x60 234x60 320x50 320x100 300x50 300x100 300x600 300x1050 160x600 120x600 120x240 240x400 250x250 200x200 180x150 125x125 980x120 930x180 580x400"
    .split(" ")
    .map((size) => size.split("x").map(Number));
const LABEL =
  /^\W{0,3}(?:ads?|adverts?|advertisements?|advertising|sponsor(?:ed|s)?(?: (?:links?|content|by .{1,40}))?|ads by .{1,30}|promoted(?: content)?|paid content|anzeige|werbung|publicit[éeà]|publicidade?|реклама|广告|広告)\W{0,3}$/i;
const AD_WORDS =
  / (?:ads?|adv|advert\w*|ad(?:s?box|slot|unit|space|sense|zone|container|banner)|adsbygoogle|sponsor(?:ed|s|ship)?|dfp|gpt|leaderboard|skyscraper|mpu|mrec) /;
const OFFER =
  /\b(?:(?:buy|shop|order|subscribe|join|enrol+|register|sign up|download|upgrade|book|apply) (?:it )?(?:now|today)|free trial|(?:try|start|get started)(?: it)? (?:for )?free|\d+ ?% off|save (?:up to )?(?:[$£€]\d|\d+ ?%)|limited[- ]time|special offer|go premium|buy the (?:e-?)?book)/i;
const MAX_CLUES = 3000;

const isAdSized = ({ width, height }: Box): boolean => width >= 60 && height >= 28 && width * height >= 5000;

const hasStandardSize = ({ width, height }: Box): boolean =>
  STANDARD_SIZES.some(([w = 0, h = 0]) => Math.abs(width - w) <= 4 && Math.abs(height - h) <= 4);

const candidatesOf = ({ items }: Scan): Item[] =>
  items.filter((item) => isAdSized(item.box) && area(item.box) < SCREEN_AREA * 0.75 && item.chars < 700);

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

export function findAds(scan: Scan, listed: AdClues): Ad[] {
  const known = new Set([...listed.names, ...listed.addresses]);
  const candidates = candidatesOf(scan);
  const isCandidate = new Set(candidates);

  const isAd = (item: Item): boolean => {
    if ([...namesOf(item), ...addressesAround(item)].some((clue) => known.has(clue))) return true;
    if (AD_WORDS.test(wordsOf(item)) && !/^(?:h[1-6]|p|section|a)$/.test(item.tag)) return true;
    if (item.link?.element.getAttribute("rel")?.includes("sponsored")) return true;
    const label = item.element.getAttribute("aria-label") ?? item.element.getAttribute("title");
    if (label && item.tag !== "a" && LABEL.test(label)) return true;
    if (!hasStandardSize(item.box)) return false;
    const isBanner = Math.max(item.box.width / item.box.height, item.box.height / item.box.width) > 3.5;
    if (/^(?:iframe|embed|object|ins)$/.test(item.tag)) return true;
    const target = item.link?.element;
    const leavesSite = target instanceof HTMLAnchorElement && target.hostname !== location.hostname;
    if (item.tag === "img") return item.link !== null && (isBanner || leavesSite);
    return (
      item.last === item.index && item.chars === 0 && !isMedia(item) && item.box.width !== item.box.height
    );
  };

  const found = candidates.filter(isAd);
  for (const passage of scan.passages) {
    if (passage.chars < 60 && LABEL.test(passage.text) && passage.linkChars === 0) {
      const slot = closest(passage.block, ({ box }) => box.height >= passage.box.height + 30);
      if (slot && isCandidate.has(slot)) found.push(slot);
    } else if (passage.chars < 200 && OFFER.test(passage.text)) {
      const panel = promotionAround(passage.block);
      if (panel) found.push(panel);
    }
  }
  return separate(found, candidates);
}

/** The small panel, with something to press, that an offer is made in. */
function promotionAround(block: Item): Item | null {
  const isSmall = ({ box, chars }: Item): boolean => chars < 400 && box.height < VIEWPORT.height * 0.8;
  const panel = closest(block, (item) => item.box.height >= 50 && item.chars > 30);
  if (!panel || !isSmall(panel) || panel.tag === "p" || panel.tag === "ul") return null;
  return panel.link || panel.element.querySelector("a[href], button") ? panel : null;
}

/** One box for each ad: a wrapper gives way to the slots inside it, and repeats are dropped. */
function separate(found: Item[], candidates: Item[]): Ad[] {
  const some = found.slice(0, 200);
  const innermost = some.filter((item) => !some.some((other) => other !== item && contains(item, other)));
  const ads: Ad[] = [];
  for (const item of innermost) {
    const inner = candidates.filter((other) => contains(item, other) && isMedia(other));
    const creatives = inner.length > 0 && item.chars < 40 ? inner : [item];
    for (const creative of creatives) {
      const box = shownBox(creative);
      const isNew = ads.every((ad) => shareInside(box, ad.box) < 0.5);
      const owner = some.find((outer) => contains(outer, creative)) ?? creative;
      if (isNew && isAdSized(box) && box.x < VIEWPORT.width) ads.push({ item: owner, box });
    }
  }
  return ads;
}
