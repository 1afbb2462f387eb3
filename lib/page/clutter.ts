import { wordSet } from "@/lib/text/word-set";
import { asksForConsent } from "./barriers";
import { isTextBlock, measureSizes, type Size, type SizeOf } from "./sizes";
import {
  anyWord,
  type Element,
  find,
  findAll,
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
/** These do not count on a stretch of prose: they also name layouts and subjects, as in "sidebar-left" and "social-life". */
const WIDGET_NAMES =
  anyWord(`sidebar, side bar, cookies?, ads?, advert\\w*, sponsor\\w*, promo, newsletter, subscribe,
  subscription, signup, sign up, cta, share, sharing, social, recommended, recommendations, trending, popular, cart, facets?`);
const CLUTTER_NAMES = anyWord(`footer, modal, popup, noprint, nocontent,
  consent, gdpr, onetrust, cmplz, cky, adsbygoogle, outbrain, taboola, sharedaddy,
  related, relatedposts, recirc\\w*, read next, more stories,
  upsells?, cross sells?, recently viewed, also like, minicart,
  byline, author (?:bio|box|info|card|description|details|profile|section|block), disclaimer, about author, (?:post|entry|article) (?:meta|date|info),
  user (?:info|details|card), (?:message|post|user) (?:attribution|signature), reactions (?:bar|list)`);
const COMMENT_NAMES = anyWord("comments?, commentlist, disqus, respond, reviews, yotpo, jdgm, testimonials?");
const NOTE_NAMES = anyWord("note, admonition, callout, tip, warning, example, definition");
/** Names that only say what an element has or is about, such as `has-sidebar` and WordPress's `tag-cookies`. */
const INCIDENTAL_CLASS = /(?:^|\s)(?:tag|category|has|with|no|is)-\S+/g;
/** The random end of a CSS module's class, whose letters may spell anything: `table_root__adKqa`. */
const CLASS_HASH = /__(?=[\w-]{0,4}[A-Z\d])[\w-]{5}(?!\S)/g;
const CONTROL_LABEL =
  /^(?:advertisement|sponsored(?: content)?|(?:article|story) continues below.*|share(?: this(?: \w+)?)?|(?:read|learn|show|see|load) more|back to top|skip to (?:main )?content|(?:accept|reject|allow) all(?: cookies)?|table of contents|\d+ min(?:ute)?s? read|discussion about this post|no posts|was this (?:\w+ )?helpful)\W*$/i;
/** It leads a line whose other words are all a link. */
const POINTER =
  /^\W*(?:related(?: \w+)?|read (?:more|also|next)|(?:also|must) (?:read|see|watch)|more|recommended|don['’]t miss|you (?:may|might) (?:also )?like)\s*:/i;
const CONSENT_ANSWER =
  /(?:accept|agree|allow|reject|decline|\bok|got it|settings|preferences|options|policy|learn more)[\w ]{0,16}$/i;
const AD_LABEL = /^(?:ad|advertisement|sponsored(?: content| links?)?)$/i;
const NOTE_MARK = /^(?:\[[^\]]{1,20}\]|[¶#§🔗\u200b]+)$/u;
/** Comments and reviews are the content of a page that has less running text than this without them. */
const ARTICLE_LENGTH = 600;
/** A box with the title and this much running text holds the start of the article, whatever its name. */
const OPENING_LENGTH = 300;
const PROSE_LENGTH = 400;
const REQUEST_LENGTH = 700;
const BANNER_LENGTH = 2000;
const BANNER_OPENING = 150;
const AD_LENGTH = 300;
const LABEL_LENGTH = 25;

export function isMainLandmark({ tag, attributes }: Element): boolean {
  return tag === "main" || attributes.role === "main" || attributes.itemprop === "articleBody";
}

/** Removes, in place, what surrounds and interrupts the content: menus, banners, ads, comments, note marks. */
export function removeClutter(body: Element, heading: Element | undefined): void {
  const sizeOf = measureSizes(body);
  const landmarks = withAncestors(body, isMainLandmark);
  for (const box of withAncestors(body, (block) => block === heading))
    if (sizeOf(box).running >= OPENING_LENGTH) landmarks.add(box);
  const titled = withAncestors(body, ({ tag }) => tag === "h1");
  // The whole heading of a section that opens on a click is a button.
  const labels = new Set(
    findAll(body, isHeading).flatMap((box) =>
      findAll(box, (inner) => sizeOf(inner).text === sizeOf(box).text),
    ),
  );
  const banners = consentBanners(body, sizeOf, titled);
  const comments = commentsOf(body, sizeOf, landmarks);
  const running = [...comments].reduce(
    (left, comment) => left - sizeOf(comment).running,
    sizeOf(body).running,
  );

  removeAll(body, (candidate) => {
    const size = sizeOf(candidate);
    if (comments.has(candidate) || banners.has(candidate) || isInterruption(candidate, size, labels))
      return true;
    if (!isBlock(candidate) || isHeading(candidate) || landmarks.has(candidate)) return false;
    if (TABLE_PARTS.has(candidate.tag)) return false;
    if (size.text < AD_LENGTH && !titled.has(candidate) && isLabelledAd(candidate)) return true;
    if (!isFurniture(candidate, size) && !isNamedClutter(candidate, size)) return false;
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
function isInterruption(candidate: Element, { text: length, linked }: Size, labels: Set<Element>): boolean {
  const { tag, attributes } = candidate;
  const leadsToNote = (link: Element): boolean => link.attributes.href?.includes("#") ?? false;
  const isPointer = linked > 0 && length - linked < LABEL_LENGTH && isTextBlock(candidate);
  if (isPointer && POINTER.test(textOf(candidate))) return true;
  if (length === 0 || length > LABEL_LENGTH * 2) return false;
  if (isTextBlock(candidate))
    return tag !== "pre" && !TABLE_PARTS.has(tag) && CONTROL_LABEL.test(textOf(candidate));
  if (length > LABEL_LENGTH) return false;
  if (tag === "a") return leadsToNote(candidate) && NOTE_MARK.test(textOf(candidate));
  if (tag === "sup") return find(candidate, leadsToNote) !== undefined;
  return tag === "button" && !attributes["aria-controls"] && !labels.has(candidate);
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
  if (["nav", "footer", "dialog", "search"].includes(tag) || CLUTTER_ROLES.has(attributes.role ?? ""))
    return true;
  if (tag === "aside") return attributes.role !== "note" && !NOTE_NAMES.test(ownNames(block));
  if (tag === "form") return running < 300 && running < text * 0.7;
  return tag === "header" && running === 0 && linked * 2 > text;
}

function isNamedClutter(block: Element, { text, linked, running }: Size): boolean {
  if (block.tag === "aside" || block.tag === "form") return false;
  const names = ownNames(block);
  const isProse = running >= PROSE_LENGTH && running * 2 >= text && linked * 4 < text;
  if (CLUTTER_NAMES.test(names)) return true;
  if (WIDGET_NAMES.test(names)) return !isProse || asksForConsent(textOf(block));
  return MENU_NAMES.test(names) && running <= text * 0.7;
}

function ownNames({ tag, children, attributes: { class: classes = "", id = "" } }: Element): string {
  if (!classes && !id) return "";
  // A section's id is often made from its heading, and so names its subject.
  const opening = id ? children.find(isElement) : undefined;
  const subject = opening && isHeading(opening) ? nameWords(textOf(opening)).trim() : "";
  const idNamesSubject =
    ((tag === "section" || /^(?:ref)?sect/.test(classes)) && id !== "comments") ||
    (subject.split(" ").length > 2 && nameWords(id).includes(subject));
  return nameWords(
    `${classes.replace(INCIDENTAL_CLASS, "").replace(CLASS_HASH, "")} ${idNamesSubject ? "" : id}`,
  );
}
