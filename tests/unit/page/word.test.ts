import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { formatOf } from "@/lib/page/format";
import { LIMITS } from "@/lib/page/limits";
import {
  docx,
  wordParagraph as p,
  wordRun as run,
  wordDrawing,
  wordPart,
  wordPicture,
} from "../../support/word";
import { readBytes, SENTENCES } from "./pages";

const OPENING = p(SENTENCES[0]);

async function read(body: string, files = {}) {
  const { page, problem } = await readBytes(docx(OPENING + body, files), "");
  expect(problem).toBeNull();
  return { ...page, lines: page?.text.split("\n").slice(1) };
}

test("a Word file is known by its entries, and keeps its title, headings, emphasis and tables", async () => {
  const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${p(cell)}</w:tc>`).join("")}</w:tr>`;
  const body = `${p("Tides", '<w:pStyle w:val="T"/>')}${OPENING}${p(run("Sea &amp; &lt;sky&gt;", "<w:b/>"))}
    <w:tbl>${row("Day", "Time")}${row("Monday", "6:10")}</w:tbl>${p("Your notes", '<w:pStyle w:val="Heading2"/>')}`;
  const { format, page } = await readBytes(docx(body), "application/zip");
  expect(format).toBe("word");
  expect(page).toMatchObject({ title: "Tides", headings: ["Your notes"], omissions: [] });
  expect(page?.html).toContain("<p><strong>Sea &amp; &lt;sky&gt;</strong></p><table>");
});

test.each([
  ["a field", p(`${run("Figure ")}<w:fldSimple w:instr="SEQ">${run("3")}</w:fldSimple>`), ["Figure 3"]],
  [
    "a word with a reading above it",
    p(`<w:r><w:ruby><w:rt>${run("しお")}</w:rt><w:rubyBase>${run("tide")}</w:rubyBase></w:ruby></w:r>`),
    ["tide"],
  ],
  [
    "tracked changes",
    p(`${run("high ")}<w:del><w:r><w:delText>sea</w:delText></w:r></w:del><w:ins>${run("water")}</w:ins>`),
    ["high water"],
  ],
  [
    "hidden text",
    p(run("high") + run("est", "<w:vanish/>") + run(" tide", '<w:vanish w:val="0"/>')),
    ["high tide"],
  ],
  ["a page break", p(`${run("high")}<w:r><w:br w:type="page"/></w:r>${run("water")}`), ["high", "water"]],
  [
    "a text box, once",
    p(`<w:r><mc:AlternateContent><mc:Choice>${wordDrawing(`<w:txbxContent>${p("Boxed")}</w:txbxContent>`)}</mc:Choice>
      <mc:Fallback><w:pict><v:oval><v:textbox><w:txbxContent>${p("Boxed")}</w:txbxContent></v:textbox></v:oval></w:pict>
      </mc:Fallback></mc:AlternateContent></w:r>`),
    ["Boxed"],
  ],
  ["a text box with no fallback", p(wordDrawing(`<w:txbxContent>${p("Boxed")}</w:txbxContent>`)), ["Boxed"]],
])("%s reads as Word shows it", async (_, body, lines) =>
  expect(await read(body)).toMatchObject({ lines, omissions: [] }),
);

test("a list counts on after a paragraph, in its own letters", async () => {
  const item = (text, level = 0) =>
    p(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`);
  const numbering = wordPart(
    "numbering",
    `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>
    <w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
  );
  const { html } = await read(item("Why?") + p("Think.") + item("When?") + item("Now", 1), {
    "word/numbering.xml": numbering,
  });
  expect(html).toContain(
    '<ol><li>Why?</li></ol><p>Think.</p><ol start="2"><li><p>When?</p><ol type="a"><li>Now</li>',
  );
});

test("a formula becomes MathML, which coverage leaves out", async () => {
  const part = (tag, text) => `<m:${tag}><m:r><m:t>${text}</m:t></m:r></m:${tag}>`;
  const { html, prose } = await read(
    p(`<m:oMath><m:f>${part("num", "mass")}${part("den", "2")}</m:f></m:oMath>`),
  );
  expect(html).toContain("<math><mfrac><mi>mass</mi><mn>2</mn></mfrac></math>");
  expect(prose).toBe(SENTENCES[0]);
});

test("a link to a bookmark between paragraphs leads somewhere", async () => {
  const { html } = await read(
    `${p(`<w:hyperlink w:anchor="end">${run("Go")}</w:hyperlink>`)}<w:bookmarkStart w:name="end"/>${OPENING}`,
  );
  expect(html).toMatch(/href="#end".*id="end"/);
});

test("a picture is named by its path, with its size", async () => {
  const { html, figures } = await read(p(wordPicture("media/a wave.png")), {
    "word/media/a wave.png": "not decoded",
  });
  expect(html).toContain(
    '<img src="embedded:word%2Fmedia%2Fa%20wave.png" alt="A wave" width="300" height="200">',
  );
  expect(figures).toEqual([]);
});

test.each([
  ["a chart", p(wordDrawing("<c:chart/>")), { code: "unsupported" }],
  ["text in an unknown element", p(`<w:future>${run("Lost words")}</w:future>`), { code: "unsupported" }],
  [
    "a picture that is not in the file",
    p(wordPicture("media/gone.png")),
    { code: "missing-pictures", names: [] },
  ],
  [
    "a picture that only Windows draws",
    p(wordPicture("media/a.emf")),
    { code: "missing-pictures", names: ["a.emf"] },
  ],
])("%s is said to be left out", async (_, body, omission) => {
  const { omissions, html } = await read(body, { "word/media/a.emf": "x" });
  expect(omissions).toEqual([omission]);
  expect(html).not.toContain("<img");
});

describe("a file that cannot be read says why", () => {
  const compound = (stream: string) =>
    Buffer.concat([
      Buffer.from("d0cf11e0a1b11ae1", "hex"),
      Buffer.alloc(1200),
      Buffer.from(stream, "utf16le"),
    ]);
  const nested = (depth: number) => "<w:sdt>".repeat(depth) + "</w:sdt>".repeat(depth);

  test("wherever its bytes lie in a message from another process", () => {
    const moved = Buffer.concat([Buffer.alloc(1), compound("WordDocument, Entry")]).subarray(1);
    expect(formatOf(moved, "", "")).toBe("old-word");
  });

  test.each([
    ["an old .doc", () => compound("WordDocument"), "", "old-word"],
    ["RTF that is called .doc", () => "{\\rtf1 The tide is high.}", "application/msword", "old-word"],
    ["a password", () => compound("EncryptedPackage"), "", "locked-office"],
    ["an old spreadsheet", () => compound("Workbook"), "", "unsupported-type"],
    ["another zip", () => zipSync({ "xl/workbook.xml": Buffer.from("<a/>") }), "", "unsupported-type"],
    ["one cut short", () => docx(OPENING.repeat(9), {}, 0).subarray(0, -700), "", "broken-file"],
    ["one that swells", () => docx(" ".repeat(LIMITS.wordUnpackedBytes)), "", "too-complex"],
    ["too many elements", () => docx("<w:p/>".repeat(LIMITS.wordElements)), "", "too-complex"],
    ["deep nesting", () => docx(nested(LIMITS.depth)), "", "too-complex"],
  ])("%s", async (_, body, type, problem) => expect((await readBytes(body(), type)).problem).toBe(problem));
});
