import { createHash } from "node:crypto";
import { Zip, ZipDeflate, ZipPassThrough, zipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { countSections, markUp } from "@/lib/gloss/markup";
import { embeddedPicture } from "@/lib/page/embedded-picture";
import { LIMITS } from "@/lib/page/limits";
import { DRAWING, epub, filesOfBook, navOf, png } from "../../support/epub";
import { PARAGRAPHS, readBytes, SENTENCES } from "./pages";

const read = (book: Uint8Array) => readBytes(book, "application/epub+zip");
const pageWith = async (inside: string, options = {}) =>
  (await read(epub({ one: PARAGRAPHS, two: inside }, options))).page;
const rest = (lines: string) => lines.split("\n").slice(SENTENCES.length).join("|");
const noise = Buffer.concat(
  Array.from({ length: 99 }, (_, n) => createHash("sha512").update(`${n}`).digest()),
);
const THREE = {
  one: PARAGRAPHS,
  two: `<p>Second. ${SENTENCES[0]}</p>`,
  three: `<p>Third. ${SENTENCES[1]}</p>`,
};
const NAV = { "nav.xhtml": navOf([["Chapter 2", "two.xhtml"]]) };

describe("order", () => {
  test("is the spine's, with each file once and what is not linear last", async () => {
    const chapters = {
      "last part": "<h2>Two</h2>",
      first: `<h2><a id="one"/>One</h2><p>${SENTENCES[0]}</p>`,
      key: "Key",
      cover: "Cover",
    };
    const spine = ['idref="cover" linear="no"', "first", 'idref="key" linear="no"', "last part", "first"];
    expect(await readBytes(epub(chapters, { spine }), "application/octet-stream")).toMatchObject({
      format: "epub",
      page: { title: "The Sea", text: `Cover\nOne\n${SENTENCES[0]}\nTwo\nKey`, omissions: [] },
    });
  });

  test("takes in a linked file that the spine forgets", async () => {
    const { page } = await read(
      epub({ one: `${PARAGRAPHS}<a href="NOTES.xhtml">See</a>`, notes: "A note" }, { spine: ["one"] }),
    );
    expect(rest(page.text)).toBe("See|A note");
  });

  function streamed(files, Packer) {
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const [name, body] of Object.entries(files)) {
      const file = new Packer(name);
      zip.add(file);
      file.push(body, true);
    }
    zip.end();
    return Buffer.concat(chunks);
  }
  const renamed = (files, name) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([old, body]) => [name(old), body])));

  test.each([
    ["as a stream", (files) => streamed(files, ZipDeflate)],
    ["as a stream, unpacked", (files) => streamed(files, ZipPassThrough)],
    ["with its folder", (files) => renamed(files, (name) => `My book/${name}`)],
    ["with backslashes", (files) => renamed(files, (name) => name.replaceAll("/", "\\"))],
    ["in capitals", (files) => renamed(files, (name) => name.toUpperCase())],
    ["with no container", ({ "META-INF/container.xml": _, ...files }) => zipSync(files)],
  ])("is the same in a book zipped %s", async (_, zip) =>
    expect((await read(zip(filesOfBook(THREE)))).page).toEqual((await read(epub(THREE))).page),
  );
});

