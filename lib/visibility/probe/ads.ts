// Ads and empty ad slots, from the filter list, standard sizes, labels and link targets.
import { type Box, VIEWPORT } from "../boxes";
import { area, bottom, SCREEN_AREA, shareInside } from "../measure/geometry";
import { cached } from "../measure/statistics";
import { hasAdFile, isOutsideBanner, isStandardUnit, listsOwnPages } from "./banners";
import { findPromotions } from "./promotions";
import {
  addressesOf,
  asLabel,
  asWords,
  elementNames,
  isMedia,
  isNamedAfterHeading,
  wordsInNames,
} from "./roles";
import { closest, contains, itemsIn, type PageItem, type Scan, shownBox, type TextBlock } from "./scan";

/** Ids, classes and addresses. The page offers its own, and gets back those that the filter list knows. */
export type AdClues = { names: string[]; addresses: string[] };
export type Ad = { item: PageItem; box: Box };

const LABEL =
  /^(?:ads?|adverts?|advertisements?|advertising|advertisement\b.{0,30}(?:continue|scroll|below).{0,30}|.{0,25}continues (?:below|after) (?:this )?ad(?:vertisement)?|(?:sponsor(?:ed|s)?|promoted)(?: (?:links?|content|results|stories|posts?|by .{1,40}))?|ads (?:by|via) .{1,30}|(?:paid|partner) (?:content|post)|(?:from )?around the web|(?:from )?our sponsors?|anzeige|werbung|advertentie|publicit[éeà]|pubblicità|publicidade?|реклама|广告|広告|광고)$/;
const AD_WORDS =
  / (?:ads?|adv|advert\w*|ad(?:s?box|slot|unit|space|sense|zone|container|banner|wrap(?:per)?|holder|hesion|thrive)|adsbygoogle|aswift|sponsor(?:ed|s|ships?)?|dfp|gpt|leaderboard|skyscraper|mpu|mrec|taboola|mgid|revcontent|carbonads|wordads) /;
/** The attributes by which ad networks' scripts find their slots. */
const SLOT_ATTRIBUTE =
  /^data-(?:ad-?(?:slot|unit|client|id|name|type|position|sizes?|zone)|dfp|gpt|google-query-id|freestar-ad|fuse$|ea-publisher|aaad)/;
const MAX_CLUES = 3000;

const isAdLabel = (text: string): boolean => LABEL.test(asLabel(text));

const isAdSized = ({ width, height }: Box): boolean => width >= 80 && height >= (width > 600 ? 36 : 45);

const holdsNoProse = (item: PageItem): boolean => item.chars - item.linkChars < 200;

/** A grid of sponsored links may be large, but it has few words besides its links. */
const candidatesOf = cached(({ items }: Scan): PageItem[] =>
  items.filter(
    ({ box, chars, linkChars }) =>
      isAdSized(box) &&
      area(box) < SCREEN_AREA * (chars - linkChars < 150 ? 0.75 : 0.3) &&
      chars - linkChars < 700 &&
      chars < 1500,
  ),
);

const addressesAround = (item: PageItem): string[] => [
  ...(isMedia(item) ? addressesOf(item) : []),
  ...(item.link && (isMedia(item) || item.link === item) ? addressesOf(item.link) : []),
];

export function collectAdClues(scan: Scan): AdClues {
  const candidates = candidatesOf(scan);
  const distinct = (clues: string[]): string[] =>
    [...new Set(clues)].filter((clue) => clue.length < 2000).slice(0, MAX_CLUES);
  return {
    names: distinct(candidates.flatMap(elementNames)),
    addresses: distinct(candidates.flatMap(addressesAround)),
  };
}

