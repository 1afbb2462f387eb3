import { wordSet } from "@/lib/text/word-set";
import { asksForConsent } from "./barriers";
import { isTextBlock, measureSizes, type Size, type SizeOf } from "./sizes";
import {
  anyWord,
  type Element,
  find,
  isBlock,
  isElement,
  isHeading,
  nameWords,
  removeAll,
  textOf,
  walk,
  withAncestors,
} from "./tree";

const TABLE_PARTS = wordSet("tr td th");
const CLUTTER_ROLES = wordSet(
  "navigation banner contentinfo complementary dialog alertdialog menu menubar search toolbar tooltip",
);
/** These count only on an element with little running text, as wrappers of content also carry them. */
const MENU_NAMES = anyWord(`nav, navbar, navigation, menu, submenu, megamenu, breadcrumbs?, pagination, pager,
  toc, table of contents, skip, masthead, topbar, toolbar, drawer, dropdown, login, tags`);
const CLUTTER_NAMES = anyWord(`footer, sidebar, side bar, modal, popup, noprint, nocontent,
  cookies?, consent, gdpr, onetrust, cmplz, cky,
  ads?, advert\\w*, adsbygoogle, sponsor\\w*, promo, outbrain, taboola,
  newsletter, subscribe, subscription, signup, sign up, cta, share, sharing, sharedaddy, social,
  related, relatedposts, recommended, recommendations, trending, popular, recirc\\w*, read next, more stories,
  upsells?, cross sells?, recently viewed, also like, cart, minicart, facets?,
  byline, author (?:bio|box|info), about author, (?:post|entry|article) (?:meta|date|info),
  user (?:info|details|card), (?:message|post|user) (?:attribution|signature), reactions (?:bar|list)`);
const COMMENT_NAMES = anyWord("comments?, commentlist, disqus, respond, reviews, yotpo, jdgm, testimonials?");
const NOTE_NAMES = anyWord("note, admonition, callout, tip, warning, example, definition");
/** Names that only say what an element has or is about, such as `has-sidebar` and WordPress's `tag-cookies`. */
const INCIDENTAL_CLASS = /(?:^|\s)(?:tag|category|has|with|no|is)-\S+/g;
const CONTROL_LABEL =
  /^(?:advertisement|sponsored(?: content)?|(?:article|story) continues below.*|share(?: this(?: \w+)?)?|(?:read|learn|show|see|load) more|back to top|skip to (?:main )?content|(?:accept|reject|allow) all(?: cookies)?|was this (?:\w+ )?helpful)\W*$/i;
const CONSENT_ANSWER =
  /(?:accept|agree|allow|reject|decline|\bok|got it|settings|preferences|options|policy|learn more)[\w ]{0,16}$/i;
