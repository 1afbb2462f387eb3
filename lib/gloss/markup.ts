// Turns an article into the reader's HTML, with each word that counts in an element of its own.
// It is the same for every learner, and runs in a child process.

import { unescape as unescaped } from "node:querystring";
import { escapeAttribute, escapeText } from "entities";
import { type ArticleNode, sanitizeArticle } from "@/lib/page/article";
import { scanSentences } from "@/lib/text/sentences";
import type { CefrLevel } from "@/lib/vocabulary/levels";
import { countLemmas, profileOf } from "@/lib/vocabulary/profile";
import { textLevel } from "@/lib/vocabulary/text-level";
import { outermost, type Token, tokenize, tokensOf } from "@/lib/vocabulary/tokens";
import { BLOCK_TAGS, type Outline, outlineOf, type SectionStart } from "./outline";
import { findTerms } from "./terms";

const VOID_TAGS = new Set(["br", "hr", "img"]);
/** These can be wider than the screen, and a keyboard must be able to scroll them. */
const SCROLLING_TAGS = new Set(["pre", "table"]);

/** A word's place in `text`, and the HTML that comes before it. */
export type Word = Token & { before: string; inLink: boolean };

export type Markup = {
  text: string;
  words: Word[];
  /** The HTML after the last word. */
  after: string;
  /** Running words by lemma. A term's words count one by one, as they do on a card. */
  counts: Map<string, number>;
  level: CefrLevel;
  parts: number;
  /** The whole text is long enough for a list of its sections. */
  hasContents: boolean;
};

/** Where the reader shows the text, as queries: its own address without the part, and that of its file's pictures. */
export type TextAddress = { page: string; pictures: string };

/** `title` is null for what comes before the first section, and for a part of a text that has none. */
export type CountedSection = Omit<SectionStart, "title" | "id"> & {
  title: string | null;
  id: string | null;
  from: number;
};

/** `words` are all the running words, as places in `lemmas`. A section's start at its `from`. */
export type SectionCounts = { sections: CountedSection[]; lemmas: string[]; words: Uint32Array };

/** An inner link leads to another place in the same text. */
type Link = "inner" | "outer" | null;
type Stretch = { start: number; end: number };
type Piece = { html: string } | (Stretch & { link: Link });

function outlineIn(html: string, pictures = ""): Outline {
  return outlineOf(
    sanitizeArticle(html, {
      linkTo: (url) => `read?${new URLSearchParams({ url })}`,
      pictureAt: (url) => `api/picture?${new URLSearchParams({ url })}`,
      embeddedAt: (ref) => `api/picture?${pictures}&${new URLSearchParams({ ref })}`,
    }),
  );
}

/**
 * The article as a row of tags and stretches of prose, that prose as one text with a line a block, and where each id
 * and each table of data is in it. `leadTo` gives the address of an id, if the text has it.
 */
function flatten(
  nodes: ArticleNode[],
  leadTo: (id: string) => string | undefined,
): { pieces: Piece[]; text: string; offsets: Map<string, number>; data: Stretch[] } {
  const pieces: Piece[] = [];
  const offsets = new Map<string, number>();
  let text = "";
  const data: Stretch[] = [];
  let innerLinks = 0;
  function ownAttributes({ href, ...others }: Record<string, string>): Record<string, string> {
    if (!href?.startsWith("#")) return href ? { href, ...others } : others;
    const address = leadTo(href.slice(1)) ?? leadTo(unescaped(href.slice(1)));
    // Back returns to the link by its id.
    return address ? { href: address, id: `link-${++innerLinks}`, ...others, "data-inner": "" } : others;
  }
  function visit(node: ArticleNode, inProse: boolean, link: Link): void {
    if (typeof node === "string") {
      const start = text.length;
      if (inProse) text += node.replace(/[\n\r\t]/g, " ");
      pieces.push(inProse ? { start, end: text.length, link } : { html: escapeText(node) });
      return;
    }
    const { tag, children, prose } = node;
    const attributes: Record<string, string> = {
      ...ownAttributes(node.attributes),
      ...(tag === "img" && { alt: node.attributes.alt ?? "", loading: "lazy" }),
      ...(SCROLLING_TAGS.has(tag) && { tabindex: "0" }),
    };
    const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
    const gap = BLOCK_TAGS.has(tag) ? "\n" : prose === false ? " " : "";
    text += gap;
    if (attributes.id) offsets.set(attributes.id, text.length);
    pieces.push({ html: `<${tag}${written.join("")}>` });
    const inside = "data-inner" in attributes ? "inner" : attributes.href ? "outer" : link;
    const [start, tables] = [text.length, data.length];
    for (const child of children) visit(child, inProse && prose !== false, inside);
    // In place of any tables inside it.
    if (node.isData) data.splice(tables, Infinity, { start, end: text.length });
    if (!VOID_TAGS.has(tag)) pieces.push({ html: `</${tag}>` });
    text += gap;
  }
  for (const node of nodes) visit(node, true, null);
  return { pieces, text, offsets, data };
}

