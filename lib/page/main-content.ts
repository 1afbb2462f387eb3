import { wordSet } from "@/lib/text/word-set";
import { isMainLandmark } from "./clutter";
import { hasFinalStop } from "./prose";
import { readabilityPicks } from "./readability";
import { restOfArticle } from "./rest-of-article";
import { isTextBlock, type SizeOf } from "./sizes";
import {
  type Element,
  element,
  find,
  findAll,
  isBlock,
  isElement,
  isHeading,
  textOf,
  walk,
  withAncestors,
} from "./tree";

/** Readability looks for one column of paragraphs. When that is less than this share, the content is spread out. */
const ARTICLE_SHARE = 0.6;
const SPREAD_SHARE = 0.9;
const SHORTEST_ARTICLE = 200;
/** What Readability tends to lose, as it has few commas. */
const STRUCTURE = wordSet("h2 h3 h4 h5 h6 img math pre table figure li dl");
const CONTAINERS = wordSet("body main article section div form center blockquote");

/** The part of a decluttered body that holds its content. Readability finds it, and the page's own markup is kept. */
export function mainContent(body: Element, heading: Element | undefined, sizeOf: SizeOf): Element {
  const picks = readabilityPicks(body, sizeOf);
  const picked = withAncestors(body, (block) => picks.has(block));
  const path = pathToPicks(body, picked);
  const article = path.at(-1) ?? body;
  const landmark = path.findLast(isMainLandmark) ?? body;
  const whole = sizeOf(landmark);
  const holds = (block: Element, share: number): boolean =>
    sizeOf(block).running >= whole.running * share &&
    sizeOf(block).text >= Math.min(whole.text, Math.max(SHORTEST_ARTICLE, whole.text / 4));
  const isSpread = !holds(article, ARTICLE_SHARE);
  const root = isSpread ? (path.findLast((block) => holds(block, SPREAD_SHARE)) ?? body) : article;
  const toRoot = path.slice(0, path.indexOf(root) + 1);
  const { before, after, parts } = restOfArticle(body, root, heading, sizeOf);
  const lead = leadPicture(toRoot, sizeOf);
  const content = element("div", [...before, ...root.children, ...after]);
  const added = new Set(parts.flatMap((part) => [part, ...findAll(part, isBlock)]));

  const structured = withAncestors(content, ({ tag }) => STRUCTURE.has(tag));
  const isListOfLinks = sizeOf(root).linked * 3 > sizeOf(root).text;
  prune(content, (block) => {
    const { text, linked, running } = sizeOf(block);
    if (text === 0 || isHeading(block)) return false;
    if (picked.has(block))
      return isTextBlock(block) && linked > text * 0.9 && !structured.has(block) && !isListOfLinks;
    if (linked * 2 > text && running * 4 < text) return !isListOfLinks;
    const isLabel = running === 0 && !structured.has(block) && (linked > 0 || !hasFinalStop(textOf(block)));
    return isLabel && !isSpread && !added.has(block) && picks.size > 0;
  });
  if (lead && !find(content, (block) => block === lead))
    content.children.unshift(lead.tag === "img" ? element("p", [lead]) : lead);
  return content;
}

/** The containers from the body down to the smallest one that holds all of Readability's picks. */
function pathToPicks(container: Element, picked: Set<Element>): Element[] {
  const [only, ...others] = container.children.filter(isElement).filter((child) => picked.has(child));
  if (!only || others.length > 0 || isTextBlock(only)) return [container];
  const rest = pathToPicks(only, picked);
  return [container, ...(CONTAINERS.has(only.tag) ? rest : rest.slice(1))];
}

/** Removes blocks, but never a part of a heading, a table, a figure or a list of definitions. */
function prune(parent: Element, isNoise: (block: Element) => boolean): void {
  parent.children = parent.children.filter(
    (child) => !isElement(child) || !isBlock(child) || child.tag === "figure" || !isNoise(child),
  );
  for (const child of parent.children.filter(isElement))
    if (!["table", "figure", "dl"].includes(child.tag) && !isHeading(child)) prune(child, isNoise);
}

/** The picture that stands between the title and the text, outside the column that holds the text. */
function leadPicture(path: Element[], sizeOf: SizeOf): Element | undefined {
  const root = path.at(-1);
  const around = path.findLast((block) => find(block, ({ tag }) => tag === "h1"));
  if (!around || around === root) return undefined;
  let lead: Element | undefined;
  let place: "before" | "between" | "after" = "before";
  walk(around, (block) => {
    if (block === root) place = "after";
    if (block.tag === "h1" && place === "before") place = "between";
    const isPicture =
      block.tag === "img" || (block.tag === "figure" && sizeOf(block).text < 500 && !path.includes(block));
    if (isPicture && place === "between" && !(Number(block.attributes.width) < 300) && lead?.tag !== "figure")
      lead = block;
    return place !== "after" && !isPicture;
  });
  return lead;
}