describe("what is not running text", () => {
  test.each([
    'a lantern<a epub:type="noteref" href="#n">1</a> burns',
    'a lantern<a role="doc-noteref" href="#n">note</a> burns',
    'a lantern<sup><a href="#n">b</a></sup> burns',
    'a lantern<a href="#n"><sup>iv</sup></a> burns',
    'a lantern<a class="calibre3" href="one.xhtml#n">12</a> burns',
    "a lantern<sup>2</sup> burns",
    '<a href="#n">3</a>a lantern burns',
    'a lan<span epub:type="pagebreak" id="p7">7</span>tern burns',
    'a lantern<span class="pagenum"><a id="p7"/>[Pg 7]</span> burns',
    'a lantern burns<span class="linenum">10</span>',
    "a lan\u00adtern burns",
    '<img alt="A" src="a.png"/>ntique lantern burns',
    'a lantern<span epub:type="footnote">Oil.</span> burns',
    '<style>span.line { display: block }</style><span class="line">a lantern</span><span class="line">burns</span>',
    '<style>.old { display: none }</style>a lantern<span class="old">s7</span> burns',
    "a <ruby>lantern<rt>lantan</rt></ruby> <![CDATA[burns]]>",
  ])("%s", async (line) => {
    const { counts, text } = markUp((await pageWith(`<p>${line}</p><p id="n">Oil.</p>`)).html, 1);
    expect([counts.get("lantern"), counts.get("burn")]).toEqual([1, 1]);
    expect(text).not.toMatch(/\d|\bntique|note\b/);
  });

  test.each([
    [
      'See <a href="one.xhtml">Chapter 5</a> or page <a href="one.xhtml">12</a>.',
      "See Chapter 5 or page 12.",
    ],
    ["The 2<sup>nd</sup> of M<sup>r</sup> Lee", "The 2nd of Mr Lee"],
    ['<div epub:type="pagebreak">It rained all day.</div>', "It rained all day."],
    ['<p>One</p><aside epub:type="footnote" hidden="">Note</aside><p>Two</p>', "One|Two|Note"],
    ['<nav epub:type="page-list"><a href="#a">1</a></nav><h2>The End</h2>', "The End"],
    [
      '<epub:switch><epub:case required-namespace="cml">H2</epub:case><epub:default>Water</epub:default></epub:switch>',
      "Water",
    ],
    [
      '<switch><case required-namespace="a/MathML"><m:math><m:mi>x</m:mi></m:math></case><default>y</default></switch>',
      "x",
    ],
    ['<object data="quiz.xml"><p>Ask a friend.</p></object>', "Ask a friend."],
  ])("%s", async (inside, lines) => expect(rest((await pageWith(inside)).text)).toBe(lines));

  test.each([
    Buffer.from('<?xml version="1.0" encoding="iso-8859-2"?><body>Dvo\xf8ak</body>', "latin1"),
    Buffer.from("\ufeff<body>Dvořak</body>", "utf16le"),
    Buffer.from('<?xml version="1.0"?><!DOCTYPE html [<!ENTITY r "&#345;">]><body>Dvo&r;ak</body>'),
  ])("XML's own spellings are read, %#", async (file) =>
    expect(rest((await pageWith("", { files: { "two.xhtml": file } })).text)).toBe("Dvořak"),
  );

  test("a file of another kind gives way to its fallback, or is named", async () => {
    const items = '<item id="a" href="a.bin" fallback="two"/><item id="b" href="b.bin"/>';
    const files = { "a.bin": noise, "b.bin": noise };
    const page = await pageWith('Plain<video src="sea.mp4">No video</video>', {
      items,
      files,
      spine: ["one", "a", "b"],
    });
    expect([rest(page.text), page.omissions]).toEqual([
      "Plain",
      [{ code: "unsupported", names: ["sea.mp4", "b.bin"] }],
    ]);
  });
});

describe("pictures", () => {
  test.each([
    ['<img src="in/../a%20b.png"/>', "60x30 red"],
    ['<img src="A B.PNG" width="30"/>', "30x15 red"],
    ['<img src="a.psd" width="100%"/>', "60x30 red"],
    ['<picture><source srcset="x.jxl"/><img src="a b.png"/></picture>', "60x30 red"],
    ['<object data="a.svg">A drawing</object>', "40x20 blue"],
    ['<svg viewBox="0 0 9 9"><image xlink:href="a b.png"/></svg>', "60x30 red"],
    [
      '<svg viewBox="0 0 30000 20000"><rect width="30000" height="20000" fill="red"/></svg>',
      "20000x13333 red",
    ],
    [`<svg/>${DRAWING}`, "40x20 blue"],
    [
      '<svg:svg width="60" height="30"><svg:image width="60" height="30" xlink:href="a b.png"/><svg:path/></svg:svg>',
      "60x30 red",
    ],
  ])("%s", async (inside, expected) => {
    const files = { "a b.png": await png(), "a.svg": DRAWING, "a.psd": noise };
    const items =
      '<item id="p" href="a.psd" media-type="image/psd" fallback="q"/><item id="q" href="a%20b.png"/>';
    const book = epub({ one: PARAGRAPHS + inside }, { files, items });
    const [, ref, width, height] = /<img src="embedded:(.*?)".*? width="(\d+)" height="(\d+)"/.exec(
      (await read(book)).page.html,
    );
    const picture = sharp(await embeddedPicture(book, ref));
    const { r, b } = (await picture.stats()).dominant;
    expect((await picture.metadata()).format).toBe("webp");
    expect(`${width}x${height} ${r > 200 && b < 50 ? "red" : b > 200 && r < 50 ? "blue" : "?"}`).toBe(
      expected,
    );
  });

  test("one that is missing or damaged is named", async () => {
    const page = await pageWith('<img src="a.png"/><img src="b.png"/>', { files: { "b.png": noise } });
    expect(page.omissions).toEqual([{ code: "missing-pictures", names: ["a.png", "b.png"] }]);
    expect(page.html).not.toContain("<img");
  });

  test("nothing else of the book is served as one", async () => {
    for (const ref of ["book%2Fone.xhtml", "book%2Fone.xhtml#4", "%", "mimetype"])
      expect(await embeddedPicture(epub(THREE), ref)).toBeNull();
  });
});

