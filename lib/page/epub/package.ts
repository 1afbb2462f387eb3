// What a book says of itself: its title, the order of its files, its contents, and which files are locked.
import { DomUtils, parseDocument } from "htmlparser2";
import { LIMITS, TooComplex } from "../limits";
import { type Element, find, findAll, isElement, oneLine, textOf } from "../tree";
import { type BookFiles, placeIn } from "./files";
import { parseXhtml } from "./xhtml";

const PAGE_FILE = /\.(?:x?html?|xml)$/i;
const PICTURE_FILE = /\.(?:jpe?g|png|gif|webp|avif|svg)$/i;

export type BookItem = { path: string; kind: "page" | "picture" | "other" };

/** An entry of the book's own contents. `level` counts from 1. */
export type ContentsEntry = { title: string; level: number; path: string; id: string };

export type BookPackage = {
  title: string;
  /** In reading order. What the book keeps out of that order, such as notes, comes last. */
  spine: BookItem[];
  contents: ContentsEntry[];
  /** The path of the package document, if it is damaged or missing and the order is only that of the names. */
  lost?: string;
  /** The file, or else the first of its fallbacks, that is of one of these kinds. */
  usable(path: string, kinds: BookItem["kind"][]): BookItem;
  isLocked(path: string): boolean;
};

type XmlElement = ReturnType<typeof DomUtils.findAll>[number];

const localName = ({ name }: XmlElement): string | undefined => name.split(":").at(-1);

/** Finds an XML document's elements by name, whatever their namespace prefix. */
function named(xml: string | null): (name: string) => XmlElement[] {
  const all = DomUtils.findAll(() => true, parseDocument(xml ?? "", { xmlMode: true }).children);
  return (name) => all.filter((found) => localName(found) === name);
}

export const typesOf = ({ attributes }: Element): string =>
  `${attributes["epub:type"] ?? ""} ${attributes.role ?? ""}`;

function itemAt(path: string, type = ""): BookItem {
  if (type.startsWith("image/"))
    return { path, kind: /psd|photoshop|[we]mf/.test(type) ? "other" : "picture" };
  if (/html|dtbook|oeb1-doc/.test(type) || /\.x?html?$/i.test(path)) return { path, kind: "page" };
  return {
    path,
    kind: PICTURE_FILE.test(path) ? "picture" : !type && PAGE_FILE.test(path) ? "page" : "other",
  };
}

function navEntries(xhtml: string, path: string): ContentsEntry[] {
  const navs = findAll(parseXhtml(xhtml), ({ tag }) => tag === "nav");
  function entriesIn(parent: Element, level: number): ContentsEntry[] {
    return parent.children.filter(isElement).flatMap((child) => {
      if (child.tag !== "li") return entriesIn(child, level);
      // An entry that only groups others leads to the first of them.
      const href = find(child, ({ tag }) => tag === "a")?.attributes.href;
      const label = child.children.filter((part) => !isElement(part) || !/^[ou]l$/.test(part.tag));
      const title = textOf({ ...child, children: label });
      return [...(href ? [{ title, level, ...placeIn(path, href) }] : []), ...entriesIn(child, level + 1)];
    });
  }
  const toc = navs.find((nav) => /\btoc\b/.test(typesOf(nav))) ?? navs[0];
  return toc ? entriesIn(toc, 1) : [];
}

function ncxEntries(xml: string, path: string): ContentsEntry[] {
  const levels = new Map<unknown, number>();
  return named(xml)("navPoint").flatMap((point) => {
    const level = (levels.get(point.parent) ?? 0) + 1;
    if (level > LIMITS.depth) throw new TooComplex("The contents are nested too deeply.");
    levels.set(point, level);
    const child = (name: string): XmlElement | undefined =>
      point.children.find((found): found is XmlElement => "attribs" in found && localName(found) === name);
    const src = child("content")?.attribs.src;
    const title = oneLine(DomUtils.textContent(child("navLabel") ?? []));
    return src ? { title, level, ...placeIn(path, src) } : [];
  });
}

export function readPackage(files: BookFiles): BookPackage {
  const names = files.entries.map(({ name }) => name);
  const container = names.find((name) => /(?:^|\/)META-INF\/container\.xml$/i.test(name)) ?? "";
  // A book's folder may have been zipped with it.
  const root = container.replace(/META-INF\/container\.xml$/i, "");
  const fromRoot = (reference = ""): string => placeIn(`${root}mimetype`, reference).path;
  const stated = named(files.text(container))("rootfile").map(({ attribs }) =>
    fromRoot(attribs["full-path"]),
  );
  const path =
    [...stated, ...names].find((name) => /\.opf$/i.test(name) && files.find(name)) ?? stated[0] ?? "";
  const inPackage = named(files.text(path));

  const manifest = inPackage("item").map(({ attribs }) => {
    const { href = "", "media-type": type, id, fallback, properties = "" } = attribs;
    const at = placeIn(path, href).path;
    return { ...itemAt(files.find(at)?.name ?? at, type), id, fallback, properties };
  });
  const [byId, byPath] = [
    new Map(manifest.map((item) => [item.id, item])),
    new Map(manifest.map((item) => [item.path, item])),
  ];
  function usable(wanted: string, kinds: BookItem["kind"][]): BookItem {
    const own = files.find(wanted)?.name ?? wanted;
    const chain = new Set([byPath.get(own)]);
    for (const item of chain) if (item?.fallback && chain.size < 10) chain.add(byId.get(item.fallback));
    const present = [...chain].filter((item) => item && files.find(item.path));
    const best = kinds.flatMap((kind) => present.find((item) => item?.kind === kind) ?? []);
    return best[0] ?? byPath.get(own) ?? itemAt(own);
  }

  const references = inPackage("itemref").map(({ attribs }) => attribs);
  const firstLinear = references.findIndex(({ linear }) => linear !== "no");
  const isAside = ({ linear }: Record<string, string>, at: number): boolean =>
    linear === "no" && at > firstLinear;
  const spine = [...references.filter((one, at) => !isAside(one, at)), ...references.filter(isAside)].map(
    ({ idref = "" }) => usable(byId.get(idref)?.path ?? idref, ["page", "picture"]),
  );
  const inNameOrder = (): BookItem[] =>
    names
      .filter((name) => /\.x?html?$/i.test(name))
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((name) => itemAt(name));

  const nav = manifest.find(({ properties }) => /\bnav\b/.test(properties))?.path ?? "";
  const ncx =
    byId.get(inPackage("spine")[0]?.attribs.toc)?.path ?? names.find((name) => /\.ncx$/i.test(name)) ?? "";
  const contents = navEntries(files.text(nav) ?? "", nav);

  const encrypted = named(files.text(`${root}META-INF/encryption.xml`))("CipherReference");
  const locked = new Set(encrypted.map(({ attribs }) => files.find(fromRoot(attribs.URI))));
  const hasRights = names.some((name) => /(?:^|\/)(?:rights\.xml|sinf\.xml|license\.lcpl)$/.test(name));

  return {
    title: oneLine(DomUtils.textContent(inPackage("title").slice(0, 1))),
    spine: spine.length > 0 ? spine : inNameOrder(),
    contents: contents.length > 0 ? contents : ncxEntries(files.text(ncx) ?? "", ncx),
    lost: spine.length > 0 ? undefined : path || "content.opf",
    usable,
    isLocked(wanted) {
      const entry = files.find(wanted);
      return (
        entry !== undefined && (entry.isEncrypted || locked.has(entry) || (hasRights && locked.size === 0))
      );
    },
  };
}