const AD_LABEL = /^(?:ad|advertisement|sponsored(?: content| links?)?)$/i;
const NOTE_MARK = /^(?:\[[^\]]{1,20}\]|[¶#§🔗\u200b]+)$/u;
/** Comments and reviews are the content of a page that has less running text than this without them. */
const ARTICLE_LENGTH = 600;
const REQUEST_LENGTH = 700;
const BANNER_LENGTH = 2000;
const BANNER_OPENING = 150;
const AD_LENGTH = 300;
const LABEL_LENGTH = 25;

export function isMainLandmark({ tag, attributes }: Element): boolean {
  return tag === "main" || attributes.role === "main" || attributes.itemprop === "articleBody";
}

/** Removes, in place, what surrounds and interrupts the content: menus, banners, ads, comments, note marks. */
export function removeClutter(body: Element): void {
  const sizeOf = measureSizes(body);
  const landmarks = withAncestors(body, isMainLandmark);
  const titled = withAncestors(body, ({ tag }) => tag === "h1");
  const banners = consentBanners(body, sizeOf, titled);
  const comments = commentsOf(body, sizeOf, landmarks);
  const running = [...comments].reduce(
    (left, comment) => left - sizeOf(comment).running,
    sizeOf(body).running,
  );

  removeAll(body, (candidate) => {
    const size = sizeOf(candidate);
    if (comments.has(candidate) || banners.has(candidate) || isInterruption(candidate, size)) return true;
    if (!isBlock(candidate) || isHeading(candidate) || landmarks.has(candidate)) return false;
    if (TABLE_PARTS.has(candidate.tag)) return false;
    if (size.text < AD_LENGTH && !titled.has(candidate) && isLabelledAd(candidate)) return true;
    if (!isFurniture(candidate, size)) return false;
    // A name can mislead, so most of a page's text never goes for its name alone.
    const couldBeContent = titled.has(candidate) || size.running > ARTICLE_LENGTH || size.running === running;
    return size.running * 2 <= running || !couldBeContent;
  });
}

/** Requests for consent, whatever their names, with the boxes that hold only them and their buttons. */
function consentBanners(body: Element, sizeOf: SizeOf, titled: Set<Element>): Set<Element> {
  const isRequest = (block: Element): boolean =>
    isTextBlock(block) &&
    block.tag !== "pre" &&
    sizeOf(block).text < REQUEST_LENGTH &&
    asksForConsent(textOf(block));
  const isBox = (block: Element): boolean => {
    if (titled.has(block) || sizeOf(block).text > BANNER_LENGTH) return false;
    const text = textOf(block);
    return asksForConsent(text.slice(0, BANNER_OPENING)) && CONSENT_ANSWER.test(text);
  };
  return new Set([...withAncestors(body, isRequest)].filter((block) => isTextBlock(block) || isBox(block)));
}

function commentsOf(body: Element, sizeOf: SizeOf, landmarks: Set<Element>): Set<Element> {
  const comments = new Set<Element>();
  let left = sizeOf(body).running;
  walk(body, (candidate) => {
    if (!isBlock(candidate)) return false;
    if (landmarks.has(candidate) || !COMMENT_NAMES.test(ownNames(candidate))) return true;
    comments.add(candidate);
    left -= sizeOf(candidate).running;
    return false;
  });
  return left >= ARTICLE_LENGTH ? comments : new Set();
}

/** A small thing that is never content, wherever it stands: "[1]", "¶", a button, "Advertisement". */
function isInterruption(candidate: Element, { text: length }: Size): boolean {
  const { tag, attributes } = candidate;
  const leadsToNote = (link: Element): boolean => link.attributes.href?.includes("#") ?? false;
  if (length === 0 || length > LABEL_LENGTH * 2) return false;
  if (isTextBlock(candidate))
    return tag !== "pre" && !TABLE_PARTS.has(tag) && CONTROL_LABEL.test(textOf(candidate));
  if (length > LABEL_LENGTH) return false;
  if (tag === "a") return leadsToNote(candidate) && NOTE_MARK.test(textOf(candidate));
  if (tag === "sup") return find(candidate, leadsToNote) !== undefined;
  return tag === "button" && !attributes["aria-controls"];
}

/** A box whose first words, in an element of their own, say that it is an ad. */
function isLabelledAd(box: Element): boolean {
  const first = box.children.find((child) => isElement(child) || child.trim());
  if (first === undefined || !isElement(first) || isHeading(first)) return false;
  const label = textOf(first);
  // "Advertisement is a word for…" is a sentence that goes on.
  return AD_LABEL.test(label) && /^\W*(?:\p{Lu}|$)/u.test(textOf(box).slice(label.length));
}

function isFurniture(block: Element, { text, linked, running }: Size): boolean {
  const { tag, attributes } = block;
  const names = ownNames(block);
  if (["nav", "footer", "dialog", "search"].includes(tag) || CLUTTER_ROLES.has(attributes.role ?? ""))
    return true;
  if (tag === "aside") return attributes.role !== "note" && !NOTE_NAMES.test(names);
  if (tag === "form") return running < 300 && running < text * 0.7;
  if (tag === "header" && running === 0 && linked * 2 > text) return true;
  return CLUTTER_NAMES.test(names) || (MENU_NAMES.test(names) && running <= text * 0.7);
}

function ownNames({ tag, attributes: { class: classes = "", id = "" } }: Element): string {
  if (!classes && !id) return "";
  // A section's id is often made from its heading, and so names its subject.
  const idNamesSubject = (tag === "section" || /^sect/.test(classes)) && id !== "comments";
  return nameWords(`${classes.replace(INCIDENTAL_CLASS, "")} ${idNamesSubject ? "" : id}`);
}
