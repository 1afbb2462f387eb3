// Damages good inputs at random, and gives them to the parsers that Legible wrote. fast-check is seeded.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readWords } from "@/lib/features/words/files";
import { openDictd, openTei } from "@/lib/gloss/freedict";
import { countSections, markUp } from "@/lib/gloss/markup";
import { sanitizeArticle } from "@/lib/page/article";
import { extractDocument } from "@/lib/page/document";
import { embeddedPicture } from "@/lib/page/embedded-picture";
import { TooComplex } from "@/lib/page/limits";
import { extractPdf } from "@/lib/page/pdf";
import { pdfPicture } from "@/lib/page/pdf/picture";
import { element, toHtml } from "@/lib/page/tree";
import { shippedPath } from "@/lib/paths";
import { brave } from "@/lib/providers/apis/brave";
import { kiwix } from "@/lib/providers/apis/kiwix";
import { mwmbl } from "@/lib/providers/apis/mwmbl";
import { searxng } from "@/lib/providers/apis/searxng";
import { wikipedia } from "@/lib/providers/apis/wikipedia";
import { mergeHits } from "@/lib/providers/merge";
import type { ProviderApi } from "@/lib/providers/provider";
import { isRefusal } from "@/lib/refusal";
import { profileText } from "@/lib/vocabulary/profile";
import { scratchFolder } from "./app";
import { DRAWING, epub, navOf } from "./epub";
import { bitmap, pdfFile, put, raised, rule, set } from "./pdf-file";
import { PROSE } from "./site";
import { docx, wordParagraph, wordPicture } from "./word";

/** Inputs reach about 300 kB. One that needs this much processor time counts as a hang. */
const HANG_SECONDS = 3;
const PIECES = [
  ..."\0\n\r\t \"'<>&,;/\\()[]{}.-:%09Aé語\u202e",
  "😀",
  "__proto__",
  "constructor",
  "null",
  "1e999",
  "<table>",
  "<math>",
  "</",
];

const change = fc.record({
  at: fc.noBias(fc.nat(9999)),
  length: fc.nat(12),
  insert: fc.oneof(
    fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece)),
    fc.uint8Array({ maxLength: 4 }),
    fc.constant(null),
  ),
  times: fc.constantFrom(0, 1, 1, 1, 1, 1, 2, 300, 20_000),
});

/** Replaces a few bytes with others, or repeats them, which is what makes a slow parser show. */
function damage(whole: Buffer, { at, length, insert, times }): Buffer {
  const start = Math.floor((at / 10_000) * whole.length);
  const piece = insert ?? whole.subarray(start, start + length);
  const repeated = Array(whole.length > 100_000 ? 1 : times).fill(piece);
  return Buffer.concat([whole.subarray(0, start), ...repeated, whole.subarray(start + length)]);
}

/** These parsers may throw, and their callers say that the input is bad. What they return must be usable. */
function unlessRefused<Parsed>(parse: () => Parsed): Parsed | undefined {
  try {
    return parse();
  } catch {}
}

const BASE = "https://example.org";
const hit = {
  url: `${BASE}/a?b=c`,
  title: "A <b>river</b>",
  content: "Water",
  description: "Water &amp; ice",
  snippet: "<i>x</i>",
};
const reply = (service: ProviderApi, seed: unknown) => ({
  seed: typeof seed === "string" ? seed : JSON.stringify(seed),
  parse: (bytes: Buffer) => mergeHits([unlessRefused(() => service.parse(bytes.toString(), 1))?.hits ?? []]),
});
const imported = (seed: string) => ({
  seed,
  parse: (bytes: Buffer) => readWords(bytes).catch((error) => isRefusal(error) || Promise.reject(error)),
});
const page = (body: Uint8Array, contentType: string) => extractDocument({ body, contentType, url: BASE });
const book = (contents: Buffer) =>
  zipSync(
    {
      mimetype: Buffer.from("application/epub+zip"),
      "META-INF/container.xml": Buffer.from('<rootfile full-path="book.opf"/>'),
      "book.opf": contents,
      "one.xhtml": Buffer.from(PROSE),
    },
    { level: 0, mtime: "2020-01-01" },
  );
const CONTENTS =
  '<package><title>Plants</title><item id="a" href="one.xhtml"/><itemref idref="a"/></package>';
const CHAPTER = `<style>.v{display:block}</style><h2 id="a">One</h2><p><span class="v">A lamp<a epub:type="noteref" href="two.xhtml#n">1</a></span><span epub:type="pagebreak">2</span><![CDATA[&]]></p>${DRAWING}<object data="x"><img src="a.svg" width="9"/></object>`;
const WORD_BODY = `${wordParagraph("Plants need light.", '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>')}
  <w:tbl><w:tr><w:tc>${wordParagraph(wordPicture("a.png"))}</w:tc></w:tr></w:tbl><w:p><m:oMath><m:f><m:num/></m:f></m:oMath></w:p>`;