describe("contents", () => {
  const chapter = `<p id="a">${SENTENCES[0].repeat(20)}</p><div id="b"/><p>${SENTENCES[1].repeat(20)}</p>`;
  const point = (title, src, inside = "") =>
    `<navPoint><navLabel><text>${title}</text></navLabel><content src="${src}"/>${inside}</navPoint>`;

  test.each([
    {
      "nav.xhtml": navOf([
        ["I", "one.xhtml", [["Moon", "one.xhtml#b", [["Pull", "one.xhtml#b"]]]]],
        ["II", "two.xhtml#gone"],
        ["III", "three.xhtml#a"],
        ["IV", "gone.xhtml"],
      ]),
    },
    {
      "toc.ncx":
        point("I", "one.xhtml", point("Moon", "one.xhtml#b", point("Pull", "one.xhtml#b"))) +
        point("II", "two.xhtml") +
        point("III", "three.xhtml"),
    },
  ])("come from the book's own list, %#", async (files) => {
    const { page } = await read(epub({ one: chapter, two: chapter, three: chapter }, { files }));
    const { sections, lemmas, words } = countSections(page.html);
    expect(
      sections.slice(1).map(({ title, depth, from }) => `${depth} ${title} ${lemmas[words[from + 1]]}`),
    ).toEqual(["0 I tide", "1 Moon be", "2 Pull be", "0 II tide", "0 III tide"]);
  });

  test("a link leads to its own file's id, though others have the same", async () => {
    const { page } = await read(
      epub({
        one: `<p id="n"><a href="two.xhtml#n">On</a></p>${PARAGRAPHS}`,
        two: '<p><a name="n"/></p><p>Here</p>',
      }),
    );
    const [, id] = /href="#(\w+)"/.exec(page.html);
    expect(page.html).toContain(`<span id="${id}"></span>Here`);
  });
});

describe("a damaged book", () => {
  const stored = () => epub(THREE, { level: 0, files: NAV });
  const flipped = (book: Buffer, text: string) => book.fill("x", book.indexOf(text), book.indexOf(text) + 2);
  const { "book/two.xhtml": _, ...lacking } = filesOfBook(THREE, { files: NAV });

  test.each([
    ["changed bytes", flipped(stored(), "Second")],
    ["an empty file", epub(THREE, { files: { ...NAV, "two.xhtml": "" } })],
    ["a missing file", zipSync(lacking)],
    ["a file of noise", epub(THREE, { files: { ...NAV, "two.xhtml": noise } })],
  ])("with %s gives the rest, and names the chapter", async (_, book) => {
    const { page } = await read(book);
    expect([rest(page.text), page.omissions]).toEqual([
      `Third. ${SENTENCES[1]}`,
      [{ code: "damaged", names: ["Chapter 2"] }],
    ]);
  });

  test("that is cut short gives its start", async () => {
    const { page } = await read(stored().subarray(0, stored().indexOf("Second") + 7));
    expect([rest(page.text), page.omissions]).toEqual([
      "Second.",
      [{ code: "damaged", names: ["two.xhtml", "three.xhtml"] }],
    ]);
    expect((await read(stored().subarray(0, 200))).problem).toBe("broken-file");
  });

  test("with no package document is read in the order of its names", async () => {
    const { page } = await read(
      epub({ c10: "Ten", c1: PARAGRAPHS, c2: "Two" }, { files: { "content.opf": noise } }),
    );
    expect([rest(page.text), page.omissions]).toEqual([
      "Two|Ten",
      [{ code: "damaged", names: ["content.opf"] }],
    ]);
  });
});

describe("DRM", () => {
  const listing = (...names: string[]) => ({
    "/META-INF/encryption.xml": names
      .map((name) => `<enc:CipherReference URI="book/${name}.xhtml"/>`)
      .join(""),
  });

  test.each([listing("one", "two"), { "/rights.xml": "<kdrm/>" }])(
    "is named as the cause, %#",
    async (files) => {
      const book = epub(
        { cover: "The Sea, by a sailor", one: "", two: "" },
        { files: { ...files, "one.xhtml": noise, "two.xhtml": noise } },
      );
      expect((await read(book)).problem).toBe("locked");
    },
  );

  test("on one chapter leaves the others, and a stale list locks nothing", async () => {
    const { page } = await read(epub(THREE, { files: { ...listing("two", "three"), "two.xhtml": noise } }));
    expect([rest(page.text), page.omissions]).toEqual([
      `Third. ${SENTENCES[1]}`,
      [{ code: "locked", names: ["two.xhtml"] }],
    ]);
  });
});

describe("limits", () => {
  test("a book that swells is refused, or read up to there", async () => {
    const huge = " ".repeat(LIMITS.epubUnpackedBytes + 1);
    expect((await read(epub({ huge }))).problem).toBe("too-complex");
    expect((await pageWith(huge)).omissions).toEqual([{ code: "too-long", names: ["two.xhtml"] }]);
  });

  test("a false size unpacks no more than it states", async () => {
    const book = epub({ one: PARAGRAPHS, two: "word ".repeat(100_000) });
    book.writeUInt32LE(100, book.indexOf("book/two.xhtml") - 8);
    expect((await read(book)).page.omissions).toEqual([{ code: "damaged", names: ["two.xhtml"] }]);
  });

  test("a chapter that is nested too deeply is named", async () =>
    expect((await pageWith("<div>".repeat(LIMITS.depth))).omissions).toEqual([
      { code: "unsupported", names: ["two.xhtml"] },
    ]));
});
