// A site's own promotions: small panels and banners that urge the reader to buy or join.
import { backingOf } from "./colour";
import { nearest, opensItself, wordsOf } from "./roles";
import { closest, type Item, type Scan } from "./scan";

const CALL_TO_ACTION =
  /^\W{0,3}(?:subscribe|buy|shop|(?:pre-?)?order (?:now|today|your|the|a)|sign (?:me )?up|join|enroll?|donate|upgrade|book (?:now|a|your)|claim|get (?:started|it|the|your|certified|access|premium)|(?:start|try)\b.{0,20}\b(?:free|trial)|download (?:now|our|the app)|go (?:pro|premium)|become a (?:member|patron|sponsor)|make a\b.{0,12}\b(?:booking|donation))\b/i;
const OFFER =
  /\b(?:(?:buy|shop|order|subscribe|join|enroll?|sign up|donate) (?:it )?(?:now|today)|subscribe to|free trial|\d+ ?% off|save (?:up to )?(?:[$£€]\d|\d+ ?%)|limited[- ]time|special offer)/i;
const SELLING_ADDRESS =
  /(?:^|[/.?&_])(?:ads?|adverts?|promo(?:tion)?s?|offers?|shop|store|products?|subscri[a-z]+|donate|sale|pricing|utm_campaign|affiliate)(?:[/.?=_]|$)/i;

const footerOf = nearest(
  (item) => item.tag === "footer" || (item.chars < 3000 && / footer /.test(wordsOf(item))),
);

const isPanelSized = ({ box, chars }: Item): boolean => chars < 380 && box.height < 620;

const standsApart = (item: Item): boolean =>
  item.box.width <= 420 ||
  backingOf(item).colour[3] > 0 ||
  backingOf(item).isBusy ||
  Number.parseFloat(item.style.borderTopWidth) > 0;

/** The box around a link or button that also holds its pitch. A menu has many links and no pitch. */
function panelAround(action: Item, { items }: Scan): Item | null {
  let panel: Item | null = null;
  for (let item: Item | null = action; item && isPanelSized(item); item = item.parent) {
    const inside = items.slice(item.index, item.last + 1);
    if (inside.filter((other) => other.link === other).length > 5) break;
    const hasPitch = item.chars - item.linkChars >= 25 || (item.link !== null && item.chars >= 25);
    const hasPicture = inside.some(
      ({ tag, box, style }) => box.height > 60 && (tag === "img" || style.backgroundImage.includes("url(")),
    );
    // Once there is a panel, it grows only into wrappers that add little.
    if (panel && item.box.height > panel.box.height * 1.7) break;
    const isPart = /^(?:p|ul|ol|nav|header|tr|tbody|body)$/.test(item.tag);
    if ((hasPitch || hasPicture) && !isPart && item.box.height >= 48 && standsApart(item)) panel = item;
  }
  return panel;
}

/** A linked picture whose description makes an offer, or which leads to a shop. */
function isBanner(item: Item): boolean {
  if (item.tag !== "img" || !item.link || item.box.width < 120 || item.box.width > 1000) return false;
  const description = item.element.getAttribute("alt") ?? "";
  if (OFFER.test(description) || CALL_TO_ACTION.test(description)) return true;
  // A shop's own rows of products are its content.
  if (SELLING_ADDRESS.test(location.href)) return false;
  const target = item.link.element.getAttribute("href")?.slice(0, 300) ?? "";
  return SELLING_ADDRESS.test(target) && !opensItself(item) && !/ logo /.test(wordsOf(item));
}

/** A button that calls to act, or the address field of a newsletter. Forms for signing in or writing ask for more. */
function invitesToJoin({ type, name, placeholder, value, alt, form }: HTMLInputElement): boolean {
  if (type === "submit" || type === "image") return CALL_TO_ACTION.test(value || alt);
  const asksForAddress = /e-?mail/i.test(`${type} ${name} ${placeholder}`) && /^(?:text|email)$/.test(type);
  return asksForAddress && !form?.querySelector("textarea, [type=password]");
}

export function findPromotions(scan: Scan): Item[] {
  const isAction = (item: Item): boolean => {
    if (item.element instanceof HTMLInputElement) return invitesToJoin(item.element);
    if ((item.link !== item && item.tag !== "button") || item.chars === 0 || item.chars > 45) return false;
    return CALL_TO_ACTION.test(item.element.textContent.trim());
  };
  const offers = scan.passages
    .filter(({ chars, text }) => chars < 160 && OFFER.test(text))
    .flatMap(({ block }) => closest(block, (item) => item.linkChars > 0 || item.link !== null) ?? []);
  const actions = [...scan.items.filter(isAction), ...offers]
    .filter((action) => !footerOf(action))
    .slice(0, 30);
  return [...actions.flatMap((action) => panelAround(action, scan) ?? []), ...scan.items.filter(isBanner)];
}
