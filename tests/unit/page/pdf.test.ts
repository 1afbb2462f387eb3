import { deflateSync } from "node:zlib";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { extractDocument } from "@/lib/page/document";
import { LIMITS } from "@/lib/page/limits";
import { pdfPicture } from "@/lib/page/pdf/picture";
import { spellerOf } from "@/lib/page/pdf/spelling";
import { launchTestBrowser } from "../../support/browser";
import { bitmap, pdfFile, put, raised, rule, set } from "../../support/pdf-file";
import { SENTENCES } from "./pages";

const TIDE = [
  "The tide is the slow rise and fall of the sea, and",
  "it happens about twice a day on most of the long",
  "coasts of the world.",
];
const MOON = [
  "It is caused by the pull of the Moon, which draws",
  "the water of the oceans towards itself as the old",
  "Earth turns below it.",
];
const [tide, moon] = [TIDE.join(" "), MOON.join(" ")];
const OPENING = set(TIDE, 50, 200);

const extract = (body: Uint8Array, whole = true) =>
  extractDocument({ body, contentType: "", url: "", whole });

async function read(...args: Parameters<typeof pdfFile>) {
  const { page, problem } = await extract(pdfFile(...args));
  expect(problem).toBeNull();
  return { ...page, lines: page.text.split("\n") };
}

/** The HTML that is added by what is drawn under an ordinary paragraph. */
const htmlOf = async (drawn: string) =>
  (await read([OPENING + drawn])).html.slice(`<div><p>${tide}</p>`.length, -6);
const refsIn = (html: string) => [...html.matchAll(/src="embedded:([^"]+)"/g)].map(([, ref]) => ref);
const meanColour = async (picture: Buffer) =>
  (await sharp(picture).stats()).channels.map(({ mean }) => Math.round(mean / 255));

async function withLimits(limits: Partial<Record<keyof typeof LIMITS, number>>, work: () => Promise<void>) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, limits);
  await work().finally(() => Object.assign(LIMITS, before));
}

describe("words", () => {
  test.each([
    ["hap", "pens", "", ""],
    ["some", "thing", "", ""],
    ["high", "dimensional", "", "-"],
    ["self", "taught", "", "-"],
    ["family", "owned", "", "-"],
    ["state-of-the", "art", "", "-"],
    ["well-inten", "tioned", "", ""],
    ["Anglo", "Saxon", "", "-"],
    ["COVID", "19", "", "-"],
    ["x", "ray", "", "-"],
    ["CHAP", "TER", "", ""],
    ["pre", "and post-war", "", "- "],
    ["zorb", "ulator", "", ""],
    ["data", "base", "", ""],
    ["data", "base", "a data-base and two data-bases", "-"],
    ["tablet", "server", "", "-"],
    ["tablet", "server", "the tabletserver", ""],
    ["Map", "Reduce", "with MapReduce", ""],
  ])("%s- %s, in a document that says '%s'", (start, end, elsewhere, between) =>
    expect(spellerOf([elsewhere, `${start}-`, end]).hyphenBetween(start, end)).toBe(between),
  );

  test("ligatures are their letters, whether or not the file names them", async () =>
    expect(await htmlOf(put("They \\001nd a \\002at \\003eld.", 50, 300, { font: "joined" }))).toBe(
      "<p>They find a flat field.</p>",
    ));

  test("an accent joins its letter, whichever is drawn first", async () => {
    const back = (by: number) => `) Tj [${by}] TJ (`;
    const drawn = put(
      `A fac${back(420)}\\270${back(-87)}ade in ${back(-110)}\\250${back(443)}uber Zu${back(443)}\\250${back(-110)}rich.`,
      50,
      300,
    );
    expect(await htmlOf(drawn)).toBe("<p>A façade in über Zürich.</p>");
  });

  test("a large first letter and spaced letters make whole words", async () => {
    const spaced = `q 3 Tc ${put("THE OPEN SEA", 50, 280, { font: "bold" })}Q\n`;
    const drawn =
      spaced +
      put("W", 50, 322, { size: 30 }) +
      set(["hen the Sun and the Moon stand in one line,", "their pulls add together."], 80, 310);
    expect(await htmlOf(drawn)).toBe(
      "<h2>THE OPEN SEA</h2><p>When the Sun and the Moon stand in one line, their pulls add together.</p>",
    );
  });

  test("a note's mark is no part of its word, and the note waits for the end of the paragraph", async () => {
    const { html, prose } = await read([
      set([`The keeper lit the lantern${raised("1")} in a room of 9 m${raised("2")} on a moun-`], 50, 650) +
        put(`) Tj 4 Ts /plain 6 Tf (1) Tj 0 Ts /plain 8 Tf (It burned oil.`, 50, 700),
      OPENING.replace("The tide", "tain. The tide"),
    ]);
    expect(html).toBe(
      `<div><p>The keeper lit the lantern<sup><a href="#note-1-1">[1]</a></sup> in a room of 9 m<sup>2</sup> on a mountain. ${tide}</p><p id="note-1-1"><small><sup>[1]</sup> It burned oil.</small></p></div>`,
    );
    expect(prose).not.toContain("lantern1");
  });

  test("a space that is squeezed into a kern parts no word", async () =>
    expect(await htmlOf(put("The ob) Tj [( )222] TJ (ject is) Tj [-150] TJ (wet.", 50, 300))).toBe(
      "<p>The object is wet.</p>",
    ));

  test("text stays text", async () =>
    expect(await htmlOf(put("<script>a & b</script>", 50, 300))).toBe(
      "<p>&lt;script&gt;a &amp; b&lt;/script&gt;</p>",
    ));
});

