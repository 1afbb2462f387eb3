// A site's own promotions: small panels and banners that urge the learner to buy or join.
import { isThumbnail, listsOwnPages } from "./banners";
import { backingOf } from "./colour";
import { asLabel, isControl, isNamedAfterHeading, nearest, opensItself, wordsInNames } from "./roles";
import { closest, contains, itemsIn, type PageItem, type Scan } from "./scan";
import { unshadowed } from "./unshadowed";

const CALL_TO_ACTION =
  /^(?:subscribe|buy|shop|(?:pre-?)?order (?:now|today|your|the|a)|sign (?:me )?up|join|enroll?|donate|give (?:now|today)|support us|upgrade|register (?:now|today|for)|(?:book|request|schedule|get) a (?:free|demo|call|quote)|book (?:now|a|your)|claim|get (?:started|it|the|your|certified|access|premium|[$£€]?\d)|(?:start|try|create)\b.{0,20}\b(?:free|trial)|download (?:now|our|the app|(?:the |your )?free)|go (?:pro|premium)|(?:see|view) (?:plans|pricing)|become a (?:member|patron|sponsor|subscriber|supporter)|make a\b.{0,12}\b(?:booking|donation|gift))\b/;
const OFFER =
  /\b(?:(?:buy|shop|order|subscribe|join|enroll?|sign up|donate) (?:it )?(?:now|today)|subscribe to|sign up for (?:our|the)|free (?:trial|shipping|delivery)|\d+ ?% off|save (?:up to )?(?:[$£€]\d|\d+ ?%)|limited[- ]time|special offer)/;
const SELLING_ADDRESS =
  /(?:^|[/.?&_])(?:ads?|adverts?|promo(?:tion)?s?|offers?|shop|store|products?|subscri[a-z]+|donat(?:e\d?|ions?)|sale|pricing|utm_campaign|affiliate)(?:[/.?=_]|$)/;
const NEWSLETTER = /newsletter|subscri|sign ?up|inbox|mailing|updates|\bjoin\b/i;
const PANEL_NAME = / (?:promo|promotion|newsletter|subscribe|subscription|sign ?up|opt ?in|upsell|donate) /;

const callsToAct = (text: string): boolean => CALL_TO_ACTION.test(asLabel(text));
const makesOffer = (text: string): boolean => OFFER.test(text.toLowerCase());
const sells = (address: string): boolean => SELLING_ADDRESS.test(address.toLowerCase());

const footerOf = nearest(
  (item) => item.tag === "footer" || (item.chars < 3000 && / footer /.test(wordsInNames(item))),
);

const isPanelSized = ({ box, chars }: PageItem): boolean => chars < 480 && box.height < 620;

const isFramed = (item: PageItem): boolean =>
  backingOf(item).colour[3] > 0 ||
  item.style.backgroundImage !== "none" ||
  item.style.boxShadow !== "none" ||
  Number.parseFloat(item.style.borderTopWidth) > 0;

/** A menu leads to many places. A promotion leads to few, if in several ways. */
const isMenu = (inside: PageItem[]): boolean =>
  new Set(inside.flatMap((item) => (item.link === item ? item.element.getAttribute("href") : []))).size > 5;

/** Whether a box makes a pitch around a link or button, and stands apart from the page's own text. */
function isPanel(item: PageItem, inside: PageItem[], action: PageItem): boolean {
  const { width, height } = item.box;
  if (width < 120 || /^(?:p|ul|ol|nav|header|tr|tbody|body)$/.test(item.tag)) return false;
  const pitch = item.link ? item.chars : item.chars - item.linkChars;
  const hasPicture = inside.some(
    ({ tag, box, style }) => box.height > 60 && (tag === "img" || style.backgroundImage.includes("url(")),
  );
  if (isFramed(item)) return pitch >= (height < 48 ? 25 : 15) || hasPicture;
  const standsApart = width <= 420 || (action.tag === "input" && NEWSLETTER.test(item.element.textContent));
  return standsApart && height >= 48 && (pitch >= 25 || hasPicture);
}

function panelAround(action: PageItem, scan: Scan): PageItem | null {
  let panel: PageItem | null = null;
  for (let item: PageItem | null = action; item && isPanelSized(item); item = item.parent) {
    const inside = itemsIn(item, scan);
    // Once there is a panel, it grows only into wrappers that add little.
    if (isMenu(inside) || (panel && item.box.height > panel.box.height * 1.7)) break;
    if (isPanel(item, inside, action)) panel = item;
  }
  return panel;
}

/** A linked picture whose description makes an offer, or which leads to a shop. */
function isBanner(item: PageItem, scan: Scan): boolean {
  if (item.tag !== "img" || !item.link || item.box.width < 120 || item.box.width > 1000) return false;
  const description = item.element.getAttribute("alt") ?? "";
  if (makesOffer(description) || callsToAct(description)) return true;
  // A shop's own rows of products are its content.
  if (sells(location.href)) return false;
  const target = item.link.element.getAttribute("href")?.slice(0, 300) ?? "";
  return (
    sells(target) && !opensItself(item) && !/ logo /.test(wordsInNames(item)) && !isThumbnail(item, scan)
  );
}

/** Boxes that call themselves promotions. News sites give that name to every headline, so it must be rare. */
function namedPanels(scan: Scan): PageItem[] {
  const named: PageItem[] = [];
  for (const item of scan.items) {
    if (item.box.height < 48 || item.chars < 25 || !isPanelSized(item)) continue;
    if (PANEL_NAME.test(wordsInNames(item)) && !named.some((outer) => contains(outer, item)))
      named.push(item);
    if (named.length > 4) return [];
  }
  return named.filter((item) => {
    const inside = itemsIn(item, scan);
    const isSomethingElse =
      footerOf(item) || isMenu(inside) || listsOwnPages(item, scan) || isNamedAfterHeading(item);
    return !isSomethingElse && inside.some((inner) => inner.link || isControl(inner));
  });
}

/** A button that calls to act, or the address field of a newsletter. Forms for signing in or writing ask for more. */
function invitesToJoin({ type, name, placeholder, value, alt, form }: HTMLInputElement): boolean {
  if (type === "submit" || type === "image") return callsToAct(value || alt);
  const asksForAddress = /e-?mail/i.test(`${type} ${name} ${placeholder}`) && /^(?:text|email)$/.test(type);
  return asksForAddress && !(form && unshadowed(form).querySelector("textarea, [type=password]"));
}

export function findPromotions(scan: Scan): PageItem[] {
  const isAction = (item: PageItem): boolean => {
    if (item.tag === "input") return item.element instanceof HTMLInputElement && invitesToJoin(item.element);
    if ((item.link !== item && item.tag !== "button") || item.chars === 0 || item.chars > 45) return false;
    return callsToAct(item.element.textContent);
  };
  const offers = scan.passages
    .filter(({ chars, text }) => chars < 160 && makesOffer(text))
    .flatMap(({ block }) => closest(block, (item) => item.linkChars > 0 || item.link !== null) ?? []);
  const banners = scan.items.filter((item) => isBanner(item, scan));
  const actions = [...scan.items.filter(isAction), ...offers, ...banners]
    .filter((action) => !footerOf(action))
    .slice(0, 30);
  return [...actions.flatMap((action) => panelAround(action, scan) ?? []), ...banners, ...namedPanels(scan)];
}
