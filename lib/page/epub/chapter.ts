// One file of a book, as a reader of books without scripts, sound or video would show it.
import { isOwnPicture, webAddress } from "../address";
import { type Element, element, find, findAll, isElement, type Node, rawText, textOf } from "../tree";
import { visibleBody } from "../visible";
import { hasScheme, placeIn } from "./files";
import { anchorsIn, asNoteMark, isPageNumber } from "./marks";
import { typesOf } from "./package";
import { drawingSize, drawingsIn } from "./picture";
import { parseXhtml } from "./xhtml";

const NOTE = /\b(?:footnote|rearnote|endnote)s?\b/;
const FOR_MACHINES = /\b(?:page-?list|landmarks)\b/;
const MEDIA = /^(?:audio|video|object|embed|iframe|canvas)$/;
const FIRST_LETTER = /^["“‘']?\p{Lu}$/u;

export type ChapterTools = {
  stylesheet(path: string): string;
  isPicture(path: string): boolean;
  /** An `<img>` of the file, or of the drawing with this number in it. */
  picture(path: string, attributes: Record<string, string>, drawing?: number): Element;
  /** Notes something that cannot be shown. */
  leaveOut(name: string): void;
};

/** The classes that a rule of their own sets on a line of their own, as verse often is. */
function blockClasses(css: string): Set<string> {
  const rules = css.split("}").map((rule) => rule.split("{").slice(-2));
  const selectors = rules.flatMap(([selector = "", body = ""]) =>
    /display\s*:\s*block/.test(body) && !/float\s*:\s*[lr]/.test(body) ? selector.split(",") : [],
  );
  return new Set(selectors.flatMap((selector) => /^\s*(?:span)?\.([\w-]+)\s*$/.exec(selector)?.[1] ?? []));
}

function stylesOf(document: Element, path: string, tools: ChapterTools): string {
  const sheets = findAll(document, ({ tag, attributes: { rel } }) => tag === "style" || rel === "stylesheet");
  return sheets
    .map((sheet) =>
      sheet.tag === "style"
        ? rawText(sheet)
        : tools.stylesheet(placeIn(path, sheet.attributes.href ?? "").path),
    )
    .join("\n")
    .replace(/\/\*.*?(?:\*\/|$)/gs, "");
}

/** Its links are as the book wrote them. */
export function chapterOf(xhtml: string, path: string, tools: ChapterTools): Element {
  const document = parseXhtml(xhtml);
  const css = stylesOf(document, path, tools);
  const blocks = blockClasses(css);
  const drawings = new Map(drawingsIn(document).map((svg, number) => [svg, number]));
  const notes: Element[] = [];

  function pictureAt(src: string, attributes: Record<string, string>): Node[] {
    if (!hasScheme(src)) return src.trim() ? [tools.picture(placeIn(path, src).path, attributes)] : [];
    const isShown = webAddress(src) || (isOwnPicture(src) && src.startsWith("data:"));
    return isShown ? [element("img", [], { src, alt: attributes.alt ?? "" })] : [];
  }

  function drawingOf(svg: Element): Node[] {
    const [only, ...others] = findAll(svg, ({ tag }) => !/^(?:title|desc|metadata|g|a)$/.test(tag));
    if (!only) return [];
    const alt = textOf(find(svg, ({ tag }) => tag === "title" || tag === "desc") ?? "");
    // A cover is often a drawing of nothing but a picture, so that it fills the screen.
    if (only.tag === "image" && others.length === 0) return pictureAt(only.attributes.href ?? "", { alt });
    const { width, height } = drawingSize(svg.attributes);
    return [tools.picture(path, { alt, width: `${width}`, height: `${height}` }, drawings.get(svg))];
  }

  function fallbackOf(media: Element): Node[] {
    const { data, poster = "", title = "" } = media.attributes;
    const src =
      data ?? media.attributes.src ?? find(media, ({ tag }) => tag === "source")?.attributes.src ?? "";
    if (tools.isPicture(placeIn(path, src).path))
      return pictureAt(src, { ...media.attributes, alt: title || textOf(media) });
    // What an <iframe> holds is not parsed, and what a player holds only says that it cannot play.
    const fallback = /^(?:object|canvas)$/.test(media.tag) ? childrenOf(media) : [];
    const isReplaced = fallback.some((node) => (isElement(node) ? node.tag !== "param" : /\S/.test(node)));
    if (!isReplaced) tools.leaveOut(src.split("/").at(-1) || title || media.tag);
    return [...pictureAt(poster, { alt: title }), ...fallback];
  }

  function shown(source: Element, before?: Node, after?: Node): Node[] {
    const { tag, attributes } = source;
    if (isPageNumber(source)) return anchorsIn(source);
    if (tag === "img") {
      const isFirstLetter = FIRST_LETTER.test(attributes.alt ?? "") && /^\p{L}/u.test(rawText(after ?? ""));
      return isFirstLetter ? [attributes.alt as string] : pictureAt(attributes.src ?? "", attributes);
    }
    if (tag === "svg") return drawingOf(source);
    if (MEDIA.test(tag)) return fallbackOf(source);
    if (/^(?:\w+:)?switch$/.test(tag)) {
      const cases = source.children.filter(isElement);
      const chosen =
        cases.find((one) => /MathML|svg/.test(one.attributes["required-namespace"] ?? "")) ??
        cases.find((one) => one.tag.endsWith("default"));
      return chosen ? childrenOf(chosen) : [];
    }
    if (tag === "nav" && FOR_MACHINES.test(typesOf(source))) return [];
    if (tag === "picture" || tag === "noscript") return childrenOf(source);
    const mark = asNoteMark(source, before, after);
    if (mark) return [mark];

    const children = childrenOf(source);
    if (NOTE.test(typesOf(source)) && (tag === "aside" || tag === "span" || "hidden" in attributes)) {
      // It is meant to open over the text, so it may be hidden, or stand in the middle of a sentence.
      notes.push(element("aside", [...anchorsIn({ ...source, children: [] }), ...children]));
      return [];
    }
    const isLine = tag === "span" && attributes.class?.split(/\s+/).some((one) => blocks.has(one));
    return [element(isLine && rawText(source).length > 3 ? "div" : tag, children, attributes)];
  }

  function childrenOf({ tag, children }: Element): Node[] {
    if (tag === "math") return children;
    return children.flatMap((child, at) => {
      if (!isElement(child)) return child.replace(/[\u00ad\u2060\ufeff]/g, "");
      const nodes = shown(child, children[at - 1], children[at + 1]);
      const isReplaced = child.tag === "img" || child.tag === "svg" || MEDIA.test(child.tag);
      return isReplaced ? [...anchorsIn({ ...child, children: [] }), ...nodes] : nodes;
    });
  }

  const body = find(document, ({ tag }) => tag === "body") ?? element("body", []);
  const text = childrenOf(body);
  const whole = element("body", notes.length > 0 ? [...text, element("hr", []), ...notes] : text);
  return element(
    "section",
    visibleBody(element("html", [whole]), /display\s*:\s*none/.test(css) ? css : "").children,
  );
}
