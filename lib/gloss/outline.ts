// How an article is cut into parts, and where its sections and the places that it links to lie among them.
import type { ArticleElement, ArticleNode } from "@/lib/page/article";

/** A book is read in parts of about this many characters: some 25,000 words. */
const PART_CHARACTERS = 150_000;
/** A single block that is longer than a part is cut into pieces: at a sentence's end, or else a space, or anywhere. */
const PIECE_CHARACTERS = 20_000;
const PIECE_OF_TEXT = new RegExp(
  [".{1,N}$", ".{1,N}[.!?]\\s", ".{1,N}\\s", ".{1,N}"].join("|").replaceAll("N", `${PIECE_CHARACTERS}`),
  "gsu",
);
export const BLOCK_TAGS = new Set(
  "blockquote br caption dd div dl dt figcaption figure h2 h3 h4 h5 h6 hr li ol p pre table td th tr ul".split(
    " ",
  ),
);
/** Some ten minutes of reading. A shorter text needs no contents. */
const LONG_CHARACTERS = 9000;
const FEWEST_SECTIONS = 3;
/** Each further level is listed while the list is this short. A book's chapters are often its third. */
const MOST_ROWS = { headings: [250], book: [250, 80] };
/** A longer list is of no use. */
const LONGEST_LIST = 1000;
const LONGEST_TITLE = 120;

/** `depth` counts from 0, and `part` from 1. `id` is that of the element at which it starts. */
export type SectionStart = { title: string; depth: number; part: number; id: string };

export type Outline = {
  parts: ArticleNode[][];
  /** The part that holds each id. */
  places: Map<string, number>;
  /** Empty for a text that has too few, or too many. */
  sections: SectionStart[];
  hasContents: boolean;
};

type Candidate = { node: ArticleElement; title: string; level: number; part: number };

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

/** A book's own mark of a section stands just before its first word or picture. */
function startsSection(block: ArticleNode): boolean {
  if (typeof block === "string") return false;
  if (/^h[23]$/.test(block.tag) || block.section?.title) return true;
  const seen = block.children.findIndex((child) => lengthOf(child) > 0);
  return block.children.slice(0, seen < 0 ? undefined : seen + 1).some(startsSection);
}

function partsOf(blocks: ArticleNode[]): ArticleNode[][] {
  const parts: ArticleNode[][] = [[]];
  let length = 0;
  for (const block of blocks.flatMap((one) => (lengthOf(one) > PART_CHARACTERS ? piecesOf(one) : [one]))) {
    if (length > PART_CHARACTERS * (startsSection(block) ? 1 : 1.3)) {
      parts.push([]);
      length = 0;
    }
    parts.at(-1)?.push(block);
    length += lengthOf(block);
  }
  return parts;
}

function titleIn(node: ArticleNode): string {
  if (typeof node === "string") return node;
  if (node.tag === "sup" && node.prose === false) return "";
  const gap = BLOCK_TAGS.has(node.tag) ? " " : "";
  return gap + node.children.map(titleIn).join("") + gap;
}

/** The top levels, and deeper ones only where those hold too few. */
function listedOf(candidates: Candidate[], mostRows: number[]): (Candidate & { depth: number })[] {
  const levels = [...new Set(candidates.map(({ level }) => level))].sort((a, b) => a - b).slice(0, 6);
  const countTo = (depth: number): number =>
    candidates.filter(({ level }) => level <= (levels[depth] ?? 0)).length;
  // A lone heading over all the others is the title.
  if (levels.length > 1 && countTo(0) === 1 && candidates[0]?.level === levels[0])
    return listedOf(candidates.slice(1), mostRows);
  let deepest = 0;
  while (
    deepest + 1 < levels.length &&
    (countTo(deepest) < FEWEST_SECTIONS || countTo(deepest + 1) <= (mostRows[deepest] ?? 0))
  )
    deepest++;
  const listed = candidates
    .map((candidate) => ({ ...candidate, depth: levels.indexOf(candidate.level) }))
    .filter(({ depth }) => depth >= 0 && depth <= deepest);
  return listed.length >= FEWEST_SECTIONS && listed.length <= LONGEST_LIST ? listed : [];
}

/** Older pages, and many Word files, have a line in bold where a heading is meant. */
function boldLinesOf(parts: ArticleNode[][]): Candidate[] {
  const found: Candidate[] = [];
  let line = "";
  let bold: Candidate | undefined;
  function endLine(): void {
    const title = line.replace(/\s+/g, " ").trim();
    if (bold?.title === title && title.length <= LONGEST_TITLE && /[^.,:;]$/.test(title)) found.push(bold);
    [line, bold] = ["", undefined];
  }
  function visit(node: ArticleNode, part: number): void {
    if (typeof node === "string") line += node;
    else if (node.tag !== "table") {
      if (BLOCK_TAGS.has(node.tag)) endLine();
      if (["b", "strong"].includes(node.tag))
        bold ??= { node, title: titleIn(node).replace(/\s+/g, " ").trim(), level: 2, part };
      for (const child of node.children) visit(child, part);
      if (BLOCK_TAGS.has(node.tag)) endLine();
    }
  }
  for (const [at, nodes] of parts.entries()) for (const node of nodes) visit(node, at + 1);
  return found;
}

/** Gives each section's first element an id, in place. */
export function outlineOf(article: ArticleNode[]): Outline {
  const parts = partsOf(blocksOf(article));
  const places = new Map<string, number>();
  const [stated, headings]: [Candidate[], Candidate[]] = [[], []];
  let length = 0;
  function visit(node: ArticleNode, part: number): void {
    if (typeof node === "string") {
      length += node.length;
      return;
    }
    const { attributes, section, children } = node;
    if (attributes.id && places.has(attributes.id)) delete attributes.id;
    if (attributes.id) places.set(attributes.id, part);
    const title = section && (section.title ?? titleIn(node)).replace(/\s+/g, " ").trim();
    if (title) {
      const short =
        title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE).replace(/\s\S*$/, "")} …` : title;
      (section.title ? stated : headings).push({ node, title: short, level: section.level, part });
    }
    for (const child of children) visit(child, part);
  }
  for (const [at, nodes] of parts.entries()) for (const node of nodes) visit(node, at + 1);

  const own = listedOf(stated, MOST_ROWS.book);
  const listed =
    length < LONG_CHARACTERS
      ? []
      : own.length > 0
        ? own
        : listedOf(headings.length > 1 ? headings : boldLinesOf(parts), MOST_ROWS.headings);
  const sections = listed.map(({ node, title, depth, part }, at) => {
    // The page's own ids all have the prefix, so these cannot be among them.
    node.attributes.id ??= `section-${at + 1}`;
    return { title, depth, part, id: node.attributes.id };
  });
  return { parts, places, sections, hasContents: sections.length > 0 || parts.length > 1 };
}
