// Readability finds one column of paragraphs. A page builder may put the rest of the article in boxes beside it.
import { hasFinalStop } from "./prose";
import { isTextBlock, type SizeOf } from "./sizes";
import { type Element, find, isElement, isHeading, textOf, withAncestors } from "./tree";

/** Less running text than this between the title and the column is a byline or a summary. */
const SHORTEST_OPENING = 300;
/** Less than this under a heading after the column is an author's note or a disclaimer. */
const SHORTEST_SECTION = 800;

/** `before` and `after` hold the `parts`, with the headings and pictures that lie between them and the column. */
type Rest = { before: Element[]; after: Element[]; parts: Element[] };

/** A block beside the column or beside a box around it, which is its `peer`. */
type Neighbour = { block: Element; peer: Element; isInArticle: boolean };

/** The blocks outside the column that go on with its text. `heading` is the one that holds the page's title. */
export function restOfArticle(
  body: Element,
  column: Element,
  heading: Element | undefined,
  sizeOf: SizeOf,
): Rest {
  const titled = withAncestors(body, (block) => block === heading);
  const { earlier, later, isUnderTitle } = neighboursOf(body, column, titled);
  const isLarge = (box: Element): boolean => sizeOf(box).running * 10 > sizeOf(column).running;
  const kinds = new Set(
    paragraphBoxes(column, 1).flatMap((box) => (isLarge(box) && box.attributes.class) || []),
  );

  function isProse(block: Element, share: number): boolean {
    const { text, linked, running } = sizeOf(block);
    return text > 0 && running >= text * share && linked * 4 < text && block.tag !== "figure";
  }
  const isOtherStory = (block: Element): boolean =>
    block.tag === "article"
      ? find(block, isHeading) !== undefined
      : isHeading(block) && sizeOf(block).linked * 2 > sizeOf(block).text;

  function goesOn({ block, peer, isInArticle }: Neighbour): boolean {
    if (!isProse(block, 0) || isOtherStory(block) || find(block, isOtherStory)) return false;
    if (paragraphBoxes(block, 1).some(({ attributes }) => kinds.has(attributes.class ?? ""))) return true;
    if (!isInArticle || !isProse(block, 0.6)) return false;
    if (block.tag === peer.tag && block.attributes.class === peer.attributes.class) return true;
    if (find(block, isHeading)) return sizeOf(block).running >= SHORTEST_SECTION;
    // An author's note has a portrait.
    return paragraphBoxes(block, 2).length > 0 && !find(block, ({ tag }) => tag === "img");
  }

  const opening = earlier.filter(({ block }) => isUnderTitle && isProse(block, 0.5));
  const opens = opening.reduce((sum, { block }) => sum + sizeOf(block).running, 0) >= SHORTEST_OPENING;
  const first = earlier.filter((it) => goesOn(it) || (opens && isProse(it.block, 0.5)));
  const last = later.filter(goesOn);
  const upToLast = (all: Neighbour[], parts: Neighbour[]): Element[] =>
    all.slice(0, all.indexOf(parts.at(-1) as Neighbour) + 1).map(({ block }) => block);
  return {
    before: upToLast(earlier, first).reverse(),
    after: upToLast(later, last),
    parts: [...first, ...last].map(({ block }) => block),
  };
}

/** Both lists run outwards from the column, and `earlier` stops at the title. */
function neighboursOf(
  body: Element,
  column: Element,
  titled: Set<Element>,
): { earlier: Neighbour[]; later: Neighbour[]; isUnderTitle: boolean } {
  const [, ...parents] = withAncestors(body, (block) => block === column);
  const article = parents.findIndex(({ tag }) => tag === "article");
  const withTitle = parents.findIndex((parent) => parent !== body && titled.has(parent));
  const outermost = article < 0 ? withTitle : article;
  const earlier: Neighbour[] = [];
  const later: Neighbour[] = [];
  let isUnderTitle = false;
  parents.forEach((parent, level) => {
    const peer = parents[level - 1] ?? column;
    const beside = (block: Element): Neighbour => ({ block, peer, isInArticle: level <= outermost });
    const siblings = parent.children.filter(isElement);
    const place = siblings.indexOf(peer);
    for (const block of siblings.slice(place + 1)) later.push(beside(block));
    for (const block of siblings.slice(0, place).reverse()) {
      if (isUnderTitle || titled.has(column)) return;
      isUnderTitle = titled.has(block);
      for (const part of isUnderTitle ? afterTitle(block, titled).reverse() : [block])
        earlier.push(beside(part));
    }
  });
  return { earlier, later, isUnderTitle };
}

/** What follows the title inside a block that holds it. */
function afterTitle(block: Element, titled: Set<Element>): Element[] {
  const children = block.children.filter(isElement);
  const place = children.findIndex((child) => titled.has(child));
  return place < 0 ? [] : [...afterTitle(children[place] as Element, titled), ...children.slice(place + 1)];
}

/** The boxes in a block that hold at least so many paragraphs side by side. */
function paragraphBoxes(block: Element, fewest: number): Element[] {
  const children = block.children.filter(isElement);
  const paragraphs = children.filter((child) => child.tag === "p" && hasFinalStop(textOf(child)));
  const inner = children.flatMap((child) => (isTextBlock(child) ? [] : paragraphBoxes(child, fewest)));
  return paragraphs.length >= fewest ? [block, ...inner] : inner;
}
