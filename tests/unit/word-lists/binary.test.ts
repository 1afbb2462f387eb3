import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { readWordList } from "@/lib/word-lists/read";

function database(sql: string) {
  const folder = mkdtempSync(join(tmpdir(), "legible-test-"));
  const made = new Database(join(folder, "vocab.db"));
  made.exec(`PRAGMA page_size = 512; ${sql}`);
  made.close();
  const bytes = readFileSync(join(folder, "vocab.db"));
  rmSync(folder, { recursive: true });
  return bytes;
}

const TABLES = `CREATE TABLE WORDS (id TEXT PRIMARY KEY, word TEXT, stem TEXT, lang TEXT, category INTEGER);
  CREATE TABLE LOOKUPS (id TEXT, word_key TEXT, usage TEXT);`;
const kindle = () =>
  database(`${TABLES}
    INSERT INTO WORDS VALUES ('en:harbours', 'harbours', 'harbour', 'en', 100),
      ('en:thwarted', 'thwarted', NULL, 'en-GB', 0), ('de:Hafen', 'Hafen', 'Hafen', 'de', 0);
    INSERT INTO LOOKUPS VALUES ('1', 'en:thwarted', 'Rain thwarted us. ')`);

const rowsXml = (rows: string[][]) =>
  rows
    .map(
      (cells, r) =>
        `<row r="${r + 1}">${cells.map((cell, c) => `<c r="${"ABC"[c]}${r + 1}" t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`,
    )
    .join("");

function workbook(sheets: Record<string, string>, level: 0 | 6 = 6) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const names = Object.keys(sheets);
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((name) => `<Relationship Id="${name}" Type="${type}/worksheet" Target="worksheets/${name}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name) => [
        `xl/worksheets/${name}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, Buffer.from(xml)])), {
      level,
      mtime: "2026-01-01",
    }),
  );
}

const WORDS = rowsXml([
  ["Unit 3"],
  [],
  ["Word", "Status", "意味"],
  ["rivers", "known", "川"],
  ["lake", "learning"],
]);

describe("Kindle", () => {
  test("gives English words with their sentences", async () => {
    expect(await readWordList(kindle())).toMatchObject({
      format: "kindle",
      entries: [
        { lemma: "harbor", status: "known" },
        { lemma: "thwart", status: "learning", sentence: "Rain thwarted us." },
      ],
      skipped: [{ line: 3, text: "Hafen", reason: "other-language" }],
    });
  });

  test("asks when a script has marked every word as mastered", async () => {
    const rows = Array.from({ length: 20 }, (_, id) => `('${id}', 'river', 'river', 'en', 100)`);
    const { entries } = await readWordList(database(`${TABLES} INSERT INTO WORDS VALUES ${rows.join()}`));
    expect(entries).toEqual([{ lemma: "river", status: null }]);
  });

  test.each([
    "CREATE TABLE other (a)",
    "CREATE VIEW WORDS AS WITH RECURSIVE n(id, word, stem, lang, category) AS (SELECT 1, 1, 1, 1, 1 UNION ALL SELECT * FROM n) SELECT * FROM n WHERE id = 0",
  ])("refuses %s", (sql) => expect(readWordList(database(sql))).rejects.toThrow(/not a Kindle/));
});

describe("spreadsheets", () => {
  test("the sheet with the words is read, and the others are named", async () => {
    expect(await readWordList(workbook({ Cover: rowsXml([["My words"]]), Blank: "", List: WORDS }))).toEqual({
      format: "spreadsheet",
      entries: [
        { lemma: "river", status: "known", note: "川" },
        { lemma: "lake", status: "learning" },
      ],
      skipped: [
        { line: 0, text: "Cover", reason: "other-sheet" },
        { line: 1, text: "Unit 3", reason: "title" },
      ],
      tables: [expect.objectContaining({ column: 1, noteColumn: 3 })],
    });
  });

  test("an archive that swells is refused, even if it hides its size", async () => {
    const archive = Buffer.from(
      zipSync({ "xl/sharedStrings.xml": new Uint8Array(130 * 2 ** 20) }, { level: 1 }),
    );
    await expect(readWordList(archive)).rejects.toThrow(/when unpacked/);
    archive.writeUInt32LE(100, 22);
    await expect(readWordList(archive)).rejects.toThrow(/when unpacked/);
  });

  test("a far-off cell is refused before the grid is filled", () =>
    expect(
      readWordList(workbook({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })),
    ).rejects.toMatchObject({ status: 413 }));

  test("other archives say what to do", async () => {
    await expect(readWordList(zipSync({ "collection.anki21b": new Uint8Array(1) }))).rejects.toThrow(
      /Notes in Plain Text/,
    );
    await expect(readWordList(zipSync({ "content.xml": new Uint8Array(1) }))).rejects.toThrow(
      /Save it as CSV/,
    );
  });
});

test.each([
  ["database", kindle],
  ["workbook", () => workbook({ List: WORDS }, 0)],
])("a damaged %s gives a list or a refusal", async (_, make) => {
  const whole = make();
  const damage = fc.array(fc.tuple(fc.noBias(fc.integer({ min: 16, max: whole.length - 1 })), fc.nat(255)), {
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of changes) bytes[at] = value;
      const result = await readWordList(bytes).catch((error) => error);
      expect(isRefusal(result) || Array.isArray(result.entries), String(result.stack)).toBe(true);
    }),
    { numRuns: 200 },
  );
});