function isNamedAsAd(item: PageItem): boolean {
  const { element, tag, link } = item;
  if (link?.element.getAttribute("rel")?.includes("sponsored")) return true;
  if (/^(?:h[1-6]|p|a)$/.test(tag)) return false;
  const label = element.getAttribute("aria-label") ?? element.getAttribute("title");
  if (label !== null && isAdLabel(label)) return true;
  if (!holdsNoProse(item)) return false;
  if (AD_WORDS.test(wordsInNames(item)) || (tag.includes("-") && AD_WORDS.test(asWords(tag)))) return true;
  return element.getAttributeNames().some((name) => SLOT_ATTRIBUTE.test(name));
}

/** An empty box that its style sheet labels. */
const hasDrawnLabel = (item: PageItem): boolean =>
  item.chars === 0 &&
  !item.link &&
  !isMedia(item) &&
  isAdLabel(getComputedStyle(item.node, "::before").content);

/** The box that a label such as "Advertisement" stands in. */
function labelledSlot({ block, box, chars, linkChars, text }: TextBlock): PageItem | null {
  if (chars > 60 || !isAdLabel(text) || (linkChars > 0 && !/ (?:by|via) /i.test(text))) return null;
  if (/^t[dh]$/.test(block.tag) && chars < 10) return null;
  const slot = closest(block, (item) => item.box.height >= box.height + 40);
  // Only a label at the top or the bottom speaks for a whole grid of links.
  const isAtEdge = slot && Math.min(box.y - slot.box.y, bottom(slot.box) - bottom(box)) < 40;
  return slot && (slot.chars < 400 || isAtEdge) && holdsNoProse(slot) && !/^h[1-6]$/.test(slot.tag)
    ? slot
    : null;
}

export function findAds(scan: Scan, listed: AdClues): Ad[] {
  const known = new Set([...listed.names, ...listed.addresses]);
  const isListed = (item: PageItem): boolean =>
    known.size > 0 && [...elementNames(item), ...addressesAround(item)].some((clue) => known.has(clue));
  const candidates = candidatesOf(scan);
  const labelled = new Set(scan.passages.map(labelledSlot));
  const promotions = new Set(findPromotions(scan));
  const isMarked = (item: PageItem): boolean =>
    labelled.has(item) ||
    ((isListed(item) || isNamedAsAd(item)) && !listsOwnPages(item, scan)) ||
    hasAdFile(item) ||
    isStandardUnit(item, scan) ||
    isOutsideBanner(item, scan) ||
    hasDrawnLabel(item);
  const found = candidates.filter(
    (item) => (promotions.has(item) || isMarked(item)) && !isSomethingElse(item, scan),
  );
  return separate(found, candidates, promotions);
}

/** A section about advertising, a label whose slot has collapsed, or a row of buttons for sharing. */
function isSomethingElse(item: PageItem, scan: Scan): boolean {
  if (item.chars - item.linkChars >= 30) return isNamedAfterHeading(item);
  if (item.chars > 0) return item.box.height < 60 && item.linkChars === 0;
  const icons = itemsIn(item, scan).filter((inner) => inner.link && isMedia(inner) && inner.box.width < 60);
  return icons.length >= 3;
}

/** One box for each ad: a wrapper gives way to the slots inside it, and repeats are dropped. */
function separate(found: PageItem[], candidates: PageItem[], promotions: Set<PageItem>): Ad[] {
  const some = found.slice(0, 200);
  const innermost = some.filter((item) => !some.some((other) => other !== item && contains(item, other)));
  const ads: Ad[] = [];
  for (const item of innermost) {
    const holdsOnlyThis = (outer: PageItem): boolean =>
      contains(outer, item) && innermost.every((other) => other === item || !contains(outer, other));
    // The words beside a picture belong to the same ad.
    const slot =
      some.find(
        (outer) => holdsOnlyThis(outer) && (promotions.has(outer) || outer.chars > item.chars + 30),
      ) ?? item;
    const isPainted = promotions.has(slot) && slot.style.backgroundImage.includes("url(");
    const pictures = candidates.filter((other) => contains(slot, other) && isMedia(other));
    for (const creative of pictures.length > 0 && slot.chars < 20 && !isPainted ? pictures : [slot]) {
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
