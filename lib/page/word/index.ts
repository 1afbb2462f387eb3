// Word files (.docx), through mammoth.
import { posix } from "node:path";
import { zipSync } from "fflate";
import mammoth from "mammoth";
import { zipEntries } from "@/lib/unzip";
import { decodeText } from "../decode";
import { EMBEDDED } from "../embedded";
import { LIMITS, TooComplex } from "../limits";
import type { Omission } from "../omissions";
import { parseHtml } from "../parse";
import { resolveAddresses, tidy } from "../tidy";
import { type Element, element, find, isElement, rawText, removeAll, textOf, walk } from "../tree";
import type { FileText } from "../types";
import { visibleBody } from "../visible";
import { countLetters, type Mark, type Preparation, prepared } from "./prepare";
import { toXml, xmlParser } from "./xml";

/** The parts that mammoth needs. Headers, footers and comments are not running text. */
const NEEDED =
  /^\[Content_Types\]\.xml$|\.rels$|^word\/(?:document|styles|numbering|footnotes|endnotes)\d*\.xml$/i;
const PICTURE = /\.(?:png|jpe?g|gif|webp|svg|tiff?|avif)$/i;
const STYLES = [
  "p[style-name='Title'] => h1.title:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  "p[style-name='Intense Quote'] => blockquote > p:fresh",
  "p[style-name='Block Text'] => blockquote > p:fresh",
  "p[style-name='Source Code'] => pre:separator('\\n')",
  "p[style-name='HTML Preformatted'] => pre:separator('\\n')",
  "r[style-name='Verbatim Char'] => code",
  "r[style-name='HTML Code'] => code",
  "r[style-name='Emphasis'] => em",
  "u => u",
  "br[type='page'] => br",
  "br[type='column'] => br",
];

/** Pictures are named and not unpacked. Throws if the file is broken or too large. */
export async function extractWord(body: Uint8Array): Promise<FileText> {
  const found: Preparation = { marks: new Map(), letters: 0, hasUnsupported: false };
  const missing: string[] = [];
  const { value, messages } = await mammoth.convertToHtml(
    { buffer: repacked(body, found) },
    {
      styleMap: STYLES,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async (picture) => {
        const path = String(await picture.readAsBuffer());
        if (PICTURE.test(path)) return { src: EMBEDDED + encodeURIComponent(path) };
        missing.push(posix.basename(path));
        return { src: "" };
      }),
    },
  );
  const document = parseHtml(`<body>${value}`);
  const lacksText = countLetters(rawText(document)) < found.letters;
  applyMarks(document, found.marks);
  const content = element("div", visibleBody(document, "").children);

  const heading = find(content, ({ attributes }) => attributes.class === "title");
  const title = heading ? textOf(heading) : "";
  resolveAddresses(content, "about:blank", "about:blank");
  tidy(content, title);
  const omissions: Omission[] = [];
  if (lacksText || found.hasUnsupported) omissions.push({ code: "unsupported" });
  // Its errors are the pictures that it could not find.
  if (missing.length > 0 || messages.some(({ type }) => type === "error"))
    omissions.push({ code: "missing-pictures", names: missing });
  return { title, content, omissions };
}

/**
 * mammoth unpacks without limits and does not tell where a picture lies. So it gets a zip of parts that have been
 * checked, in which any other file holds only its own path.
 */
function repacked(body: Uint8Array, found: Preparation): Buffer {
  const parseXml = xmlParser();
  const files = new Map<string, Uint8Array>();
  const parts = new Map<string, Element>();
  let unpacked = 0;
  for (const { name, size, read } of zipEntries(body)) {
    const isNeeded = NEEDED.test(name);
    if (isNeeded) unpacked += size;
    if (unpacked > LIMITS.wordUnpackedBytes || files.size + parts.size > LIMITS.zipFiles)
      throw new TooComplex("The Word file is too large.");
    if (isNeeded) parts.set(name, parseXml(decodeText(read(), "")));
    else if (/\.\w+$/.test(name) && !name.endsWith(".xml")) files.set(name, Buffer.from(name));
  }
  const numbering = parts.get("word/numbering.xml") ?? element("", []);
  for (const [name, part] of parts)
    files.set(name, Buffer.from(prepared(part, numbering, found).map(toXml).join("")));
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
}

/** Turns the bookmarks back into what they stand for, in place. */
function applyMarks(document: Element, marks: Map<string, Mark>): void {
  const markOf = ({ attributes }: Element): Mark | undefined => marks.get(attributes.id ?? "");
  let size: Mark["size"];
  walk(document, (found) => {
    const mark = markOf(found);
    if (mark?.formula) Object.assign(found, mark.formula);
    if (found.tag === "img") Object.assign(found.attributes, { alt: "", ...found.attributes }, size);
    if (found.tag === "img" || mark) size = mark?.size;
    const [item] = found.tag === "ol" ? found.children.filter(isElement) : [];
    const [opening] = item?.children.filter(isElement) ?? [];
    if (opening) Object.assign(found.attributes, markOf(opening)?.list);
  });
  removeAll(document, (found) => markOf(found) !== undefined);
}
