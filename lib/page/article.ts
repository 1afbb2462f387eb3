import { wordSet } from "@/lib/text/word-set";
import { webAddress } from "./address";
import { EMBEDDED } from "./embedded";
import { parseHtml } from "./parse";
import { isProse } from "./prose";
import { type Element, isBlock, isElement, isHeading, type Node } from "./tree";
import { NEVER_TEXT } from "./visible";

export { textToHtml } from "./plain-text";

/** Attributes go by their HTML names. `prose: false` marks the top of a subtree that coverage leaves out. */
export type ArticleElement = {
  tag: string;
  attributes: Record<string, string>;
  children: ArticleNode[];
  prose?: false;
  /** A table of data. Its words can be looked up, but coverage leaves them out. */
  isData?: true;
  /** A section starts here. A heading is its own title; a book's contents give one. */
  section?: { level: number; title?: string };
};
export type ArticleNode = string | ArticleElement;

/** Each returns the address that the learner should use instead. */
type Routes = {
  /** These two are given an absolute http(s) address. */
  linkTo(url: string): string;
  pictureAt(url: string): string;
  /** Without it, the pictures inside a file are left out. */
  embeddedAt?(ref: string): string;
};

const HTML_TAGS =
  wordSet(`a abbr b bdi blockquote br caption cite code dd del dfn div dl dt em figcaption figure h2 h3 h4 h5 h6
  hr i img ins kbd li mark ol p pre q s samp small span strong sub sup table tbody td tfoot th thead tr u ul var`);
const MATH_TAGS =
  wordSet(`math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow ms mspace
  msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none semantics`);
/** The learner has its own `<h1>`. */
const RENAMED = new Map(Object.entries({ h1: "h2", tt: "code", strike: "s" }));
const CONTROLS = wordSet("button noscript noembed colgroup");
const HTML_ATTRIBUTES = new Map(
  Object.entries({
    img: ["alt", "width", "height"],
    abbr: ["title"],
    ol: ["start", "type"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  }),
);
const MATH_ATTRIBUTES = [
  ...wordSet(
    "accent accentunder columnspan display displaystyle fence linethickness mathvariant rowspan separator stretchy",
  ),
];
const ID_PREFIX = "article-";
/** In an `<img>`, even an SVG runs no script and loads nothing. */
const DATA_PICTURE = /^data:image\/(?:png|jpe?g|gif|webp|avif|bmp|svg\+xml)[;,]/i;

/** The article as a tree that holds only what is listed here. Throws `TooComplex` past the limits on nesting and size. */
export function sanitizeArticle(html: string, routes: Routes): ArticleNode[] {
  function clean(node: Node, inProse: boolean, inMath: boolean): ArticleNode[] {
    if (!isElement(node)) return [node];
    if (NEVER_TEXT.has(node.tag) || CONTROLS.has(node.tag)) return [];
    const isData = inProse && node.tag === "table" && !isProse(node);
    const staysProse = isData || (inProse && isProse(node));
    const isMath = inMath || node.tag === "math";
    const children = node.children.flatMap((child) => clean(child, staysProse, isMath));
    const tag = allowedTag(node, isMath);
    if (!tag) return children;
    const attributes = allowedAttributes(node, isMath, routes);
    if (tag === "img" && !attributes.src) return [];
    const section = sectionAt(node);
    return [
      {
        tag,
        attributes,
        children,
        ...(staysProse !== inProse && { prose: false as const }),
        ...(isData && { isData }),
        ...(section && { section }),
      },
    ];
  }
  return clean(parseHtml(`<!doctype html><body>${html}`), true, false);
}

function sectionAt(source: Element): ArticleElement["section"] {
  const { "data-section": title, "data-level": level } = source.attributes;
  if (title) return { level: Number(level) || 1, title };
  return isHeading(source) ? { level: Number(source.tag[1]) } : undefined;
}

function pictureSource(src: string, routes: Routes): string | undefined {
  if (src.startsWith(EMBEDDED)) return routes.embeddedAt?.(src.slice(EMBEDDED.length));
  if (DATA_PICTURE.test(src)) return src;
  const address = webAddress(src);
  return address ? routes.pictureAt(address.href) : undefined;
}

/** An unlisted element becomes a neutral one, so that its words still part from their neighbours. */
function allowedTag(source: Element, isMath: boolean): string | null {
  if (isMath) return MATH_TAGS.has(source.tag) ? source.tag : "mrow";
  if (["#document", "html", "body"].includes(source.tag)) return null;
  const tag = RENAMED.get(source.tag) ?? source.tag;
  return HTML_TAGS.has(tag) ? tag : isBlock(source) ? "div" : "span";
}

function allowedAttributes(
  { tag, attributes }: Element,
  isMath: boolean,
  routes: Routes,
): Record<string, string> {
  const allowed: Record<string, string> = {};
  for (const name of isMath ? MATH_ATTRIBUTES : (HTML_ATTRIBUTES.get(tag) ?? [])) {
    if (attributes[name] !== undefined) allowed[name] = attributes[name];
  }
  if (isMath) return allowed;
  const id = attributes.id ?? (tag === "a" ? attributes.name : undefined);
  if (id) allowed.id = ID_PREFIX + id;
  const link = tag === "a" && webAddress(attributes.href);
  if (link) allowed.href = routes.linkTo(link.href);
  else if (tag === "a" && attributes.href?.startsWith("#"))
    allowed.href = `#${ID_PREFIX}${attributes.href.slice(1)}`;
  const picture = tag === "img" && pictureSource(attributes.src ?? "", routes);
  if (picture) allowed.src = picture;
  return allowed;
}
