import { parseHtml } from "../parse";
import type { Element } from "../tree";

const ENTITY = /<!ENTITY\s+(\w{1,30})\s+["']([^"'<]{0,12})["']/g;
const DOCTYPE_WITH_ENTITIES = /^([^[]{0,500})<!DOCTYPE[^>[]{0,300}\[[^\]]*\]\s*>/;
const EMPTY_ELEMENT = /<(?!br\b)([a-z][\w:.-]{0,40})(\s[^<>]*)?\/>/gi;

/** Parsed as HTML, which forgives the faults that many books have, once what only XML knows is spelt out. */
export function parseXhtml(xhtml: string): Element {
  const [doctype = ""] = DOCTYPE_WITH_ENTITIES.exec(xhtml) ?? [];
  const entities = new Map([...doctype.matchAll(ENTITY)].map(([, name, value]) => [name, value]));
  return parseHtml(
    xhtml
      .slice(doctype.length)
      .replace(/&(\w{1,30});/g, (entity, name) => entities.get(name) ?? entity)
      .replace(/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text) =>
        text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
      )
      .replace(/<(\/?)(?:m|mml|math|svg|x?html):/g, "<$1")
      .replace(EMPTY_ELEMENT, "<$1$2></$1>"),
  );
}