describe("margins", () => {
  const pages = (head: (number: number) => string) =>
    [1, 2, 3, 4, 5, 6].map((number) => head(number) + OPENING);
  const NAMES = ["", "Nets", "Boats", "Bees", "Apples", "Walls", "Letters"];

  test.each([
    ["a head that is always the same", () => put("The Sea School Reader", 50, 40)],
    [
      "a head that changes on every page, with its number",
      (n) => put(NAMES[n], 50, 40) + put(`${n + 20}`, 500, 40),
    ],
    ["a small head that changes, with no number", (n) => put(NAMES[n], 50, 40, { size: 8 })],
    ["page numbers", (n) => put(`Page ${n} of 6`, 250, 770)],
    ["a logo", () => bitmap(50, 20, 60, 60)],
  ])("%s is dropped", async (_, head) =>
    expect((await read(pages(head))).html).toBe(`<div>${`<p>${tide}</p>`.repeat(6)}</div>`),
  );

  test.each([
    ["Chapter", { size: 18 }],
    ["Exercise", { font: "bold" }],
  ])("'%s 1' at the top of each page is kept", async (word, type) =>
    expect((await read(pages((n) => put(`${word} ${n}`, 50, 100, type)))).headings).toEqual(
      [1, 2, 3, 4, 5, 6].map((n) => `${word} ${n}`),
    ),
  );
});

