import { posix } from "node:path";
import { Unzip, UnzipInflate } from "fflate";
import { DomUtils, parseDocument } from "htmlparser2";
import { decode } from "./decode";
import { checkElements, LIMITS, TooComplex } from "./limits";
import { parseHtml } from "./parse";
import { resolveAddresses, tidy } from "./tidy";
import { type Element, element, oneLine, removeAll, walk } from "./tree";
import { visibleBody } from "./visible";

const TEXT_FILE = /\.(?:x?html?|xml|opf)$/i;
/** A slice this long unpacks to 16 MB at the very most, so a swelling archive is caught early. */
const SLICE_BYTES = 16_000;

/** The title and the chapters of a book, in reading order and without pictures. Throws if it is broken or too large. */
export function readEpub(body: Uint8Array): { title: string; content: Element } {
  const files = unpackText(body);
  const open = (path: string): string => {
    const chunks = files.get(path);
    if (!chunks) throw new Error(`The book lacks ${path}.`);
    // Taking it out means that a spine cannot multiply one file.
    files.set(path, []);
    return decode(Buffer.concat(chunks), "");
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

/** Counts the bytes as they come out, since the sizes that an archive declares may be false. */
function unpackText(body: Uint8Array): Map<string, Uint8Array[]> {
  const files = new Map<string, Uint8Array[]>();
  let bytes = 0;
  const archive = new Unzip((file) => {
    if (!TEXT_FILE.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    files.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      bytes += chunk.length;
      if (bytes > LIMITS.epubUnpackedBytes) throw new TooComplex("The book's text is too large.");
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < body.length; at += SLICE_BYTES)
    archive.push(body.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= body.length);
  return files;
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
