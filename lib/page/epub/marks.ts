// What stands in a book's text without being part of it: marks of notes, and numbers of pages and lines.
import { type Element, element, find, findAll, type Node, rawText } from "../tree";
import { hasScheme } from "./files";
import { typesOf } from "./package";

const PAGE_BREAK = /\b(?:pagebreak|page-break)\b/;
const NUMBER_CLASS = /(?:page|line)[-_]?(?:num|no\b|nr\b)|\blnum\b/i;
const NOTE_LINK = /\b(?:noteref|backlink|referrer)\b/;
const NOTE_CLASS = /footnote|endnote|noteref|fnanchor|fnref/i;
const SIGN = /^[[({]?(?:\d{1,4}(?:[,–-] ?\d{1,4})*|[*†‡§¶‖]{1,4})[\])}]?\.?$/;
const LETTER = /^[[({]?(?:[a-zA-Z]|[ivxl]{1,6})[\])}]?$/;
const LONGEST_NUMBER = 16;

/** A mark is notation, as a formula is: coverage leaves it out, and parts it from the words beside it. */
const MARK = { class: "noteref" };

/** The text of an element that is too small to hold more than a mark, and has no picture. */
function shortTextOf(source: Element): string | null {
  let room = 8;
  if (find(source, ({ tag }) => --room < 0 || tag === "img" || tag === "svg")) return null;
  const text = rawText(source).trim();
  return text.length <= LONGEST_NUMBER ? text : null;
}

export const idOf = ({ tag, attributes }: Element): string | undefined =>
  attributes.id ?? (tag === "a" ? attributes.name : undefined);

/** What must be left of an element that is taken out, so that links to it still lead there. */
export const anchorsIn = (source: Element): Element[] =>
  [source, ...findAll(source, () => true)]
    .flatMap((one) => idOf(one) ?? [])
    .map((id) => element("span", [], { id }));

export function isPageNumber(source: Element): boolean {
  const isDeclared = PAGE_BREAK.test(typesOf(source));
  const isNamed = /^(?:span|a|div|p)$/.test(source.tag) && NUMBER_CLASS.test(source.attributes.class ?? "");
  if (!isDeclared && !isNamed) return false;
  const text = shortTextOf(source);
  return text !== null && /^\W*(?:p(?:age|g)?\W*)?(?:[a-z]?-?\d*[a-z]?|[ivxlc]*)\W*$/i.test(text);
}

const isInnerLink = ({ tag, attributes: { href } }: Element): boolean =>
  tag === "a" && href !== undefined && !hasScheme(href);

/** `source` as a mark that is set off from the word before it, or null if it is running text. */
export function asNoteMark(source: Element, before: Node = "", after: Node = ""): Element | null {
  if (source.tag !== "a" && source.tag !== "sup") return null;
  const text = shortTextOf(source);
  if (!text) return null;
  const link = isInnerLink(source) ? source : find(source, isInnerLink);
  if (!link)
    return source.tag === "sup" && SIGN.test(text)
      ? element("sup", [text], { ...source.attributes, ...MARK })
      : null;

  const isRaised = source.tag === "sup" || find(source, ({ tag }) => tag === "sup") !== undefined;
  const isSetOff = isRaised || /^[[({]/.test(text) || NOTE_CLASS.test(link.attributes.class ?? "");
  const touches = /[^\s([]$/.test(rawText(before).slice(-1)) || /^\p{L}/u.test(rawText(after));
  const isDeclared = NOTE_LINK.test(typesOf(link)) && !/^\p{L}{5}|\p{L} /u.test(text);
  if (!isDeclared && !(SIGN.test(text) && (isSetOff || touches)) && !(LETTER.test(text) && isSetOff))
    return null;
  // In brackets, it is large enough for a finger.
  const shown = /[\p{L}\d*†‡§¶]/u.test(text) ? `[${text.replace(/^[[({]|[\])}]?\.?$/g, "")}]` : text;
  return element(
    "sup",
    [...anchorsIn(source), element("a", [shown], { href: link.attributes.href as string })],
    MARK,
  );
}
