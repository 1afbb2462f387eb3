// One bounded walk over the rendered page. Everything after it works on what the walk noted.
import { type Box, VIEWPORT } from "../boxes";
import { area, around, bottom, boxOf, DEPTH, intersection } from "../measure/geometry";
import { unshadowed } from "./unshadowed";

const MAX_ITEMS = 4000;
const MAX_PASSAGES = 1000;
const MAX_VISITS = 30_000;
const MAX_NESTING = 400;
const MAX_RUN_CHARS = 12_000;
/** Below `DEPTH` only fixed overlays matter, and pages put those last and near the top of the tree. */
const BELOW = { siblings: 12, levels: 3, elements: 200 };

/** A rendered element. */
export type PageItem = {
  /** Properties are read from `element`. `node` is the one to compare, or to hand to the browser. */
  element: Element;
  node: Element;
  tag: string;
  parent: PageItem | null;
  style: CSSStyleDeclaration;
  display: string;
  position: string;
  box: Box;
  /** Its children show only inside this box. */
  clip: Box;
  link: PageItem | null;
  /** The nearest fixed element, itself included. */
  fixed: PageItem | null;
  /** Its descendants are the items after `index`, up to and including `last`. */
  index: number;
  last: number;
  /** Visible characters inside it, and those of them that are in links. */
  chars: number;
  linkChars: number;
};

/** A visible text node, with a box for each line. `cut` is the share that its ancestors clip away. */
export type Run = { item: PageItem; text: string; chars: number; lines: Box[]; box: Box; cut: number };

/** A paragraph as the eye sees it: the text between two block edges or blank lines. */
export type TextBlock = {
  block: PageItem;
  runs: Run[];
  text: string;
  chars: number;
  linkChars: number;
  box: Box;
};

export type Scan = { items: PageItem[]; passages: TextBlock[] };

export const contains = (outer: PageItem, inner: PageItem): boolean =>
  inner.index >= outer.index && inner.index <= outer.last;

/** An element and its descendants. */
export const itemsIn = ({ index, last }: PageItem, { items }: Scan): PageItem[] =>
  items.slice(index, last + 1);

export const shownBox = (item: PageItem): Box => intersection(item.box, item.parent?.clip ?? item.box);

export function closest(item: PageItem | null, test: (item: PageItem) => boolean): PageItem | null {
  let found = item;
  while (found && !test(found)) found = found.parent;
  return found;
}

/** Whether an element is a screen-high pane with its own scroll bar. */
export const scrolls = ({ element, style, box }: PageItem): boolean =>
  box.height > VIEWPORT.height / 2 &&
  box.height <= VIEWPORT.height + 20 &&
  /auto|scroll/.test(style.overflowY) &&
  element.scrollHeight > element.clientHeight + 100;

const UNRENDERED = new Set(["head", "script", "style", "link", "meta", "noscript", "template", "wbr"]);
const LEAVES = new Set("svg math img video canvas iframe embed object select textarea audio".split(" "));
const EVERYWHERE: Box = { x: 0, y: 0, width: 100_000, height: DEPTH };

function childrenOf(element: Element): ArrayLike<Node> {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : (element.shadowRoot ?? element).childNodes;
}

function clipOf({ style, box, tag, display }: PageItem, outer: Box): Box {
  if (tag === "html" || tag === "body" || display === "inline" || display === "contents") return outer;
  const overflow = style.overflow;
  if (overflow === "visible") return outer;
  // A container that scrolls in the page's place, or a wrapper around one, hides nothing below its edge.
  const isScreenHigh = box.height > VIEWPORT.height * 0.6 && bottom(box) <= VIEWPORT.height + 20;
  const showsAllRows = (isScreenHigh && box.width > 400) || overflow.endsWith("visible");
  return intersection(outer, showsAllRows ? { ...box, y: 0, height: DEPTH } : box);
}

/** Old pages mark a heading with nothing but a line break and bolder or larger type. */
function changesType({ runs }: TextBlock, { style }: PageItem): boolean {
  const before = runs.at(-1)?.item.style;
  return before?.fontWeight !== style.fontWeight || before.fontSize !== style.fontSize;
}

function runOf(node: Text, raw: string, item: PageItem, range: Range): Run | null {
  range.setStart(node, 0);
  range.setEnd(node, raw.length);
  const rects = range.getClientRects();
  const lines: Box[] = [];
  const ink = { all: 0, above: 0, shown: 0 };
  // The probe's busiest loop, and indexing this list is several times as fast as iterating over it.
  for (let at = 0, { length } = rects; at < length; at++) {
    const whole = boxOf(rects.item(at) as DOMRect);
    ink.all += area(whole);
    if (bottom(whole) >= DEPTH) continue;
    ink.above += area(whole);
    const line = intersection(whole, item.clip);
    if (line.width <= 1 || line.height <= 2) continue;
    ink.shown += area(line);
    lines.push(line);
  }
  if (lines.length === 0 || item.style.visibility !== "visible") return null;
  const text = raw.replace(/\s{2,}|[^\S ]/g, " ");
  const chars = Math.ceil((text.length * ink.shown) / ink.all - 0.01);
  return { item, text, chars, lines, box: lines.reduce(around), cut: 1 - ink.shown / ink.above };
}

