import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { edited } from "@/app/check/text-edits";
import { labelOf, sensesOf } from "@/lib/gloss/wordnet";
import { shippedPath } from "@/lib/paths";
import { marked, openTestGlossary } from "../../support/glossary";

const glossary = openTestGlossary();

/** The sentence with the first offer in it. */
async function swapped(text: string, knows = (_lemma: string): number => 1) {
  const word = marked(text);
  const [[swap]] = await glossary.easierWords([{ ...word, language: "en", knows }], {});
  return swap && edited(word.sentence, { start: word.start - swap.lead, end: word.end, text: swap.text });
}

test.each([
  ["She has [purchased] a new car.", "She has bought a new car."],
  ["The accident [occurred] at night.", "The accident happened at night."],
  ["The rain has [ceased].", "The rain has stopped."],
  ["The man was [concealing] the key.", "The man was hiding the key."],
  ["The lamp [emits] light.", "The lamp gives off light."],
  ["An [enormous] wave hit the ship.", "A huge wave hit the ship."],
  ["[Physicians] treat the sick.", "Doctors treat the sick."],
])("%s gets a word in its form", async (text, expected) => expect(await swapped(text)).toBe(expected));

test.each([
  ["another sense", "The firm [employs] two hundred workers."],
  ["another part of speech", "She wrote a long [novel]."],
  ["a set term", "That is the [consensus] view."],
  ["a verb that takes -ing", "They [anticipate] being late."],
  ["a sentence that explains the word", "A [physician] is a doctor."],
  ["a word that needs a noun", "The stars are [numerous]."],
  ["a term of the subject", "Each [chloroplast] is green."],
])("nothing is offered for %s", async (_, text) => expect(await swapped(text)).toBeUndefined());

test("nothing is offered that the audience does not know", async () =>
  expect(await swapped("She has [purchased] a new car.", () => 0.3)).toBeUndefined());

test("a phrase of which they know only the words is passed over", async () =>
  expect(await swapped("The lamp [emits] light.", (lemma) => Number(lemma !== "give off"))).toBe(
    "The lamp sends out light.",
  ));

test("the table is sorted, and names only senses that exist", () => {
  const table = readFileSync(shippedPath("models", "easier-words", "words.tsv"), "utf8");
  const rows = table
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  const words = rows.map(([word]) => word);
  expect(words).toEqual(words.toSorted());
  const unknown = rows.filter(([word, senses]) =>
    senses
      .slice(1)
      .split(",")
      .some(
        (rank) =>
          !sensesOf(word)
            .map(labelOf)
            .includes(senses[0] + rank),
      ),
  );
  expect(unknown).toEqual([]);
});
