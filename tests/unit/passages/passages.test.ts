import fc from "fast-check";
import { expect, test } from "vitest";
import { contentOf } from "@/lib/analysis/content";
import { extractHtml } from "@/lib/page/document";
import { choosePassages } from "@/lib/passages/choose";
import { termUseOf } from "@/lib/passages/definition";
import { matchPage } from "@/lib/passages/match";
import { questionOf } from "@/lib/passages/question";
import { occurrenceIn } from "@/lib/text/occurrence";
import { rebuildModel } from "@/lib/vocabulary/learning";
import { typicalModel } from "@/lib/vocabulary/model";
import { termsOf } from "@/lib/vocabulary/search-terms";
import { article, PROSE } from "../../support/site";

async function answersTo(query, bodies, model = typicalModel(4000)) {
  const question = questionOf(query);
  const pages = [];
  for (const body of bodies) {
    const { page, sentences } = contentOf(
      extractHtml(article(body + PROSE, "Notes"), "https://a.example/").page,
    );
    pages.push({ matches: await matchPage(question, { ...page, sentences }, null), ease: 0.5 });
  }
  const { passages, answering } = choosePassages(pages, question, {
    model,
    queryTerms: new Set(termsOf(query)),
  });
  return answering.map((at) => passages[at].text);
}

test.each([
  ["tide", "tide", true],
  ["What is a tide?", "tide", true],
  ["what are tidal waves", "tidal waves", true],
  ["what does osmosis mean", "osmosis", true],
  ["osmosis meaning", "osmosis", true],
  ["what is the law of demand", "law of demand", true],
  ["vitamin A", "vitamin A", true],
  ["what is the capital of Peru", "what is the capital of Peru", false],
  ["causes of inflation", "causes of inflation", false],
  ["why is the sky blue?", "why is the sky blue?", false],
])("%j asks about %j", (query, subject, isTerm) =>
  expect(questionOf(query)).toMatchObject({ subject, isTerm }),
);

test.each([
  ["A tide is the rise and fall of the sea.", true],
  ["In geography, tides (also called ocean tides) are changes in sea level that the Moon causes.", true],
  ["The daily rise and fall of the sea is called the tide.", true],
  ["Sailors watch the tide, the daily rise and fall of the sea.", true],
  ["A red tide is a bloom of algae.", false],
  ["Tide tables are lists that sailors use.", false],
  ["Tides are found on every coast.", false],
  ["The tide is an important part of life here.", false],
  ["During the tide, the boats stay in the harbour.", false],
  ["Tide is an acronym for a made-up name.", false],
  ["What is a tide?", false],
])("%j explains a tide: %s", (sentence, explains) =>
  expect(termUseOf("tide")(sentence).strength >= 0.5).toBe(explains),
);

test.each([
  ["tide tables", 3],
  ["when does the tide come", 8],
])("for %j, a page costs at most %i runs of the model", async (query, most) => {
  const body = `<p>${"The tide comes to the beach in the morning. ".repeat(20)}</p>`;
  const { page, sentences } = contentOf(extractHtml(article(body, "Tide tables"), "https://a.example/").page);
  let runs = 0;
  await matchPage(questionOf(query), { ...page, sentences }, async () => runs++);
  expect(runs).toBe(most);
});

const HARD = "<p>A tide is a periodic oscillation of littoral elevation induced by lunar gravitation.</p>";
const EASY = "<p>A tide is the way that the sea goes up and down on the beach every day.</p>";

test("the easiest definition is first, and one that only mentions the term is none", async () => {
  const answers = await answersTo("tide", [
    "<p>We like to go out and play when we see the tide.</p>",
    HARD,
    EASY,
  ]);
  expect(answers.map((text) => `<p>${text}</p>`)).toEqual([EASY, HARD]);
});

test("a learner's answers choose again", async () => {
  const said = (words, known) => words.split(" ").map((lemma) => ({ lemma, known, source: "import" }));
  const model = rebuildModel([
    ...said("periodic oscillation littoral elevation induce lunar gravitation", true),
    ...said("sea beach", false),
  ]);
  expect(`<p>${(await answersTo("tide", [EASY, HARD], model))[0]}</p>`).toBe(HARD);
});

test("a passage brings the sentence that it leans on, or is no answer", async () => {
  const both = "The sea rises and falls twice a day. This movement is called the tide.";
  expect(await answersTo("tide", [`<p>${both}</p>`])).toEqual([both]);
  expect(await answersTo("tide", ["<p>The sea moves.</p><p>This is called the tide.</p>"])).toEqual([]);
  expect(
    await answersTo("tide", ["<p>As you have learned, a tide is a slow rise and fall of the sea.</p>"]),
  ).toEqual([]);
});

test("a passage never opens on a sentence that needs the one before", async () => {
  const rest = "Seas do not. They rise and fall each day. This is called the tide.";
  expect(await answersTo("tide", [`<p>${rest}</p>`])).toEqual([]);
  expect(await answersTo("tide", [`<p>Lakes lie still. ${rest}</p>`])).toEqual([`Lakes lie still. ${rest}`]);
});

test("a definition that says more beats an easier one that says next to nothing", async () => {
  const full = "A tide is the daily rise and fall of the sea, caused by the gravity of the Moon.";
  expect((await answersTo("tide", ["<p>A tide is a kind of movement.</p>", `<p>${full}</p>`]))[0]).toBe(full);
});

test("a definition that says too little runs on", async () => {
  const both = "A tide is a kind of movement. The Moon pulls the water of the sea towards it.";
  expect(await answersTo("tide", [`<p>${both} Many crabs live there.</p>`])).toEqual([both]);
});

test("a sentence with a formula taken out of it is never quoted", async () => {
  expect(
    await answersTo("tide", [
      "<p>A tide is a rise of <math><mi>h</mi></math> metres in the level of the sea.</p>",
    ]),
  ).toEqual([]);
});

test("every passage is whole sentences of its page, word for word, and at most 70 words", async () => {
  const sentence = fc.constantFrom(
    "A tide is a rise of the sea. ",
    "This is called the tide. ",
    "It comes at 6 a.m. on Mt. Hope Bay. ",
    "Dr. Lee, e.g. in Peru, saw a tide. ",
    `The tide ${"and the long wave ".repeat(9)}came. `,
    "Use <code>tide()</code> here. ",
    "</p><p>",
    "</p><h2>Tide</h2><p>",
    "<br>",
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(sentence, { maxLength: 14 }),
      fc.constantFrom("tide", "when does the tide come"),
      async (parts, query) => {
        const { page, sentences } = contentOf(
          extractHtml(article(`<p>${parts.join("")}</p>${PROSE}`), "https://a.example/").page,
        );
        for (const { text } of (await matchPage(questionOf(query), { ...page, sentences }, null)).flatMap(
          ({ runs }) => runs,
        )) {
          expect(page.text).toContain(text);
          expect(text).toMatch(/^[A-Z].*(?<!Dr|Mt|e\.g|a\.m)\.$/);
          expect(text.split(" ").length).toBeLessThanOrEqual(70);
        }
      },
    ),
    { numRuns: 60 },
  );
});

test("a saved sentence is not cut at an abbreviation", () => {
  const text = "It rained. Dr. Lee saw birds, e.g. a heron, on the lake. Then he left.";
  const start = text.indexOf("heron");
  expect(occurrenceIn(text, { lemma: "heron", start, end: start + 5 }).sentence).toBe(
    "Dr. Lee saw birds, e.g. a heron, on the lake.",
  );
});
