import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { readWordList } from "@/lib/word-lists/read";
import { writeAnki, writeCsv } from "@/lib/word-lists/write";

const read = (text: string) => readWordList(Buffer.from(text));
const summary = async (text: string) =>
  (await read(text)).entries.map(({ lemma, status }) => `${lemma}${status ? `=${status}` : ""}`).join(", ");

describe("other apps", () => {
  test("Lute", async () => {
    const list = await read(
      [
        "term,parent,translation,language,tags,added,status,link_status,pronunciation",
        "harbours,harbour,puertos,English,sea;;noun,2026-11-03 09:15:00,99,y,",
        'thwart,,"frustrar,\r\nimpedir",English,,,2,,',
        "give\u200b \u200bup,,,English,,,3,,",
        "meadow,,,English,,,0,,",
        "lol,,,English,,,98,,",
        "Hafen,,,German,,,5,,",
      ].join("\r\n"),
    );
    expect(list.format).toBe("lute");
    expect(list.entries).toEqual([
      { lemma: "harbor", status: "known", note: "puertos" },
      { lemma: "thwart", status: "unknown", note: "frustrar,\r\nimpedir" },
      { lemma: "give up", status: "learning" },
    ]);
    expect(list.skipped.map(({ line, reason }) => [line, reason])).toEqual([
      [6, "not-rated"],
      [7, "ignored"],
      [8, "other-language"],
    ]);
  });

  test.each([
    [
      "lute",
      "Term,Parent,Status\nriver,,Well Known\nlake,,Learning (3)\nsea,,Unknown",
      "river=known, lake=learning",
    ],
    [
      "linguacafe",
      '"Lemma"|"Word"|"Level"\n|rivers|0\nthwart|thwarted|-5\nsea|sea|1\nlake|lake|2',
      "river=known, thwart=learning",
    ],
    [
      "linguacafe",
      "rivers|ríos|river|||learned\nlake|lago||||3\nsea|mar||||new",
      "river=known, lake=learning",
    ],
    ["lingq", "term,hint,status,sentence\nriver,río,K,\nlake,lago,1,", "river=known, lake=unknown"],
    [
      "anki",
      "#separator:tab\n#guid column:1\n#deck column:2\nabc\tDefault\t<b>river</b>[sound:a.mp3]\trío",
      "river",
    ],
    ["anki", "#separator:Semicolon\n川;river\n# a comment\n湖;lake", "river, lake"],
  ])("%s: %j", async (format, text, expected) => {
    expect((await read(text)).format).toBe(format);
    expect(await summary(text)).toBe(expected);
  });

  test("LingQ gives sentences and no status", async () => {
    const list = await read(
      'term,phrase,tag1,meaninglanguage1,meaning1\nthwart,"Rain, again, may thwart us.",,es,frustrar',
    );
    expect(list).toMatchObject({
      format: "lingq",
      entries: [{ lemma: "thwart", status: null, note: "frustrar", sentence: "Rain, again, may thwart us." }],
      skipped: [],
    });
  });

  test("an Anki cloze gives the word and its sentence", async () => {
    const { entries } = await read("#html:true\nRain may {{c1::thwart::verb}} us.\tstop<br>a&nbsp;plan");
    expect(entries).toEqual([
      { lemma: "thwart", status: null, sentence: "Rain may thwart us.", note: "stop\na plan" },
    ]);
  });
});

