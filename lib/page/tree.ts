import { escapeAttribute, escapeText } from "entities/escape";
import { wordSet } from "@/lib/text/word-set";

export type Element = { tag: string; attributes: Record<string, string>; children: Node[] };
export type Node = string | Element;

const BLOCK_TAGS =
  wordSet(`address article aside blockquote body caption center dd details dialog dir div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre
  search section summary table tbody td tfoot th thead tr ul`);
const VOID_TAGS = wordSet("area br col hr img wbr");

export function element(tag: string, children: Node[], attributes: Record<string, string> = {}): Element {
  return { tag, attributes, children };
}

export function isElement(node: Node): node is Element {
  return typeof node !== "string";
}

export function isBlock(node: Node): boolean {
  return isElement(node) && BLOCK_TAGS.has(node.tag);
}

export function isHeading({ tag }: Element): boolean {
  return /^h[1-6]$/.test(tag);
}

/** Calls `visit` on each element below `root` in page order, skipping the inside of those for which it returns false. */
export function walk(root: Element, visit: (found: Element, parent: Element) => unknown): void {
  for (const child of root.children) if (isElement(child) && visit(child, root) !== false) walk(child, visit);
}

export function findAll(root: Element, matches: (candidate: Element) => boolean): Element[] {
  const found: Element[] = [];
  walk(root, (candidate) => {
    if (matches(candidate)) found.push(candidate);
  });
  return found;
}

export function find(root: Element, matches: (candidate: Element) => boolean): Element | undefined {
  for (const child of root.children) {
    const found = isElement(child) && (matches(child) ? child : find(child, matches));
    if (found) return found;
  }
  return undefined;
}

/** The elements below `root` that match, with all those that hold them. */
export function withAncestors(root: Element, matches: (candidate: Element) => boolean): Set<Element> {
  const found = new Set<Element>();
  const search = (parent: Element): boolean => {
    let holds = matches(parent);
    for (const child of parent.children) holds = (isElement(child) && search(child)) || holds;
    if (holds) found.add(parent);
    return holds;
  };
  search(root);
  return found;
}

/** Removes, in place, every element below `root` that matches. */
export function removeAll(root: Element, matches: (candidate: Element) => boolean): void {
  root.children = root.children.filter((child) => !isElement(child) || !matches(child));
  for (const child of root.children) if (isElement(child)) removeAll(child, matches);
}

export function rawText(node: Node): string {
  if (!isElement(node)) return node;
  let text = "";
  for (const child of node.children) text += rawText(child);
  return node.tag === "br" || isBlock(node) ? `\n${text}\n` : text;
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

export function textOf(node: Node): string {
  return oneLine(rawText(node));
}

/** Classes and ids as lower-case words: "mainNav site_footer" gives "main nav site footer". */
export function nameWords(names: string): string {
  return names.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])|[^a-zA-Z0-9]+/g, " ").toLowerCase();
}

export function namesOf({ attributes }: Element): string {
  return nameWords(`${attributes.class ?? ""} ${attributes.id ?? ""}`);
}

/** A pattern for any of these comma-separated words or patterns. */
export function anyWord(words: string): RegExp {
  return new RegExp(
    `\\b(?:${words
      .trim()
      .split(/\s*,\s+/)
      .join("|")})\\b`,
    "i",
  );
}

export function toHtml(node: Node): string {
  if (!isElement(node)) return escapeText(node);
  let html = `<${node.tag}`;
  for (const [name, value] of Object.entries(node.attributes)) html += ` ${name}="${escapeAttribute(value)}"`;
  return VOID_TAGS.has(node.tag) ? `${html}>` : `${html}>${node.children.map(toHtml).join("")}</${node.tag}>`;
}