/** The text that coverage counts. Spaces stand for the tables of data, so that offsets hold. */
const withoutData = (text: string, data: Stretch[]): string =>
  data
    .map(({ start, end }, at) => text.slice(data[at - 1]?.end ?? 0, start) + " ".repeat(end - start))
    .join("") + text.slice(data.at(-1)?.end ?? 0);

/** A term such as "opportunity cost" takes the place of its words, unless markup runs through it. */
export function withTerms(
  text: string,
  tokens: Token[],
  isWhole: (term: Token) => boolean = () => true,
): Token[] {
  return outermost([...findTerms(text, tokens).filter(isWhole), ...tokens]);
}

/** `part` counts from 1. Addresses are relative to the reader's own, so links stay in it. */
export function markUp(
  html: string,
  part: number,
  address: TextAddress = { page: "", pictures: "" },
): Markup {
  const { parts, places, hasContents } = outlineIn(html, address.pictures);
  const shownPart = Math.min(part, parts.length);
  const { pieces, text, data } = flatten(parts[shownPart - 1] ?? [], (id) => {
    const to = places.get(id);
    return to
      ? `${to === shownPart ? "" : `read?${address.page}&part=${to}`}#${encodeURIComponent(id)}`
      : undefined;
  });
  const sentences = scanSentences(withoutData(text, data));
  const counted = tokensOf(sentences);
  const inData = data.flatMap(({ start, end }) =>
    tokenize(text.slice(start, end)).map((token) => ({
      ...token,
      start: start + token.start,
      end: start + token.end,
    })),
  );
  const tokens = [...counted, ...inData].sort((a, b) => a.start - b.start);

  const seams = new Uint8Array(text.length + 1);
  for (const piece of pieces) if ("end" in piece) seams[piece.end] = 1;
  const shown = withTerms(text, tokens, ({ start, end }) => !seams.subarray(start + 1, end).includes(1));

  const words: Word[] = [];
  let pending = "";
  let next = 0;
  for (const piece of pieces) {
    if ("html" in piece) {
      pending += piece.html;
      continue;
    }
    let at = piece.start;
    // A word that markup splits, as a large first letter does, is marked on its last stretch.
    for (let token = shown[next]; token && token.end <= piece.end; token = shown[++next]) {
      // A click on it follows the link, and says nothing of the word.
      if (piece.link === "inner") continue;
      const start = Math.max(at, token.start);
      const before = pending + escapeText(text.slice(at, start));
      words.push({ ...token, start, before, inLink: piece.link !== null });
      pending = "";
      at = token.end;
    }
    pending += escapeText(text.slice(at, piece.end));
  }
  return {
    text,
    words,
    after: pending,
    counts: countLemmas(counted),
    level: textLevel(profileOf(sentences, counted)),
    parts: parts.length,
    hasContents,
  };
}

/** The words of each section, across all parts. They are counted as `markUp` counts them. */
export function countSections(html: string): SectionCounts {
  const outline = outlineIn(html);
  const sections: CountedSection[] = [];
  const places = new Map<string, number>();
  const words: number[] = [];
  for (const [at, nodes] of outline.parts.entries()) {
    const part = at + 1;
    const { text, offsets, data } = flatten(nodes, () => undefined);
    const waiting = outline.sections.filter((section) => section.part === part);
    const reach = (offset: number): void => {
      while (waiting[0] && (offsets.get(waiting[0].id) ?? 0) <= offset)
        sections.push({ ...(waiting.shift() as SectionStart), from: words.length });
    };
    if (part === 1 || outline.sections.length === 0)
      sections.push({ title: null, id: null, depth: 0, part, from: words.length });
    for (const { lemma, start, isRest } of tokenize(withoutData(text, data))) {
      reach(start);
      if (!places.has(lemma)) places.set(lemma, places.size);
      if (!isRest) words.push(places.get(lemma) as number);
    }
    reach(Infinity);
  }
  return { sections, lemmas: [...places.keys()], words: Uint32Array.from(words) };
}

/** The headings of the text's main sections. */
export const mainHeadings = (html: string): string[] =>
  outlineIn(html).sections.flatMap(({ title, depth }) => (depth === 0 ? title : []));