function count({ chars, item }: Run, holder: TextBlock | PageItem): void {
  holder.chars += chars;
  if (item.link) holder.linkChars += chars;
}

export function scanPage(): Scan {
  const items: PageItem[] = [];
  const passages: TextBlock[] = [];
  const range = document.createRange();
  let open: TextBlock | null = null;
  let lineBreaks = 0;
  let visits = 0;
  let searchedBelow = 0;

  function addText(node: Text, item: PageItem, block: PageItem): void {
    if (passages.length >= MAX_PASSAGES) return;
    const raw = node.data.slice(0, MAX_RUN_CHARS);
    if (!raw.trim()) {
      if (open && !open.text.endsWith(" ")) open.text += " ";
      return;
    }
    const run = runOf(node, raw, item, range);
    if (!run) return;
    if (open?.block !== block || lineBreaks > 1 || (lineBreaks === 1 && changesType(open, item))) {
      open = { block, runs: [], text: "", chars: 0, linkChars: 0, box: run.box };
      passages.push(open);
    }
    open.runs.push(run);
    open.text += lineBreaks ? ` ${run.text}` : run.text;
    open.box = around(open.box, run.box);
    count(run, open);
    count(run, item);
    lineBreaks = 0;
  }

  function findFixed(node: Element, parent: PageItem, levels: number, nesting: number): void {
    if (searchedBelow++ > BELOW.elements) return;
    if (getComputedStyle(node).position === "fixed") visit(node, parent, parent, nesting, true);
    else if (levels > 0) {
      let child = unshadowed(node).lastElementChild;
      for (let seen = 0; child && seen < 4; seen++, child = unshadowed(child).previousElementSibling) {
        findFixed(child, parent, levels - 1, nesting);
      }
    }
  }

  function visitChildren(item: PageItem, block: PageItem, nesting: number): void {
    const children = childrenOf(item.element);
    const { length } = children;
    let below = 0;
    for (let at = 0; at < length && visits++ < MAX_VISITS; at++) {
      const child = children[at];
      if (child instanceof Text) addText(child, item, block);
      else if (child instanceof Element) below = visit(child, item, block, nesting + 1) ? 0 : below + 1;
      const isSpent = below === BELOW.siblings || items.length >= MAX_ITEMS;
      if (isSpent) at = Math.max(at, length - 2 * BELOW.siblings);
    }
  }

  /** False when the element lies below the part that is looked at. */
  function visit(
    node: Element,
    parent: PageItem | null,
    block: PageItem | null,
    nesting: number,
    isFixed = false,
  ) {
    const element = unshadowed(node);
    const tag = element.localName;
    if (UNRENDERED.has(tag) || nesting > MAX_NESTING) return true;
    const box = boxOf(element.getBoundingClientRect());
    if (parent && !isFixed && (box.y >= DEPTH || items.length >= MAX_ITEMS)) {
      if (parent === block) findFixed(node, parent, BELOW.levels, nesting);
      return false;
    }
    if (tag === "br") {
      lineBreaks++;
      return true;
    }
    const style = getComputedStyle(node);
    const display = style.display;
    if (display === "none" || style.opacity === "0") return true;
    const position = style.position;
    const isLoose = position === "absolute" || position === "fixed";
    if (isLoose && (style.clip !== "auto" || style.clipPath.startsWith("inset(50%"))) return true;

    const holder = position === "absolute" ? closest(parent, (above) => above.position !== "static") : parent;
    const index = items.length;
    const item: PageItem = {
      element,
      node,
      tag,
      parent,
      style,
      display,
      position,
      box,
      clip: EVERYWHERE,
      link: parent?.link ?? null,
      fixed: parent?.fixed ?? null,
      index,
      last: index,
      chars: 0,
      linkChars: 0,
    };
    item.clip = clipOf(item, (position !== "fixed" && holder?.clip) || EVERYWHERE);
    if (tag === "a" && element.hasAttribute("href")) item.link = item;
    if (position === "fixed") item.fixed = item;
    if (item.fixed && box.width > 600 && scrolls(item)) item.fixed = null;
    items.push(item);

    const isInline = display.startsWith("inline") || display === "contents" || display === "math";
    if (tag === "details" && !element.hasAttribute("open")) {
      const summary = element.querySelector("summary");
      if (summary) visit(summary, item, item, nesting + 1);
    } else if (!LEAVES.has(tag) && area(item.clip) > 1) {
      visitChildren(item, isInline && block ? block : item, nesting);
    }
    if (!isInline && !isLoose && !LEAVES.has(tag)) open = null;
    item.last = items.length - 1;
    if (parent) {
      parent.chars += item.chars;
      parent.linkChars += item.linkChars;
    }
    return true;
  }

  if (document.documentElement) visit(document.documentElement, null, null, 0);
  for (const passage of passages) passage.text = passage.text.trim();
  return { items, passages };
}
