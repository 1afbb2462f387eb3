import { expect, onTestFinished, test } from "vitest";
import { createClueFinder } from "@/lib/gloss/clues";
import { withNewMeanings } from "@/lib/gloss/new-meanings";
import { rankSenses } from "@/lib/gloss/senses";
import { senseOfKey } from "@/lib/gloss/wordnet";
import { newMeaningOfKey } from "@/lib/gloss/written";
import { localEncoder } from "@/models/training/senses/cases";
import { marked, openTestGlossary } from "../../support/glossary";
import { openTestLegible } from "../../support/legible";

const glossary = openTestGlossary();
const about = (text: string, language = "en") => ({ ...marked(text), language, knows: () => 1 });
const SHELL = "Chlorine needs one more electron to complete its third [shell].";

test.each([
  [SHELL, "Crack the egg and throw away the [shell].", /electrons/],
  [
    "When [elasticity] is above one, raising the price lowers total revenue.",
    "Rubber returns to its shape because of its [elasticity].",
    /price/,
  ],
  [
    "Agriculture [accounts for] about 70% of freshwater use.",
    "How do you [account for] the missing money?",
    /part/,
  ],
  [
    "Back up your files to the [cloud] in case your laptop breaks.",
    "A [cloud] of dust rose behind the truck.",
    /internet/,
  ],
  ["A ten-second [clip] of the accident went viral.", "She wore a silver [clip] in her hair.", /video/],
  ["The neuron [fires] when it reaches threshold.", "The police [fired] into the air.", /nerve|impulse/],
])("%s", async (fresh, old, expected) => {
  const [first, second] = await glossary.glosses([about(fresh), about(old)], {});
  expect(first).toMatchObject({ gloss: expect.stringMatching(expected), inDoubt: false });
  expect(second.gloss).not.toMatch(expected);
  expect(senseOfKey(second.sense)).toBeDefined();
});

test("in doubt both are shown, and the sense is WordNet's", async () => {
  const found = await glossary.glossOf(about("Sloths spend their lives in the [canopy]."));
  expect(found).toMatchObject({ gloss: expect.stringMatching(/forest.* \/ | \/ .*forest/), inDoubt: true });
  expect(senseOfKey(found.sense)).toBeDefined();
});

test("a word that is kept with a new meaning has it in any sentence and language", async () => {
  const { sense } = await glossary.glossOf(about(SHELL));
  expect(newMeaningOfKey(sense)).toBeDefined();
  const kept = { ...about("Crack the [shell].", "ja"), sense };
  expect(glossary.gloss(kept)).toMatch(/殻/);
  expect(glossary.entry(kept)).toMatchObject({ meant: [sense], translations: [glossary.gloss(kept)] });
  expect(glossary.gloss({ ...kept, language: "en" })).toMatch(/electrons/);
});

test("a kept meaning whose gloss has since changed is chosen afresh", async () =>
  expect((await glossary.glossOf({ ...about(SHELL), sense: "shell%gone" })).gloss).toMatch(/electrons/));

test.each([SHELL, "They [hack] into banks.", "Add a [base] to the acid."])(
  "chances add up to 1: %s",
  async (text) => {
    const word = marked(text);
    const [clues] = await createClueFinder(await localEncoder()).find([word], {});
    const ranked = withNewMeanings(word, rankSenses(word, clues), clues);
    expect(ranked.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  },
);

test("the API gives no sense key for a new meaning, and a click keeps it", async () => {
  const legible = await openTestLegible();
  onTestFinished(() => legible.close());
  const learner = await legible.learners.load("ana");
  const word = marked(SHELL);
  expect(
    await legible.reader.meanings.at(learner, { text: word.sentence, start: word.start, end: word.end }),
  ).toEqual({
    lemma: "shell",
    sense: null,
    gloss: expect.stringMatching(/electrons/),
    language: "en",
  });
  const click = { ...word, known: false, url: "" };
  await legible.words.click(learner, click);
  legible.reader.meanings.keep(learner, click);
  const kept = async () =>
    (await legible.words.details(await legible.learners.load("ana"), ["shell"]))[0].sense;
  await expect.poll(kept, { timeout: 30_000 }).toMatch(/electrons/);
});
