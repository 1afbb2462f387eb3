// Joins a book's files into one text, in which its links and its contents lead to their places.
import { webAddress } from "../address";
import { NOTATION_CLASS } from "../prose";
import { type Element, element, isBlock, isElement, type Node, walk } from "../tree";
import { type BookFiles, hasScheme, placeIn } from "./files";
import { idOf } from "./marks";
import type { ContentsEntry } from "./package";

const KEPT = /^(?:href|src|alt|width|height|title|start|type|colspan|rowspan|scope)$/;
/** These hold nothing that an anchor could be put into. */
const WHOLE = /^(?:img|hr|math)$/;

export type Chapter = { path: string; content: Element };

const keyOf = (path: string, id: string): string => `${path}#${id}`;

/** Changes the chapters in place. Only the places that something leads to keep an id. */
export function linkChapters(chapters: Chapter[], contents: ContentsEntry[], files: BookFiles): void {
  const present = new Set<string>();
  for (const { path, content } of chapters) {
    present.add(keyOf(path, ""));
    walk(content, (found) => void present.add(keyOf(path, idOf(found) ?? "")));
  }

  /** The anchors that each place needs: one for links to it, and one for each entry of the contents. */
  const anchors = new Map<string, Element[]>();
  function anchorsAt(place: { path: string; id: string }): Element[] | null {
    const path = files.find(place.path)?.name ?? place.path;
    const key = [keyOf(path, place.id), keyOf(path, "")].find((one) => present.has(one));
    if (key && !anchors.has(key)) anchors.set(key, [element("span", [], { id: `p${anchors.size}` })]);
    return (key && anchors.get(key)) || null;
  }

  for (const { title, level, ...place } of contents) {
    const attributes = { "data-section": title.slice(0, 200), "data-level": `${level}` };
    if (title) anchorsAt(place)?.push(element("span", [], attributes));
  }
  for (const { path, content } of chapters) {
    walk(content, ({ attributes }) => {
      const { href } = attributes;
      if (href === undefined) return;
      const id = !hasScheme(href) && anchorsAt(placeIn(path, href))?.[0]?.attributes.id;
      const address = id ? `#${id}` : webAddress(href)?.href;
      if (address) attributes.href = address;
      else delete attributes.href;
    });
  }

  // An anchor waits for the next thing to be seen, as its own element may be empty, and is then dropped.
  let waiting: Element[] = [];
  function reach(path: string, id: string | undefined): void {
    if (id === undefined) return;
    waiting = waiting.concat(anchors.get(keyOf(path, id)) ?? []);
    anchors.delete(keyOf(path, id));
  }

  /** Returns whether anything is left to see. */
  function settle(parent: Element, path: string, keepsSpaces = false): boolean {
    let isSeen = false;
    parent.children = parent.children.flatMap((given): Node[] => {
      const child = isElement(given) || keepsSpaces ? given : given.replace(/[ \t\r\n]{2,}/g, " ");
      if (isElement(child)) reach(path, idOf(child));
      if (!isElement(child) || WHOLE.test(child.tag)) {
        if (isElement(child) ? child.tag === "hr" : !/\S/.test(child)) return [child];
        isSeen = true;
        if (isElement(child) && child.tag === "img") child.attributes = plainAttributes(child);
        return [...waiting.splice(0), child];
      }
      const holdsSomething = settle(child, path, keepsSpaces || child.tag === "pre");
      isSeen ||= holdsSomething;
      child.attributes = plainAttributes(child);
      if (isBlock(child))
        return holdsSomething || parent.tag === "tr" || child.children.some(isRule) ? [child] : [];
      const isBare = /^(?:span|a|font)$/.test(child.tag) && Object.keys(child.attributes).length === 0;
      return isBare ? child.children : [child];
    });
    return isSeen;
  }

  for (const { path, content } of chapters) {
    reach(path, "");
    settle(content, path);
  }
}

const isRule = (node: Node): boolean => isElement(node) && node.tag === "hr";

function plainAttributes({ attributes }: Element): Record<string, string> {
  const kept = Object.entries(attributes).filter(([name, value]) =>
    name === "class" ? NOTATION_CLASS.test(value) : KEPT.test(name),
  );
  return Object.fromEntries(kept);
}
