import { textContent } from "domutils";
import fc from "fast-check";
import { parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { articleFor } from "@/lib/features/reader/article";
import { markUp } from "@/lib/gloss/markup";
import { glosserFor } from "@/lib/learners/glosser";
import { textToHtml } from "@/lib/page/article";
import { occurrenceIn } from "@/lib/text/occurrence";
import { typicalModel } from "@/lib/vocabulary/model";
import { openTestGlossary } from "../../support/glossary";

const model = typicalModel(3000);
const glosser = glosserFor(openTestGlossary(), { model, preferences: {} });
const read = (html: string, part = 1) =>
  articleFor({ markup: markUp(html, part), text: {}, chosen: new Map(), glosser }, model);
const shown = (html: string) => textContent(parseDocument(html)).replace(/\s+/g, " ").trim();

test("any text is shown as it was typed", async () => {
  const piece = fc.constantFrom(
    "mice ",
    "<script>",
    "</span>",
    "&amp;",
    '"',
    "doesn’t ",
    "ｗａｔｅｒ",
    "opportunity cost",
    "—",
    " ",
    ". ",
    "$&",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      expect(shown((await read(textToHtml(pieces.join("")))).html)).toBe(
        pieces.join("").replace(/\s+/g, " ").trim(),
      );
    }),
  );
});

test("forms share a lemma, a term is whole, and code and names are left alone", async () => {
  const { html, lemmas } = await read(
    "<p>The mouse and the mice of Okonkwo know the opportunity cost of <code>thwart()</code>.</p>",
  );
  expect(html.split(`data-word="${lemmas.indexOf("mouse")}"`)).toHaveLength(3);
  expect(html).toMatch(/<span data-word="\d+"[^>]*>opportunity cost<\/span>/);
  expect(lemmas.filter((lemma) => /okonkwo|thwart/.test(lemma))).toEqual([]);
});

test("a word that markup splits is still one word", async () => {
  const { html, lemmas } = await read("<p><b>C</b>hloroplasts are green.</p>");
  expect([shown(html), lemmas]).toEqual(["Chloroplasts are green.", ["chloroplast", "be", "green"]]);
});

test("a book is cut into parts that lose nothing", () => {
  const book = `<div>${Array.from({ length: 40 }, (_, n) => `<h2>Chapter ${n}</h2><p>${"The river runs. ".repeat(600)}</p>`).join("")}</div>`;
  const { parts } = markUp(book, 1);
  expect(parts).toBe(3);
  expect(
    Array.from({ length: parts }, (_, at) => markUp(book, at + 1).counts.get("river")).reduce(
      (a, b) => a + b,
    ),
  ).toBe(24_000);
});

test.each([
  ["one paragraph a line", textToHtml(`${"The river runs. ".repeat(20)}\n`.repeat(2000))],
  ["short lines", textToHtml("The river runs. The river runs.\n".repeat(20_000))],
  ["one line", textToHtml("the river runs ".repeat(40_000))],
  [
    "one list",
    `<blockquote><ol>${`<li>${"The river runs. ".repeat(10)}</li>`.repeat(4000)}</ol></blockquote>`,
  ],
])("a long text of %s is cut into parts that lose nothing", (_, html) => {
  const parts = Array.from({ length: markUp(html, 1).parts }, (_, at) => markUp(html, at + 1));
  expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThan(220_000);
  expect(parts.reduce((sum, { counts }) => sum + counts.get("river"), 0)).toBe(40_000);
  if (html.includes("<ol>"))
    expect(parts[1].words[0].before).toContain(`start="${parts[0].counts.get("river") / 10 + 1}"`);
});

test("a word's sentence is its own", () => {
  const text = 'Title\nIt rained. "We hid." The thick fog came! Then sun.';
  const start = text.indexOf("fog");
  expect(occurrenceIn(text, { lemma: "fog", start, end: start + 3 })).toEqual({
    lemma: "fog",
    sentence: "The thick fog came!",
    start: 10,
    end: 13,
  });
});
