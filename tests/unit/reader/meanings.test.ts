import { afterAll, expect, test } from "vitest";
import { listGlosser } from "@/lib/features/words/glossed-words";
import { glosserFor } from "@/lib/learners/glosser";
import { marked, openTestGlossary } from "../../support/glossary";
import { openTestLegible } from "../../support/legible";

const legible = await openTestLegible();
afterAll(() => legible.close());
const { meanings, shelf } = legible.reader;
const load = (id: string) => legible.learners.load(id);

async function at(text: string, more = {}) {
  const { sentence, start, end } = marked(text);
  return meanings.at(await load("caller"), { text: sentence, start, end, ...more });
}

test.each([
  ["The Earth's [crust] is made of rock.", { lemma: "crust", sense: "crust%1:17:00::", language: "en" }],
  ["🌍 The [mice] ate the cheese.", { lemma: "mouse", sense: "mouse%1:05:00::" }],
  ["Green [leaves] make food for the tree.", { lemma: "leaf", sense: "leaf%1:20:00::" }],
  ["Farmers spread [fertilisers] on fields.", { lemma: "fertilizer", sense: "fertiliser%1:27:00::" }],
  ["Plants take in carbon [dioxide].", { lemma: "carbon dioxide", sense: "carbon_dioxide%1:27:00::" }],
  ["The vote [took place] on Monday.", { lemma: "take place", sense: "take_place%2:30:00::" }],
  ["The [physi]cian came.", { lemma: "physician", gloss: "doctor" }],
  ["We met [Okonkwo] there.", { sense: null, gloss: null }],
  ["We met Stephen [Crane] there.", { gloss: null }],
  ["She sang Show [das] Poderosas.", { sense: null, gloss: null }],
  ["It costs [45] dollars.", { sense: null, gloss: null }],
  ["A[ ]space.", { lemma: "", sense: null, gloss: null }],
])("the gloss at %s", async (text, expected) => expect(await at(text)).toMatchObject(expected));

test("a gloss says which language it came in", async () => {
  expect(await at("A [physician] came.", { language: "ja", vocabulary: 2000 })).toMatchObject({
    gloss: expect.stringMatching(/医/),
    language: "ja",
  });
  expect(await at("A [physician] came.", { language: "xx" })).toMatchObject({
    gloss: "doctor",
    language: "en",
  });
});

test.each([{ start: -1 }, { end: 99 }, { end: 2 }, { start: 1.5 }, { text: 7 }, { language: "Japanese" }])(
  "%j is refused",
  (wrong) => expect(at("A [bank].", wrong)).rejects.toMatchObject({ status: 400 }),
);

const SENTENCE = "The [crane] is wading in the marsh near its nest.";
const [BIRD, MACHINE] = ["crane%1:05:00::", "crane%1:06:00::"];
const exported = async (id: string, format: string) =>
  new Response(await legible.words.transfer.export(await load(id), format)).text();
const senseKept = async (id: string) => (await legible.words.details(await load(id), ["crane"]))[0].sense;

test("a click keeps the sense that was shown, and a choice replaces it in the text, the list and the export", async () => {
  const word = marked(SENTENCE);
  const target = await shelf.addText(await load("ana"), word.sentence);
  const click = { ...word, known: false, url: "" };
  await legible.words.click(await load("ana"), click);
  meanings.keep(await load("ana"), click);
  await expect.poll(() => senseKept("ana"), { timeout: 30_000 }).toBe(BIRD);

  const ana = await load("ana");
  await meanings.choose(ana, { lemma: "crane", sense: MACHINE, page: { target, sentence: word.sentence } });
  expect(await legible.reader.open({ target, part: 1 }, ana)).toMatchObject({ chosen: [["crane", MACHINE]] });
  expect((await legible.words.glossed(ana, ["crane"]))[0].gloss).toMatch(/lifts/);
  for (const format of ["csv", "anki"]) expect(await exported("ana", format)).toMatch(/lifts/);

  await meanings.choose(ana, { lemma: "crane", sense: null, page: { target, sentence: word.sentence } });
  expect(await legible.reader.open({ target, part: 1 }, ana)).toMatchObject({ chosen: [] });
  expect((await legible.words.glossed(ana, ["crane"]))[0].gloss).toMatch(/bird/);
});

test("with history off, a choice leaves no address behind", async () => {
  await legible.learners.setPreferences("ben", () => ({ keepHistory: false }));
  const page = { target: "https://example.org/cranes", sentence: marked(SENTENCE).sentence };
  await meanings.choose(await load("ben"), { lemma: "crane", sense: MACHINE, page });
  expect(await senseKept("ben")).toBe(MACHINE);
  expect(await exported("ben", "json")).not.toContain("example.org");
});

test("a word studied in a new sentence takes that sentence's sense", async () => {
  await meanings.choose(await load("cy"), { lemma: "crane", sense: MACHINE });
  const { sentence } = marked(SENTENCE);
  await legible.words.study(await load("cy"), [{ lemma: "crane", sentence, url: "", sense: BIRD }]);
  expect(await senseKept("cy")).toBe(BIRD);
});

test("a key that names no sense cannot be chosen", async () => {
  const learner = await load("dee");
  expect(() => meanings.choose(learner, { lemma: "crane", sense: "crane%9" })).toThrow();
});

test("a long list does not run the model for every word", async () => {
  const glossary = openTestGlossary();
  const words = Array.from({ length: 1500 }, (_, n) => ({
    lemma: "crane",
    sentence: `${n} cranes`,
    sense: null,
  }));
  const gloss = listGlosser(glosserFor(glossary, await load("eve")));
  const glossed = [...(await gloss(words.slice(0, 300))), ...(await gloss(words.slice(300)))];
  expect(glossed.filter(({ gloss }) => gloss)).toHaveLength(1500);
  expect(glossary.read).toHaveLength(500);
});