describe("lists as people save them", () => {
  test.each([
    ["\ufeffterm,status\nriver,99", "river=known"],
    ["term;translation;status\nriver;río, arroyo;99", "river=known"],
    ["sep=;\nWORD;Status\n\n;\nRivers;KNOWN", "river=known"],
    ["Unit 3, week 2\n\nNo.\tEnglish\tKnown?\n1\triver\tyes\n2\tlake\t0", "river=known, lake=unknown"],
    ["term,status\nriver,9.9E+01\nterm,status\nlake,1.0", "river=known, lake=unknown"],
    ["word,level\nriver,1\nlake,2", "river, lake"],
    ["harbour\nthwart\tfrustrar\ngive up", "harbor, thwart, give up"],
    ["river;río, arroyo\nlake;lago, laguna", "river, lake"],
    ["My new words\n\n1. to run (verb)\n2. **lake**\n- sea - mar\nriver 川", "run, lake, sea, river"],
    ["river, lake, sea", "river, lake, sea"],
    ["río,river\nmontaña,mountain\nperro,dog", "river, mountain, dog"],
    ["river\nword\nterm\nconstructor", "river, word, term, constructor"],
    ["river,known\nterm,known\nlake,unknown", "river=known, term=known, lake=unknown"],
    ["| word | meaning |\n| --- | --- |\n| river | río |", "river"],
    ["Wort,status\nriver,known", "river=known"],
    ["単語,意味\nriver,川", "river"],
  ])("%j", async (text, expected) => expect(await summary(text)).toBe(expected));

  test("every kind of Unicode, separator, line ending and letter case gives the same list", async () => {
    const table = [
      ["word", "status", "note"],
      ["rivers", "known", "río, arroyo; ¿sí?"],
      ["lake", "learning", ""],
    ];
    const shapes = fc.record({
      separator: fc.constantFrom(",", ";", "\t", "|"),
      lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
      title: fc.constantFrom([], ["My words, 2026"], ["Vocabulary", ""]),
      upper: fc.boolean(),
      encode: fc.constantFrom<(text: string) => Buffer>(
        (text) => Buffer.from(text),
        (text) => Buffer.from(`\ufeff${text}`),
        (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
        (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      ),
    });
    await fc.assert(
      fc.asyncProperty(shapes, async ({ separator, lineEnd, title, upper, encode }) => {
        const cellOf = (cell: string, column: number) =>
          cell.includes(separator) ? `"${cell}"` : upper && column < 2 ? cell.toUpperCase() : cell;
        const lines = [...title, ...table.map((row) => row.map(cellOf).join(separator))];
        expect((await readWordList(encode(lines.join(lineEnd)))).entries).toEqual([
          { lemma: "river", status: "known", note: "río, arroyo; ¿sí?" },
          { lemma: "lake", status: "learning" },
        ]);
      }),
    );
  });

  test("the base form wins a conflict, then the least known", async () => {
    expect(await summary("word,status\nran,unknown\nrun,known\nlake,known\nLake,learning\nlake,")).toBe(
      "run=known, lake=learning",
    );
  });

  test("rows that cannot be used are reported with their lines", async () => {
    const { skipped } = await read("My list\nword,status\nriver,known\n\n1987,known\n,known\nlake,so-so");
    expect(skipped).toEqual([
      { line: 1, text: "My list", reason: "title" },
      { line: 5, text: "1987, known", reason: "not-a-word" },
      { line: 6, text: "known", reason: "no-word" },
      { line: 7, text: "lake, so-so", reason: "unclear-status" },
    ]);
  });
});

describe("refusals", () => {
  test.each([
    ["", /no words/],
    ["word,status\n", /no words/],
    ["12\n34", /Line 1 is “12”/],
    ['word,note\nriver,río\nlake,"lago\nsea,mar', /Line 3 opens a quotation mark/],
    ["word,status\nriver,1\nlake,0", /Line 2 has the status “1”/],
    ["%PDF-1.7\nriver", /not a word list/],
    ['{"words": []}', /not a word list/],
    ["r\0i\0v\0", /not a word list/],
  ])("%j", (text, message) => expect(read(text)).rejects.toThrow(message));

  test("files past the limits", async () => {
    await expect(readWordList(Buffer.alloc(65 * 2 ** 20))).rejects.toMatchObject({ status: 413 });
    await expect(read("a\n".repeat(500_002))).rejects.toThrow(/more than 500,000 lines/);
    await expect(read(`river\n${",".repeat(200_000)}`)).rejects.toThrow(/Line 2 is longer/);
  });

  test("any input gives a list or a refusal", async () => {
    const pieces = [
      "word",
      "term",
      "status",
      "known",
      "99",
      "river",
      "川",
      ",",
      ";",
      "\t",
      "|",
      '"',
      "\n",
      "\r",
      " ",
      "#",
      "#separator:",
      "#columns:",
      "#tags column:",
      "1",
      "{{c1::",
      "<b",
      "__proto__",
    ];
    const texts = fc
      .array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" })
      .map((parts) => Buffer.from(parts.join("")));
    await fc.assert(
      fc.asyncProperty(fc.oneof(texts, texts, fc.uint8Array()), async (bytes) => {
        const result = await readWordList(bytes).catch((error) => error);
        if (result instanceof Error) expect(isRefusal(result), result.stack).toBe(true);
        else expect(new Set(result.entries.map(({ lemma }) => lemma)).size).toBe(result.entries.length);
      }),
      { numRuns: 1500 },
    );
  });
});

describe.each([
  ["CSV", writeCsv, { bom: true, from_line: 2 }],
  ["Anki", writeAnki, { delimiter: "\t", from_line: 5 }],
])("the %s export", (_, write, parsing) => {
  const awkward = fc.constantFrom(
    "=",
    "+",
    "-",
    "@",
    "'",
    "\u2060",
    '"',
    ",",
    ";",
    "\t",
    "\r",
    "\n",
    " ",
    "#html:true",
    "<b>",
    "&amp;",
    "{{c1::a}}",
  );
  const text = fc
    .string({ unit: fc.oneof(awkward, fc.string({ unit: "grapheme", maxLength: 2 })), minLength: 1 })
    .filter(Boolean);
  const words = fc.uniqueArray(
    fc.record(
      {
        lemma: fc.oneof(
          fc.constantFrom("word", "know", "status", "give up", "constructor"),
          fc.nat(30_000).map((row) => lexicon().lemmas[row]),
        ),
        status: fc.constantFrom("known", "learning", "unknown"),
        gloss: text,
        note: text,
        sentence: text,
        url: fc.webUrl(),
      },
      { requiredKeys: ["lemma", "status"] },
    ),
    { selector: ({ lemma }) => lemma },
  );

  test("imports back unchanged", () =>
    fc.assert(
      fc.asyncProperty(words, async (list) => {
        expect(await read(write(list))).toEqual({
          format: "legible",
          entries: list.map(({ gloss: _, ...kept }) => kept),
          skipped: [],
          tables: expect.anything(),
        });
      }),
      { numRuns: 300 },
    ));

  test("has no cell that a spreadsheet would run", () =>
    fc.assert(
      fc.property(words, (list) => {
        for (const cell of parse(write(list), { ...parsing, relax_column_count: true }).flat())
          expect(cell).not.toMatch(/^[\t\r]|^\s*[=+\-@]/);
      }),
    ));
});
