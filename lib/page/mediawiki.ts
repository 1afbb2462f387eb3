// Wikipedia is the default provider, and other wikis share its markup.

import { wordSet } from "@/lib/text/word-set";
import {
  type Element,
  element,
  find,
  isElement,
  isHeading,
  type Node,
  removeAll,
  textOf,
  walk,
} from "./tree";

const APPARATUS =
  wordSet(`mw-editsection reference references reflist refbegin mw-references-wrap mw-ref citation navbox vertical-navbox
  navbox-styles sidebar hatnote dablink rellink metadata ambox noprint toc shortdescription printfooter catlinks sistersitebox side-box
  portalbox authority-control magnify stub asbox mw-empty-elt mw-indicators mw-cite-backlink`);
const CLOSING_SECTIONS =
  /^(?:see also|related pages|references|(?:foot)?notes(?: and references)?|citations|sources|bibliography|further reading|external links|other websites)$/i;

function hasClass({ attributes }: Element, matches: (name: string) => boolean): boolean {
  return attributes.class?.split(/\s+/).some(matches) ?? false;
}

/** The article of a MediaWiki page without its notes, boxes and edit links, or null for any other page. */
export function wikiArticle(body: Element): Element | null {
  const article = find(body, ({ attributes }) => attributes.id === "mw-content-text");
  if (!article) return null;
  walk(article, (box) => {
    if (!hasClass(box, (name) => name === "infobox")) return true;
    Object.assign(box, leadPicture(box));
    return false;
  });
  removeAll(article, (candidate) => hasClass(candidate, (name) => APPARATUS.has(name)));
  dropClosingSections(article);
  return article;
}

/** An infobox is a table of data, but its picture is usually the article's best. */
function leadPicture(infobox: Element): Element {
  const isLarge = ({ tag, attributes }: Element): boolean => tag === "img" && Number(attributes.width) >= 100;
  const cell = find(infobox, (candidate) => candidate.tag === "td" && find(candidate, isLarge) !== undefined);
  const picture = cell && find(cell, isLarge);
  if (!picture) return element("div", []);
  removeAll(cell, (candidate) => candidate.tag === "sup");
  return element("figure", [element("p", [picture]), element("figcaption", [textOf(cell)])]);
}

function dropClosingSections(parent: Element): void {
  let closing = false;
  parent.children = parent.children.filter((child) => {
    const heading = sectionHeading(child);
    if (heading) closing = CLOSING_SECTIONS.test(textOf(heading));
    else if (!closing && isElement(child)) dropClosingSections(child);
    return !closing;
  });
}

function sectionHeading(node: Node): Element | undefined {
  if (!isElement(node)) return undefined;
  const heading = hasClass(node, (name) => name === "mw-heading") ? find(node, isHeading) : node;
  return heading?.tag === "h2" ? heading : undefined;
}