/** A text format cannot be broken, so that problem would be a crash that was caught. */
const text = (seed: string, contentType: string) => ({
  seed,
  parse: async (bytes: Buffer) => expect((await page(bytes, contentType)).problem).not.toBe("broken-file"),
});
const PDF_PAGE = [
  put("Tides", 50, 100, { size: 18 }),
  set(
    [
      `The tide is the slow rise${raised("1")} and fall of the moun-`,
      "tain lake at the caf\\264e, twice a day.",
    ],
    50,
    130,
  ),
  set(["1. High . . . . . . 3", "\\225 Low water"], 320, 130),
  ...[200, 214, 228].map((y) => rule(50, y - 10, 300, y - 10) + put("Dover", 55, y) + put("6.7", 200, y)),
  `${bitmap(50, 260, 100, 80)}200 500 m 220 560 260 560 300 500 c S\n${put("Figure 1: A wave.", 90, 360)}`,
  put("a + b", 150, 400, { font: "symbol" }) + put("wait();", 50, 430, { font: "mono" }),
].join("");
/** PDFium may refuse a file, but our layout of what it gives must not fail. */
async function readPdf(body: Buffer) {
  const { content } = await extractPdf(body, true).catch((error) =>
    error instanceof TypeError || error instanceof RangeError
      ? Promise.reject(error)
      : { content: element("div", []) },
  );
  const html = toHtml(content);
  expect(html).not.toMatch(/="[^"]*(?:NaN|Infinity)/);
  await pdfPicture(body, /embedded:([^"]*)/.exec(html)?.[1] ?? "");
}
const at = "2026-01-01T00:00:00.000Z";
const folder = scratchFolder();

function lookUpInDictd(index: Buffer | string, articles: Buffer | string) {
  writeFileSync(join(folder, "eng-spa.index"), index);
  writeFileSync(join(folder, "eng-spa.dict.dz"), gzipSync(articles));
  return unlessRefused(() => openDictd(join(folder, "eng-spa.index")))?.("bank");
}
const ENTRY =
  "bank /bæŋk/ <n>\n1. orilla, ribera (de un río)\nsloping land\nII. <v> [fin.] 2. depositar\n see: {banks}\n";

const TARGETS: Record<string, { seed: string | Uint8Array; parse(bytes: Buffer): unknown }> = {
  "a CSV word list": imported('word,status,note\nriver,known,"a, ""b"""\ngive up,learning,\n'),
  "a plain word list": imported("1. river - 川\n2. to give up (v.)\n- colour/color\n"),
  "an Anki export": imported(
    "#separator:tab\n#html:true\n#tags column:3\n<b>river</b>[sound:a.mp3]\t{{c1::川}}\tknown\n",
  ),
  "a learner's archive": imported(
    JSON.stringify({
      format: "legible",
      version: 1,
      preferences: {},
      answers: [{ lemma: "river", known: true, source: "click", at }],
      words: [{ lemma: "river", note: "", sentence: "", url: BASE, card: null }],
      documents: [],
      visits: [{ target: BASE, title: "", place: 0, at }],
    }),
  ),
  "an EPUB's bytes": {
    seed: book(Buffer.from(CONTENTS)),
    parse: (bytes) => page(bytes, "application/epub+zip"),
  },
  "an EPUB's contents": { seed: CONTENTS, parse: (bytes) => page(book(bytes), "application/epub+zip") },
  "an EPUB's chapter": {
    seed: CHAPTER,
    async parse(bytes) {
      const body = epub({ one: bytes.toString(), two: PROSE }, { files: { "a.svg": DRAWING } });
      const { html = "" } = (await page(body, "application/epub+zip")).page ?? {};
      markUp(html, 1);
      countSections(html);
      await embeddedPicture(body, "book%2Fone.xhtml#0");
    },
  },
  "an EPUB's list of chapters": {
    seed: navOf([["One", "one.xhtml#a"]]),
    parse: (bytes) => page(epub({ one: PROSE }, { files: { "nav.xhtml": bytes } }), "application/epub+zip"),
  },
  "a drawing in a zip": {
    seed: DRAWING,
    parse: (bytes) => embeddedPicture(epub({}, { files: { "a.svg": bytes } }), "book%2Fa.svg"),
  },
  "a Word file's bytes": { seed: docx(WORD_BODY, {}, 0), parse: (bytes) => page(bytes, "") },
  "a Word file's text": { seed: WORD_BODY, parse: (bytes) => page(docx(bytes.toString(), {}, 0), "") },
  "a Markdown file": text(
    "---\ntitle: Plants\n---\n# Light\n\n> 1. **Plants** need _light_[^a] and [water](#light).\n\n![A](a.png) <b>x</b>\n\n|a|b|\n|-|-|\n|`1`|2|\n\n[^a]: Mostly.\n",
    "text/markdown",
  ),
  "an SRT file": text(
    "1\n00:00:01,000 --> 00:00:02,000\n- <i>Plants</i> need light.\n\n2\n00:00:02,000 --> 00:00:03,000\n{\\an8}ANN: Do they?\n",
    "text/plain",
  ),
  "a WebVTT file": text(
    "WEBVTT\n\nNOTE a\n\nb\n00:01.000 --> 00:02.000 line:0\n<v Ann>plants &amp; trees\n\n00:02.000 --> 00:03.000\nplants &amp; trees\nneed<00:02.500><c> light</c>\n",
    "text/vtt",
  ),
  "plain text": text(
    "Plants\r\n\r\n  Most of the _green_ plants that grow on the land need sun-\nlight and water.\n- one\n- two\n",
    "text/plain",
  ),
  "a PDF's bytes": {
    seed: pdfFile([PDF_PAGE, PDF_PAGE], { title: "Tides", outline: [["Tides", 1]] }),
    parse: readPdf,
  },
  "a PDF's page": { seed: PDF_PAGE, parse: (bytes) => readPdf(pdfFile([bytes.toString("latin1")])) },
  "a web page": {
    seed: readFileSync(shippedPath("samples/photosynthesis-two-stages.html")),
    parse: (bytes) => page(bytes, "text/html"),
  },
  "an article to sanitise": {
    seed: `<h1 id="a">T</h1><a href="${BASE}" onclick="x">b</a><img src="${BASE}/a.png"><table><td colspan="2"><math><mi>x</mi></math></table><script>x</script>`,
    parse(bytes) {
      try {
        const article = sanitizeArticle(bytes.toString(), { linkTo: String, pictureAt: String });
        expect(JSON.stringify(article)).not.toMatch(/"tag":"script"|"onclick":|"(href|src)":"(?!https?:|#)/);
      } catch (error) {
        if (!(error instanceof TooComplex)) throw error;
      }
    },
  },
  "a text to tokenise": {
    seed: `Dr. Smith's well-known U.S. dogs don't eat 3.5 kg (e.g. H2O) at ${BASE}/a or a@b.org… “Naïve,” she said!\nTHE END`,
    parse: (bytes) => profileText(bytes.toString()),
  },
  "SearXNG's reply": reply(searxng(BASE), { results: [hit, hit], corrections: ["a"], suggestions: [] }),
  "Brave's reply": reply(brave(BASE, "key"), { query: { altered: "a" }, web: { results: [hit] } }),
  "Wikipedia's reply": reply(wikipedia("wikipedia", BASE, true), { query: { search: [hit] } }),
  "Mwmbl's reply": reply(mwmbl(BASE), [
    { url: hit.url, title: [{ value: "A river" }], extract: [{ value: "Water" }] },
  ]),
  "Kiwix's reply": reply(
    kiwix(BASE, "book"),
    "<channel><item><title>River</title><link>/a/River</link><description>A <b>b</b></description></item></channel>",
  ),
  "a FreeDict article": { seed: ENTRY, parse: (bytes) => lookUpInDictd("bank\tA\t////\n", bytes) },
  "a FreeDict index": {
    seed: "ant\tA\tB\nbank\tA\tBk\nbank\tB\tC\ncat\tA\tB\n",
    parse: (bytes) => lookUpInDictd(bytes, ENTRY),
  },
  "a FreeDict TEI file": {
    seed: '<entry><orth>bank</orth><pos>n</pos><sense><cit type="trans"><quote>rive (f)</quote></cit></sense></entry>',
    parse(bytes) {
      writeFileSync(join(folder, "eng-fra.tei"), bytes);
      return unlessRefused(() => openTei(join(folder, "eng-fra.tei")))?.("bank");
    },
  },
};

export function fuzzParsers(numRuns: number) {
  test.each(Object.entries(TARGETS))("damage to %s causes no crash or hang", async (_, { seed, parse }) => {
    const whole = Buffer.from(seed);
    await parse(whole);
    const survives = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 4 }), async (changes) => {
      const [bytes, before] = [changes.reduce(damage, whole), process.cpuUsage()];
      // Only a script's time limit can break into an endless loop.
      await runInNewContext("run()", { run: () => parse(bytes) }, { timeout: 30_000 });
      expect(process.cpuUsage(before).user / 1e6).toBeLessThan(HANG_SECONDS);
    });
    await fc.assert(survives, { numRuns, endOnFailure: true });
  });
}
