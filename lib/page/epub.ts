import { posix } from "node:path";
import { DomUtils, parseDocument } from "htmlparser2";
import { unzip } from "@/lib/unzip";
import { decode } from "./decode";
import { checkElements, LIMITS, TooComplex } from "./limits";
import { parseHtml } from "./parse";
import { resolveAddresses, tidy } from "./tidy";
import { type Element, element, oneLine, removeAll, walk } from "./tree";
import { visibleBody } from "./visible";

const TEXT_FILE = /\.(?:x?html?|xml|opf)$/i;

/** The title and the chapters of a book, in reading order and without pictures. Throws if it is broken or too large. */
export function extractEpub(body: Uint8Array): { title: string; content: Element } {
  const files = unzip(body, { wanted: ({ name }) => TEXT_FILE.test(name), checkSize });
  const open = (path: string): string => {
    const bytes = files.get(path);
    if (!bytes) throw new Error(`The book lacks ${path}.`);
    // Taking it out means that a spine cannot multiply one file.
    files.set(path, Buffer.alloc(0));
    return decode(bytes, "");
  };
  const packagePath = named(open("META-INF/container.xml"))("rootfile")[0]?.attribs["full-path"] ?? "";
  const inPackage = named(open(packagePath));
  const paths = new Map(inPackage("item").map(({ attribs }) => [attribs.id, attribs.href ?? ""]));
  const content = element("div", []);
  let elements = 0;
  for (const id of new Set(inPackage("itemref").map(({ attribs }) => attribs.idref))) {
    const path = paths.get(id) ?? "";
    if (!TEXT_FILE.test(path)) continue;
    const chapter = chapterOf(open(posix.join(posix.dirname(packagePath), decodeURIComponent(path))));
    content.children.push(chapter);
    walk(chapter, () => ++elements);
    checkElements(++elements);
  }
  const title = oneLine(DomUtils.textContent(inPackage("title").slice(0, 1)));
  resolveAddresses(content, "about:blank", "about:blank");
  tidy(content, title);
  return { title, content };
}

function checkSize(bytes: number): void {
  if (bytes > LIMITS.epubUnpackedBytes) throw new TooComplex("The book's text is too large.");
}

/** Finds an XML document's elements by name, whatever their namespace prefix. */
function named(xml: string): (name: string) => ReturnType<typeof DomUtils.findAll> {
  const { children } = parseDocument(xml, { xmlMode: true });
  return (name) => DomUtils.findAll((found) => found.name.split(":").at(-1) === name, children);
}

function chapterOf(xhtml: string): Element {
  // HTML does not know `<title/>` or `<a/>` as closed.
  const html = xhtml.replace(/<(?!br)([a-z]\w*)(\s[^<>]*)?\/>/g, "<$1$2></$1>");
  const chapter = visibleBody(parseHtml(html), "");
  removeAll(chapter, ({ tag }) => tag === "img");
  return element("section", chapter.children);
}
