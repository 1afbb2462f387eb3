// Turns an article into the reader's HTML, with each word that counts in an element of its own.
// It is the same for every learner, and runs in a child process.

import { escapeAttribute, escapeText } from "entities";
import { type ArticleNode, sanitizeArticle } from "@/lib/page/article";
import { countLemmas } from "@/lib/vocabulary/profile";
import { outermost, type Token, tokenize } from "@/lib/vocabulary/tokens";
import { findTerms } from "./terms";

/** A book is read in parts of about this many characters: some 25,000 words. */
const PART_CHARACTERS = 150_000;
/** A single block that is longer than a part is cut into pieces: at a sentence's end, or else a space, or anywhere. */
const PIECE_CHARACTERS = 20_000;
const PIECE_OF_TEXT = new RegExp(
  [".{1,N}$", ".{1,N}[.!?]\\s", ".{1,N}\\s", ".{1,N}"].join("|").replaceAll("N", `${PIECE_CHARACTERS}`),
  "gsu",
);
const VOID_TAGS = new Set(["br", "hr", "img"]);
const BLOCK_TAGS = new Set(
  "blockquote br caption dd div dl dt figcaption figure h2 h3 h4 h5 h6 hr li ol p pre table td th tr ul".split(
    " ",
  ),
);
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
  parts: number;
};

type Piece = { html: string } | { start: number; end: number; inLink: boolean };

const lengthOf = (node: ArticleNode): number =>
  typeof node === "string" ? node.length : node.children.reduce((sum, child) => sum + lengthOf(child), 0);

/** Opens plain wrappers, so that parts can be cut between blocks and blocks laid out one at a time. */
function blocksOf(nodes: ArticleNode[]): ArticleNode[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string" || node.tag !== "div" || node.prose === false) return [node];
    const onlyBlocks = node.children.every((child) =>
      typeof child === "string" ? child.trim() === "" : BLOCK_TAGS.has(child.tag),
    );
    if (!onlyBlocks) return [node];
    const anchor = node.attributes.id ? [{ ...node, tag: "span", children: [] }] : [];
    return [...anchor, ...blocksOf(node.children)];
  });
}

/** The node as a row of like nodes, none of them much longer than `PIECE_CHARACTERS`. */
function piecesOf(node: ArticleNode): ArticleNode[] {
  if (lengthOf(node) <= PIECE_CHARACTERS) return [node];
  if (typeof node === "string") return node.match(PIECE_OF_TEXT) as string[];
  const runs: ArticleNode[][] = [[]];
  let length = 0;
  for (const child of node.children.flatMap(piecesOf)) {
    if (length > 0 && length + lengthOf(child) > PIECE_CHARACTERS) {
      runs.push([]);
      length = 0;
    }
    runs.at(-1)?.push(child);
    length += lengthOf(child);
  }
  const { id, ...attributes } = node.attributes;
  let start = Number(attributes.start ?? 1);
  return runs.map((children, at) => {
    const numbered = node.tag === "ol" && { start: `${start}` };
    start += children.filter((child) => typeof child !== "string").length;
    return { ...node, attributes: at === 0 ? node.attributes : { ...attributes, ...numbered }, children };
  });
}

function partsOf(blocks: ArticleNode[]): ArticleNode[][] {
  const parts: ArticleNode[][] = [[]];
  let length = 0;
  for (const block of blocks.flatMap((one) => (lengthOf(one) > PART_CHARACTERS ? piecesOf(one) : [one]))) {
    const startsSection = typeof block !== "string" && /^h[23]$/.test(block.tag);
    if (length > PART_CHARACTERS * (startsSection ? 1 : 1.3)) {
      parts.push([]);
      length = 0;
    }
    parts.at(-1)?.push(block);
    length += lengthOf(block);
  }
  return parts;
}

/** The article as a row of tags and stretches of prose, and that prose as one text with a line a block. */
function flatten(nodes: ArticleNode[]): { pieces: Piece[]; text: string } {
  const pieces: Piece[] = [];
  let text = "";
  function visit(node: ArticleNode, inProse: boolean, inLink: boolean): void {
    if (typeof node === "string") {
      const start = text.length;
      if (inProse) text += node.replace(/[\n\r\t]/g, " ");
      pieces.push(inProse ? { start, end: text.length, inLink } : { html: escapeText(node) });
      return;
    }
    const { tag, children, prose } = node;
    const attributes = {
      ...node.attributes,
      ...(tag === "img" && { alt: node.attributes.alt ?? "", loading: "lazy" }),
      ...(SCROLLING_TAGS.has(tag) && { tabindex: "0" }),
    };
    const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
    const gap = BLOCK_TAGS.has(tag) ? "\n" : prose === false ? " " : "";
    text += gap;
    pieces.push({ html: `<${tag}${written.join("")}>` });
    for (const child of children) visit(child, inProse && prose !== false, inLink || "href" in attributes);
    if (!VOID_TAGS.has(tag)) pieces.push({ html: `</${tag}>` });
    text += gap;
  }
  for (const node of nodes) visit(node, true, false);
  return { pieces, text };
}

/** A term such as "opportunity cost" takes the place of its words, unless markup runs through it. */
export function withTerms(
  text: string,
  tokens: Token[],
  isWhole: (term: Token) => boolean = () => true,
): Token[] {
  return outermost([...findTerms(text, tokens).filter(isWhole), ...tokens]);
}

/** `part` counts from 1. Addresses are relative to the reader's own, so links stay in it. */
export function markUp(html: string, part: number): Markup {
  const article = sanitizeArticle(html, {
    linkTo: (url) => `read?${new URLSearchParams({ url })}`,
    pictureAt: (url) => `api/picture?${new URLSearchParams({ url })}`,
  });
  const parts = partsOf(blocksOf(article));
  const { pieces, text } = flatten(parts[Math.min(part, parts.length) - 1] ?? []);
  const tokens = tokenize(text);
  const counts = countLemmas(tokens);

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
      const start = Math.max(at, token.start);
      const before = pending + escapeText(text.slice(at, start));
      words.push({ ...token, start, before, inLink: piece.inLink });
      pending = "";
      at = token.end;
    }
    pending += escapeText(text.slice(at, piece.end));
  }
  return { text, words, after: pending, counts, parts: parts.length };
}
