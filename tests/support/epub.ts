// Books made for tests.
import { type Zippable, zipSync } from "fflate";
import sharp from "sharp";

type Files = Record<string, string | Uint8Array>;
type Options = {
  /** Ids, or the attributes of an `<itemref>`. */
  spine?: string[];
  /** Beside the chapters, or from the top with a leading slash. */
  files?: Files;
  /** More of the manifest. */
  items?: string;
  level?: 0 | 1;
};

export const DRAWING =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><script>alert(1)</script><rect width="40" height="20" fill="#00f"/></svg>';

export const png = (width = 60, height = 30, background = "#f00") =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

type Entry = [title: string, href: string, inside?: Entry[]];
const listOf = (entries: Entry[]) =>
  `<ol>${entries.map(([title, href, inside]) => `<li><a href="${href}">${title}</a>${inside ? listOf(inside) : ""}</li>`).join("")}</ol>`;
export const navOf = (entries: Entry[]) =>
  `<html><body><nav epub:type="toc">${listOf(entries)}</nav></body></html>`;

export function filesOfBook(chapters: Record<string, string>, { spine, files, items = "" }: Options = {}) {
  const names = Object.keys(chapters);
  const manifest = names.map((name) => `<item id="${name}" href="${encodeURIComponent(name)}.xhtml"/>`);
  const order = (spine ?? names).map((id) => `<itemref ${id.includes("=") ? id : `idref="${id}"`}/>`);
  const all: Files = {
    "/mimetype": "application/epub+zip",
    "/META-INF/container.xml":
      '<container><rootfiles><rootfile full-path="book/content.opf"/></rootfiles></container>',
    "content.opf": `<package><metadata><dc:title>The Sea</dc:title></metadata><manifest>${manifest.join("")}${items}
      <item id="nav" href="nav.xhtml" properties="nav"/></manifest><spine>${order.join("")}</spine></package>`,
    ...Object.fromEntries(
      names.map((name) => [
        `${name}.xhtml`,
        `<html><head><title/></head><body>${chapters[name]}</body></html>`,
      ]),
    ),
    ...files,
  };
  return Object.fromEntries(
    Object.entries(all).map(([name, body]) => [
      name.startsWith("/") ? name.slice(1) : `book/${name}`,
      Buffer.from(body),
    ]),
  );
}

export function epub(chapters: Record<string, string>, options: Options = {}) {
  const files = filesOfBook(chapters, options);
  const entries: Zippable = { ...files, mimetype: [files.mimetype, { level: 0 }] };
  return Buffer.from(zipSync(entries, { level: options.level ?? 1, mtime: "2020-01-01" }));
}
