import { wordSet } from "@/lib/text/word-set";
import { hiddenTest } from "./hidden";
import { withoutLayout } from "./layout-tables";
import { plainPicture } from "./pictures";
import { type Element, element, find, findAll, isBlock, isElement, type Node, rawText } from "./tree";

export const NEVER_TEXT =
  wordSet(`head title meta link base script style template svg canvas iframe frameset noframes object embed
  video audio map input select textarea datalist rt rp annotation annotation-xml`);
/** Wrappers that hold one formula twice: as MathML that is kept out of sight, and as a picture or styled letters. */
const FORMULA_WRAPPER = /\b(?:mwe-math-element|katex|MathJax)\b/;
const TEX = /(\\\((?:[^\\]|\\[^()]){1,500}\\\)|\\\[(?:[^\\]|\\[^[\]]){1,2000}\\\]|\$\$[^$]{1,2000}\$\$)/;
/** A `<noscript>` with this much text is the page's content, not a plea to turn scripts on. */
const NOSCRIPT_CONTENT = 600;

/**
 * The body as a browser shows it, in a regular shape: an element holds either blocks or inline content,
 * never both, and every picture is a plain `<img>`.
 */
export function visibleBody(document: Element, css: string): Element {
  const body = find(document, ({ tag }) => tag === "body") ?? element("body", []);
  const isHidden = hiddenTest(body, css);

  function visibleChildren(parent: Element): Node[] {
    const shown: Node[] = [];
    for (const child of parent.children) {
      if (!isElement(child)) addText(shown, child);
      else for (const node of visible(child)) shown.push(node);
    }
    return shown;
  }

  function visible(source: Element): Node[] {
    const { tag, attributes } = source;
    if (NEVER_TEXT.has(tag)) return [];
    if (tag === "mjx-container" || FORMULA_WRAPPER.test(attributes.class ?? "")) {
      const formula = find(source, (inner) => inner.tag === "math");
      if (formula) return visible(formula);
    }
    if (isHidden(source)) return [];
    if (tag === "img" || tag === "picture") return [plainPicture(source) ?? ""];
    if (tag === "noscript" && rawText(source).length < NOSCRIPT_CONTENT) {
      return findAll(source, (inner) => inner.tag === "img").flatMap(visible);
    }
    if (tag === "table")
      return [withoutLayout(element(tag, visibleChildren(source).filter(isBlock), attributes))];
    if (tag === "pre") return [element(tag, visibleChildren(source).map(asInline), attributes)];
    const isStyledAsBlock =
      tag === "span" && /display\s*:\s*(?:block|flex|grid)/.test(attributes.style ?? "");
    return [regular(element(isStyledAsBlock ? "div" : tag, visibleChildren(source), attributes))];
  }

  return regular(element("body", visibleChildren(body)));
}

function addText(nodes: Node[], text: string): void {
  text.split(TEX).forEach((part, index) => {
    nodes.push(index % 2 ? element("span", [part], { class: "math" }) : part);
  });
}

/** Highlighters wrap each line of code in a block. */
function asInline(node: Node): Node {
  return isElement(node) && (isBlock(node) || find(node, isBlock))
    ? `${rawText(node).replace(/\n+/g, "\n").replace(/^\n/, "")}`
    : node;
}

/** Puts the loose text between blocks, or between double line breaks, into paragraphs. */
function regular(parent: Element): Element {
  const hasBlocks = parent.children.some(isBlock);
  if (
    !hasBlocks &&
    !parent.children.some((child) => isElement(child) && child.tag === "br") &&
    parent.tag !== "body"
  )
    return parent;

  const blocks: Node[] = [];
  let run: Node[] = [];
  const endRun = (): void => {
    if (run.some((node) => (isElement(node) ? node.tag !== "br" : node.trim())))
      blocks.push(element("p", run));
    run = [];
  };
  let afterBreak = false;
  for (const child of parent.children) {
    const isBreak = isElement(child) && child.tag === "br";
    if (isBlock(child) || (isBreak && afterBreak)) endRun();
    if (isBlock(child)) blocks.push(child);
    else if (!isBreak || run.length > 0) run.push(child);
    if (isElement(child) || child.trim()) afterBreak = isBreak;
  }
  endRun();
  if (!hasBlocks && parent.tag !== "body" && (blocks.length < 2 || /^h\d$/.test(parent.tag))) return parent;
  const staysItself = isBlock(parent) && parent.tag !== "p";
  // A link around blocks keeps its `href`, so that its text still counts as linked.
  return element(staysItself ? parent.tag : "div", blocks, parent.attributes);
}