describe("layout", () => {
  test("paragraphs are joined across lines and pages", async () => {
    const first =
      put("Tides", 50, 20, { size: 20 }) +
      set(
        [
          "The tide is the slow rise and fall of the sea, and it hap-",
          "pens about twice a day on most of the coasts.",
        ],
        50,
        60,
      );
    const { title, lines } = await read([
      first + put(MOON[0], 50, 100) + put("1", 50, 760),
      set(MOON.slice(1), 50, 40) + put("2", 50, 760),
    ]);
    expect([title, ...lines]).toEqual([
      "Tides",
      "Tides",
      "The tide is the slow rise and fall of the sea, and it happens about twice a day on most of the coasts.",
      moon,
    ]);
  });

  const [left, right] = [
    [...TIDE.slice(0, 2), ...TIDE],
    [...MOON.slice(0, 2), ...MOON],
  ];
  const title = put("The tides of the world and the Moon that makes them", 50, 100, { size: 18 });

  test.each([
    ["one after the other", title + set(left, 50, 200) + set(right, 300, 200)],
    ["right to left", set(right, 300, 200) + title + set(left, 50, 200)],
    [
      "row by row",
      title +
        left.map((line, at) => put(line, 50, 200 + 12 * at) + put(right[at], 300, 200 + 12 * at)).join(""),
    ],
  ])("columns that are drawn %s are read in order", async (_, drawn) =>
    expect((await read([drawn])).lines.slice(1)).toEqual([left.join(" "), right.join(" ")]),
  );

  test.each([0, 90, 180, 270])(
    "a page that is turned by %i degrees is read and drawn upright",
    async (degrees) => {
      const body = pdfFile([OPENING + bitmap(50, 300, 200, 100)], {
        page: `/Rotate ${degrees}/CropBox[20 30 580 790]`,
      });
      const { page } = await extract(body);
      expect(page.text).toBe(tide);
      const picture = await pdfPicture(body, refsIn(page.html)[0]);
      const { format, width, height } = await sharp(picture).metadata();
      expect([format, Math.round(width / 100), Math.round(height / 100)]).toEqual(["webp", 6, 3]);
      expect(await meanColour(picture)).toEqual([1, 0, 0]);
    },
  );

  test("headings have their depth, and the outline finds those that look like text", async () => {
    const chapter = (name: string) =>
      put(name, 50, 150, { size: 16 }) +
      OPENING +
      put(`About ${name}`, 50, 270, { font: "bold" }) +
      set(MOON, 50, 290);
    const { html } = await read([chapter("Tides"), chapter("Waves")]);
    expect(html.match(/<h\d>[^<]*/g)).toEqual([
      "<h2>Tides",
      "<h3>About Tides",
      "<h2>Waves",
      "<h3>About Waves",
    ]);
    const plain = await read([put("Spring tides", 50, 170) + OPENING], { outline: [["Spring tides", 1]] });
    expect(plain.headings).toEqual(["Spring tides"]);
  });

  test.each([
    ["Tides and waves", "Tides and waves"],
    ["Template for reports", "Tides"],
    ["report.docx", "Tides"],
  ])("with the stated title '%s', the title is '%s'", async (stated, shown) => {
    const drawn = put("Tides", 50, 100, { size: 20 }) + put("and waves", 50, 150) + OPENING;
    expect((await read([drawn], { title: stated })).title).toBe(shown);
  });

  test("lists nest, and keep their numbers", async () => {
    const drawn =
      put("3. Find the beach.", 50, 300) +
      set(["\\225 Take a map.", "\\225 Take a hat."], 70, 312) +
      put("4. Wait for the tide.", 50, 336);
    expect(await htmlOf(drawn)).toBe(
      '<ol start="3"><li>Find the beach.<ul><li>Take a map.</li><li>Take a hat.</li></ul></li><li>Wait for the tide.</li></ol>',
    );
  });

  test("three columns keep their order when their notes are drawn last", async () => {
    const three = ["one", "two", "six"].map((word) => [
      `This is column ${word} of the page, and`,
      "it runs on for a few more lines until",
      "it comes at last to its own full stop.",
    ]);
    const drawn =
      three.map((lines, at) => set(lines, 30 + 185 * at, 200)).join("") +
      three.map((_, at) => put(`See the tide tables, part ${at}.`, 30 + 185 * at, 238, { size: 7 })).join("");
    expect((await read([drawn])).lines.filter((line) => !line.startsWith("See"))).toEqual(
      three.map((lines) => lines.join(" ")),
    );
  });

  test("the numbers of a draft's lines are dropped", async () => {
    const numbers = set(["1", "2", "3", "4", "5", "6", "7", "8", "9"], 20, 200);
    expect((await read([numbers + set([...TIDE, ...MOON, ...TIDE], 50, 200)])).lines).toEqual([
      tide,
      moon,
      tide,
    ]);
  });

  test("an exercise keeps its gaps, and an underline is none", async () => {
    const gap = (y: number) =>
      put("The tide", 50, y) +
      rule(92, y + 1, 150, y + 1) +
      put("twice a day.", 153, y) +
      rule(180, y + 1, 205, y + 1);
    expect(await htmlOf(gap(300) + gap(320) + gap(340))).toBe("<p>The tide ____ twice a day.</p>".repeat(3));
  });

  test("an exercise's dotted gap is no table of contents", async () =>
    expect(await htmlOf(put("The tide is ........ today", 50, 300))).toBe(
      "<p>The tide is ........ today</p>",
    ));

  test("a note in the margin stays out of the line beside it", async () => {
    const { lines } = await read([
      put(TIDE[0], 50, 200) + put("See the tables.", 320, 200, { size: 7 }) + set(TIDE.slice(1), 50, 212),
    ]);
    expect(lines).toEqual([tide, "See the tables."]);
  });

  test("code whose lines are tinted one by one is no chart", async () => {
    const tints = [0, 1, 2, 3, 4].map((at) => `q 0.9 g 45 ${497 - 12 * at} 300 12 re f Q\n`).join("");
    expect(await htmlOf(tints + put("go();", 50, 300, { font: "mono" }))).toBe(
      "<pre><code>go();</code></pre>",
    );
  });

  test("code keeps its lines and indents", async () =>
    expect(await htmlOf(set(["if (tide) {", "    wait();", "}"], 50, 300, { font: "mono" }))).toBe(
      "<pre><code>if (tide) {\n    wait();\n}</code></pre>",
    ));

  test("a printed table of contents is kept, and not counted as prose", async () => {
    const { text, prose } = await read([
      OPENING + set(["Tides . . . . . . . . 1", "Waves . . . . . . . . 12"], 50, 300),
    ]);
    expect([text, prose]).toEqual([`${tide}\nTides\n1\nWaves\n12`, tide]);
  });

  const ROWS = [
    ["Port", "High", "Low"],
    ["Dover", "6.7", "0.8"],
    ["Saint Malo", "12.1", "1.5"],
  ];
  const cells = ROWS.map((row, at) =>
    row.map((cell, column) => put(cell, 55 + 100 * column, 312 + 18 * at)).join(""),
  ).join("");
  const levels = (...tops: number[]) => tops.map((top) => rule(50, top, 350, top)).join("");

  test.each([
    ["no rules", ""],
    ["three rules", levels(300, 318, 354)],
    ["a grid", levels(300, 318, 336, 354) + [50, 150, 250, 350].map((x) => rule(x, 300, x, 354)).join("")],
  ])("a table with %s keeps its rows and cells", async (_, rules) =>
    expect((await htmlOf(cells + rules)).replace(/(<\/?)th>/g, "$1td>")).toBe(
      `<table><tbody>${ROWS.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>`).join("")}</tbody></table>`,
    ),
  );

  test("a grid that an arrow points to is a part of a diagram", async () =>
    expect(
      await htmlOf(
        cells + levels(300, 318, 336, 354) + rule(350, 330, 450, 400) + put("Figure 1: Ports.", 150, 420),
      ),
    ).toMatch(/^<figure><img [^>]*Dover[^>]*><figcaption>/));

  test("text in a frame or on a tint is text", async () =>
    expect(await htmlOf(`q 0.9 g 40 440 260 80 re B Q\n${set(MOON, 50, 310)}`)).toBe(`<p>${moon}</p>`));
});

describe("figures", () => {
  const plot = (x: number) =>
    rule(x, 300, x, 400) +
    rule(x, 400, x + 150, 400) +
    rule(x, 400, x + 150, 320) +
    put("metres", x + 50, 410, { size: 7 });

  test("drawings side by side each get their labels and their caption", async () => {
    const html = await htmlOf(
      plot(60) + put("Figure 1: Rise.", 90, 430) + plot(330) + put("Figure 2: Fall.", 360, 430),
    );
    expect(html).toMatch(
      /^(<figure><img [^>]*alt="metres"><figcaption>Figure (1: Rise|2: Fall).<\/figcaption><\/figure>){2}$/,
    );
    expect(refsIn(html).map((ref) => Math.round(ref.split("-")[2] / 10))).toEqual([6, 33]);
  });

  test("a paragraph goes on past a figure", async () => {
    const { lines, figures } = await read([
      set(TIDE.slice(0, 2), 50, 200) +
        bitmap(50, 230, 200, 100) +
        put("Fig. 1. Red.", 50, 345) +
        put(TIDE[2], 50, 380),
    ]);
    expect([lines, figures]).toEqual([[tide, "Fig. 1. Red."], []]);
  });

  test("the words on a picture book's page are text, and the picture is kept", async () => {
    const { html, text } = await read([bitmap(0, 0, 600, 800) + OPENING]);
    expect([text, refsIn(html)]).toEqual([tide, ["1-0-0-0-600-800"]]);
  });

  test("a fraction is drawn, as it cannot be told in a line", async () => {
    const symbols = (text: string, x: number, y: number) => put(text, x, y, { font: "symbol" });
    expect(
      await htmlOf(
        symbols("a =", 150, 300) +
          symbols("b + g", 180, 292) +
          rule(180, 297, 205, 297) +
          symbols("d", 190, 308),
      ),
    ).toMatch(/^<figure><img [^>]*><\/figure>$/);
  });

  test("a scan's figure is the room over its caption", async () => {
    const { html } = await read([
      `${bitmap(0, 0, 600, 800)}3 Tr ${OPENING}${put("Figure 1. The harbour at low water.", 80, 400)}`,
    ]);
    expect(html).toMatch(
      /^<div><p>[^<]*<\/p><figure><img src="embedded:1-0-\d+-22\d-\d+-16\d"[^>]*><figcaption>/,
    );
  });

  test("a scan's figure may be under its caption", async () => {
    const { html } = await read([
      `${bitmap(0, 0, 600, 800)}3 Tr ${OPENING}${put("Figure 1. The harbour at low water.", 80, 250)}${set(MOON, 50, 350)}`,
    ]);
    expect(html).toMatch(/<img src="embedded:1-0-\d+-25\d-\d+-\d\d"[^>]*><figcaption>/);
  });

  test("a picture's size is bounded, and a bad reference gives none", async () => {
    const body = pdfFile([OPENING]);
    expect(await sharp(await pdfPicture(body, "1-0-0-0-99999-50000")).metadata()).toMatchObject({
      width: 1800,
      height: 900,
    });
    for (const ref of [
      "",
      "../a.png",
      "0-0-0-0-9-9",
      "2-0-0-0-9-9",
      "1-4-0-0-9-9",
      "1-0-600-0-9-9",
      "1-0-0-0-0-9",
    ])
      expect(await pdfPicture(body, ref)).toBeNull();
    expect(await pdfPicture(Buffer.from("%PDF-1.4"), "1-0-0-0-9-9")).toBeNull();
  });
});

describe("what cannot be read", () => {
  const scan = bitmap(0, 0, 600, 800);
  const key = `<${"ab".repeat(32)}>`;

  test.each([
    ["scanned", pdfFile([scan, scan])],
    [
      "scanned",
      pdfFile([1, 2, 3].map(() => scan + put("Downloaded from the library of the Sea School", 50, 780))),
    ],
    [
      "password",
      pdfFile([OPENING], {
        trailer: `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>/ID[${key}${key}]`,
      }),
    ],
    ["no-text", pdfFile([""])],
    ["broken-file", pdfFile([null])],
  ])("is refused as %s", async (problem, body) =>
    expect(await extract(body)).toMatchObject({ format: "pdf", problem }),
  );

  test("pages that are damaged or scanned are named, and the scanned are shown", async () => {
    const { omissions, html, lines } = await read([OPENING, scan, "", set(MOON, 50, 200), null]);
    expect(omissions).toEqual([
      { code: "damaged", pages: [5] },
      { code: "scanned", pages: [2] },
    ]);
    expect([lines, refsIn(html)]).toEqual([[tide, moon], ["2-0-0-0-600-800"]]);
  });

  test("a page with signs that have no name is named", async () =>
    expect((await read([OPENING + put("7 \\003 8", 50, 300, { font: "joined" })])).omissions).toEqual([
      { code: "unsupported", pages: [1] },
    ]));

  test("only the first pages are scored", async () => {
    const { page } = await extract(pdfFile(Array(LIMITS.pdfPages + 2).fill(OPENING)), false);
    expect(page.text.split("\n")).toHaveLength(LIMITS.pdfPages);
    expect(page.type.explanatory).toBeGreaterThan(0.7);
  });

  test.each([{ wholePdfPages: 2 }, { pdfCharacters: 200 }, { pdfParts: 5 }, { elements: 1002 }])(
    "past %o, the pages that are left out are named",
    (limits) =>
      withLimits(limits, async () =>
        expect(await read(Array(4).fill(OPENING))).toMatchObject({
          lines: [tide, tide],
          omissions: [{ code: "too-long", pages: [3, 4] }],
        }),
      ),
  );

  test("a file that swells past the memory limit is refused, and the next is read", () =>
    withLimits({ pdfMemoryBytes: 40e6 }, async () => {
      const packed = deflateSync(Buffer.alloc(140e6, " "), { level: 1 }).toString("latin1");
      const body = pdfFile([packed])
        .toString("latin1")
        .replace(`<</Length ${packed.length}`, "$&/Filter/FlateDecode");
      expect((await extract(Buffer.from(body, "latin1"))).problem).toBe("too-complex");
      expect((await read([OPENING])).text).toBe(tide);
    }));

  test("wherever words are put, each is in the text or in a picture", () => {
    const word = fc.record({
      x: fc.nat(8),
      y: fc.nat(30),
      size: fc.constantFrom(7, 10, 10, 16),
      isRuled: fc.boolean(),
    });
    return fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(word, { selector: ({ x, y }) => `${x} ${y}`, maxLength: 25, size: "max" }),
        async (words) => {
          const drawn = words.map(
            ({ x, y, size, isRuled }, at) =>
              put(`w${at}x`, 50 + 55 * x, 260 + 14 * y, { size }) +
              (isRuled ? rule(45, 263 + 14 * y, 550, 263 + 14 * y) : ""),
          );
          const { html } = await read([OPENING + drawn.join("")]);
          expect((html.match(/w\d+x/g) ?? []).sort()).toEqual(words.map((_, at) => `w${at}x`).sort());
        },
      ),
      { numRuns: 60, seed: 1 },
    );
  });
});

test("a page that Chromium printed comes back with its structure", async () => {
  const browser = await launchTestBrowser();
  const tab = await browser.newPage();
  const text = `<p>${SENTENCES.join(" ")}</p>`;
  const list = "<ul><li>High water<ul><li>Spring tides</li></ul></li><li>Low water</li></ul>";
  const table = `<table><tbody><tr><th>Port</th><th>What happens</th></tr><tr><td>Dover</td><td>${SENTENCES[0]}</td></tr><tr><td>Brest</td><td>${SENTENCES[1]}</td></tr></tbody></table>`;
  await tab.setContent(`<style>td, th { border: 1px solid } table { border-collapse: collapse }</style>
    <h1>Tides</h1><div style="columns: 2">${text}${text}</div><h2>Kinds</h2>${list}${table}
    <figure><svg width="200" height="200"><circle cx="100" cy="100" r="100" fill="blue"/></svg><figcaption>Figure 1: The Moon.</figcaption></figure>${text}`);
  const body = await tab.pdf({ displayHeaderFooter: false, outline: true, tagged: true });
  await browser.close();
  const { page } = await extract(body);
  expect(page.html.replace(/<img [^>]*>/, "<img>")).toBe(
    `<div><h2>Tides</h2>${text}${text}<h3>Kinds</h3>${list}${table}<figure><img><figcaption>Figure 1: The Moon.</figcaption></figure>${text}</div>`,
  );
  expect(await meanColour(await pdfPicture(body, refsIn(page.html)[0]))).toEqual([0, 0, 1]);
});
