import { isOwnPicture, webAddress } from "./address";
import { NOTATION_CLASS } from "./prose";
import { isTextBlock } from "./sizes";
import { titleKey } from "./title";
import {
  type Element,
  find,
  findAll,
  isBlock,
  isElement,
  isHeading,
  type Node,
  removeAll,
  textOf,
  walk,
} from "./tree";

const NEUTRAL_TAGS = new Map(Object.entries({ button: "span", noscript: "span", form: "div" }));

/** Makes addresses absolute, in place. A link to a part of this same page becomes a bare `#id`. */
export function resolveAddresses(content: Element, base: string, url: string): void {
  const page = url.replace(/#.*/s, "");
  walk(content, ({ attributes }) => {
    for (const name of ["href", "src"]) {
      const reference = attributes[name];
      if (reference === undefined) continue;
      if (name === "href" ? reference.startsWith("#") : isOwnPicture(reference)) continue;
      const address = webAddress(reference, base)?.href;
      if (!address) delete attributes[name];
      else
        attributes[name] =
          name === "href" && address.startsWith(`${page}#`) ? address.slice(page.length) : address;
    }
  });
}

/** Drops, in place, the heading that repeats the title, what pruning left empty, and attributes that only styled it. */
export function tidy(content: Element, title: string): void {
  const first =
    find(content, ({ tag }) => tag === "h1") ??
    find(content, (block) => isTextBlock(block) && textOf(block) !== "");
  if (first && titleKey(textOf(first)) === titleKey(title)) removeAll(content, (found) => found === first);
  const links = new Set(findAll(content, ({ tag }) => tag === "a").map(({ attributes }) => attributes.href));
  dropEmpty(content, links);
  walk(content, (found) => {
    // A heading holds no blocks, but one that was given a widget has had its words put in a paragraph.
    if (isHeading(found) && found.children.length === 1) found.children = found.children.flatMap(unwrapped);
    found.tag = NEUTRAL_TAGS.get(found.tag) ?? found.tag;
    const kept = Object.entries(found.attributes).filter(([name, value]) =>
      name === "class" ? NOTATION_CLASS.test(value) : /^(?!on|style)[a-z]+$/.test(name),
    );
    found.attributes = Object.fromEntries(kept);
  });
}

function unwrapped(node: Node): Node[] {
  return isElement(node) && isBlock(node) ? node.children.flatMap(unwrapped) : [node];
}

/** Returns whether anything is left to see, or for one of the `links` to lead to. */
function dropEmpty(parent: Element, links: Set<unknown>): boolean {
  const { tag, attributes } = parent;
  let hasContent =
    tag === "img" || tag === "hr" || (tag === "a" && links.has(`#${attributes.id ?? attributes.name}`));
  parent.children = parent.children.filter((child) => {
    const isSeen = isElement(child) ? dropEmpty(child, links) : /\S/.test(child);
    hasContent ||= isSeen;
    return isSeen || !isBlock(child) || parent.tag === "tr";
  });
  return hasContent;
}

/** Headings at the very end of a web page stood over something that was pruned. */
export function dropHeadingsOfNothing(parent: Element): void {
  for (
    let last = parent.children.at(-1);
    last && isElement(last) && isBlock(last);
    last = parent.children.at(-1)
  ) {
    if (!isHeading(last) && last.tag !== "table") dropHeadingsOfNothing(last);
    if (!isHeading(last) && last.children.length > 0) return;
    parent.children.pop();
  }
}
