// What markup says about the parts of a page. Layout decides; these hints settle what it leaves open.

import { cached } from "../measure/statistics";
import type { PageItem, TextBlock } from "./scan";
import { isMonospace, mainItem, typeOf } from "./type-style";

/** An element's id and classes, as a style sheet would name them. */
export const elementNames = cached(({ element }: PageItem): string[] => {
  const id = element.getAttribute("id");
  const classes = element.getAttribute("class")?.slice(0, 500).match(/\S+/g) ?? [];
  return [...(id ? [`#${id}`] : []), ...classes.map((name) => `.${name}`)];
});

/** Lower-case words with a space at each end: `#sideBar_left` gives " side bar left ". */
export const asWords = (name: string): string =>
  ` ${name} `
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-zA-Z]+/g, " ")
    .toLowerCase();

const MARKS_AROUND = /^[ -/:-@[-`{-¿\u2000-\u303f\ud800-\udfff]+|[ -/:-@[-`{-¿\u2000-\u303f]+$/g;

/**
 * A short text in lower case, without marks around it: "► Contents:" gives "contents".
 * Patterns that would allow for both take milliseconds to compile, and each page compiles them anew.
 */
export const asLabel = cached((text: string): string =>
  text.trim().slice(0, 80).toLowerCase().replace(MARKS_AROUND, ""),
);

export const wordsInNames = cached((item: PageItem): string => asWords(elementNames(item).join(" ")));

/** The nearest element, the given one included, that passes `test`. */
export function nearest(test: (item: PageItem) => boolean): (item: PageItem) => PageItem | null {
  const find: (item: PageItem) => PageItem | null = cached((item: PageItem) =>
    test(item) ? item : item.parent && find(item.parent),
  );
  return find;
}

const HEADINGS = "h1, h2, h3, h4, h5, h6";
const FURNITURE_TAGS = /^(?:nav|aside|footer|dialog|button|label|menu)$/;
const FURNITURE_ROLES =
  /^(?:navigation|complementary|contentinfo|banner|dialog|alertdialog|search|menu|button|alert)$/;
const FURNITURE_WORDS =
  / (?:nav|navbar|navigation|menu|side ?bar|footer|breadcrumbs?|comments?|share|sharing|social|related|byline|author|meta|hatnote|legalnotice|cookies?|consent|newsletter|subscribe|pagination|pager|masthead|copyright) /;

/** A section on "Social media" or "Advertising" often has those words as its id. */
export function isNamedAfterHeading({ element }: PageItem): boolean {
  const letters = (text: string | null): string =>
    (text ?? "")
      .slice(0, 200)
      .toLowerCase()
      .replace(/[^a-z]/g, "");
  const id = letters(element.getAttribute("id"));
  if (!id || /^(?:comments|related\w*)$/.test(id)) return false;
  const heading = element.matches(HEADINGS) ? element : element.querySelector(`:scope > :is(${HEADINGS})`);
  return heading !== null && letters(heading.textContent) === id;
}

/** Whether an element says that it is part of the site around the article. */
export const isFurniture = (item: PageItem): boolean =>
  FURNITURE_TAGS.test(item.tag) ||
  FURNITURE_ROLES.test(item.element.getAttribute("role") ?? "") ||
  (item.display !== "inline" && FURNITURE_WORDS.test(wordsInNames(item)) && !isNamedAfterHeading(item));

export const headingTagOf = nearest(
  ({ tag, element }) => /^h[1-6]$/.test(tag) || element.getAttribute("role") === "heading",
);

const captionOf = nearest(
  (item) => item.chars < 700 && (/caption$/.test(item.tag) || /caption /.test(wordsInNames(item))),
);

export const isCaption = ({ block, text, chars }: TextBlock): boolean =>
  captionOf(block) !== null ||
  (chars < 300 && /^(?:Fig(?:ure|\.)|Table) ?\d+(?:[.-]\d+)*(?:[.:]? [^a-z]|[.:]?$)/.test(text));

export const codeTagOf = nearest(({ tag }) => /^(?:pre|code|kbd|samp|tt|var)$/.test(tag));

/** A listing, as opposed to prose that happens to be set in `<pre>` or a typewriter face. */
export const isCode = cached((passage: TextBlock): boolean => {
  const item = mainItem(passage);
  const tag = codeTagOf(item);
  if (!tag && !isMonospace(typeOf(item).family)) return false;
  const sample = passage.text.slice(0, 600);
  const symbols = sample.replace(/[A-Za-z\s.,'\u00c0-\uffff-]+/g, "").length / sample.length;
  return tag ? symbols > 0.04 || passage.chars < 400 : symbols > 0.12;
});

export const isMedia = ({ tag }: PageItem): boolean =>
  /^(?:img|svg|video|canvas|iframe|embed|object)$/.test(tag);

export const isControl = ({ tag }: PageItem): boolean => /^(?:input|select|textarea|button)$/.test(tag);

/** Where a link leads, or where a picture or frame comes from, lazy loaders' attributes included. */
export function addressesOf({ element, tag }: PageItem): string[] {
  if (tag === "a") return element instanceof HTMLAnchorElement ? [element.href] : [];
  return element
    .getAttributeNames()
    .filter((name) => name.endsWith("src") || name === "data")
    .map((name) => element.getAttribute(name) ?? "")
    .filter((address) => !address.startsWith("data:"));
}

const TO_ITSELF =
  /^#.|\.(?:png|jpe?g|gif|svg|webp|avif|pdf)\b|attachment|\bimages?\b|\/media\/|photo|\bfile[:_]|lightbox|zoom/;

/** Whether a picture links to a larger copy of itself, or to its credits. */
export const opensItself = ({ link }: PageItem): boolean =>
  link !== null && TO_ITSELF.test(`${link.element.getAttribute("href")}${wordsInNames(link)}`.toLowerCase());
