// Rewrites what mammoth would pass over into what it reads. What it has no form for travels through it as a bookmark.
import { wordSet } from "@/lib/text/word-set";
import { type Element, element, find, isElement, type Node, rawText } from "../tree";
import { mathOf } from "./formula";
import { type ListAttributes, listCounter } from "./lists";
import { childAt } from "./xml";

/** A formula, the number of a list's item, or the size of the next picture. */
export type Mark = { formula?: Element; list?: ListAttributes; size?: { width: string; height: string } };

export type Preparation = {
  /** By the names of their bookmarks. */
  marks: Map<string, Mark>;
  /** In all the text that Word shows. */
  letters: number;
  /** It has a chart, a diagram or an inserted document. */
  hasUnsupported: boolean;
};

/** Deleted text, a reading aid above a word, and styling that only costs memory. */
const UNSEEN = wordSet(
  "w:moveFrom w:rt w:rubyPr w:proofErr w:rFonts w:lang w:sz w:szCs w:color w:spacing w:shd",
);
const WRAPPERS = wordSet("w:fldSimple w:dir w:bdo w:ruby w:rubyBase m:oMathPara");
const RENAMED = new Map(
  Object.entries({ "w:cr": "w:br", "w:ptab": "w:tab", "v:oval": "v:shape", "v:image": "v:shape" }),
);
const EMU_PER_PIXEL = 9525;

export function countLetters(text: string): number {
  return text.replace(/\P{L}+/gu, "").length;
}

/** The part as mammoth should read it. What else was learnt goes into `found`. */
export function prepared(part: Element, numbering: Element, found: Preparation): Node[] {
  const countItem = listCounter(numbering);

  function bookmark(mark: Mark): Element {
    const name = `legible-mark-${found.marks.size}`;
    found.marks.set(name, mark);
    return element("w:bookmarkStart", [], { "w:name": name });
  }

  function pictureSize(drawing: Element): Element[] {
    const { cx, cy } = find(drawing, ({ tag }) => tag === "wp:extent")?.attributes ?? {};
    const [width = 0, height = 0] = [cx, cy].map((emu) => Math.round(Number(emu) / EMU_PER_PIXEL));
    return width > 0 && height > 0 ? [bookmark({ size: { width: `${width}`, height: `${height}` } })] : [];
  }

  function rewrite(node: Node): Node[] {
    if (!isElement(node)) return [node];
    const { tag, attributes } = node;
    if (UNSEEN.has(tag) || isHiddenRun(node) || (tag === "w:del" && node.children.length > 0)) return [];
    if (tag === "m:oMath") return [bookmark({ formula: mathOf(node) })];
    if (tag === "mc:AlternateContent")
      return (childAt(node, "mc:Fallback") ?? childAt(node, "mc:Choice"))?.children.flatMap(rewrite) ?? [];
    if (tag === "w:t") found.letters += countLetters(rawText(node));
    if (tag === "w:altChunk" || tag === "dgm:relIds" || tag.endsWith(":chart")) found.hasUnsupported = true;
    const list = tag === "w:p" && countItem(node);
    const children = node.children.flatMap(rewrite);
    if (WRAPPERS.has(tag)) return children;
    const copy = element(
      RENAMED.get(tag) ?? tag,
      list ? [bookmark({ list }), ...children] : children,
      attributes,
    );
    if (tag !== "w:drawing") return [copy];
    const box = find(copy, (inner) => inner.tag === "w:txbxContent");
    return box ? [element("w:pict", [box])] : [...pictureSize(copy), copy];
  }

  return part.children.flatMap(rewrite);
}

function isHiddenRun(run: Element): boolean {
  const vanish = run.tag === "w:r" && childAt(run, "w:rPr", "w:vanish");
  return vanish ? !["0", "false"].includes(vanish.attributes["w:val"] ?? "") : false;
}
