import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeSenses } from "@/lib/gloss/entry";
import { wordsIn } from "@/lib/gloss/function-words";
import { findTerms } from "@/lib/gloss/terms";
import { sensesOf } from "@/lib/gloss/wordnet";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { tokenize } from "@/lib/vocabulary/tokens";
import { marked, openTestGlossary } from "../../support/glossary";

const glossary = openTestGlossary();
const reader = typicalModel(4000);

/** A request for the word in brackets. */
const about = (
  text: string,
  language = "en",
  knows = (lemma: string) => probabilityKnown(reader, lemma),
) => ({
  ...marked(text),
  language,
  knows,
});
const glossOf = async (request) => (await glossary.glossOf(request)).gloss;

describe("gloss", () => {
  test.each([
    ["She opened an account at the [bank] and paid in her wages.", /financial|money/, /銀行/],
    ["We sat on the grassy [bank] and watched the river go by.", /river/, /土手|岸/],
    ["Farmers [plant] rice in spring.", /ground/, /植える/],
    ["The [crane] is a tall bird.", /bird/, /鶴/],
    ["A [crane] lifted the steel beams.", /lifts/, /クレーン/],
    ["Two [physicians] came.", /doctor/, /医師/],
    ["Plants take in [carbon dioxide].", /gas/, /二酸化炭素/],
    ["[Although] it rained, we went.", /even if/, /けれども/],
    ["She [can] swim.", /able/, /できる/],
    ["Read [whilst] you wait.", /while/, /間/],

    ["Open a [can] of beans.", /container|tin/, /かん|缶/],
  ])("%s", async (sentence, english, japanese) => {
    expect(await glossOf(about(sentence))).toMatch(english);
    expect(await glossOf(about(sentence, "ja"))).toMatch(japanese);
  });

  test.each([
    ["Plants make sugar by [photosynthesis].", /food from light/],
    ["We need [oxygen].", /gas in air/],
    ["Fish [breathe] through gills.", /air in and out/],
    ["Forests are rich [ecosystems].", /living things/],
    ["Cells [consist] of water.", /made/],
    ["It is [mainly] water.", /mostly/],
    ["The sun feeds us [indirectly].", /through something else/],
    ["Wind can be [harnessed] for power.", /use/],
    ["Cells get energy by [cellular respiration].", /energy from food/],
    ["She teaches [microeconomics].", /single buyers/],
    ["Genes change [over time].", /years pass/],
    ["Shops add [VAT] to the price.", /tax/],
    ["Galaxies obey [Hubble's law].", /galaxies/],
    ["The [depletion] of the soil.", /^using up$/],
    ["The [fragility] of glass.", /^being easily (broken|damaged)/],
    ["They spoke [nervously].", /worried|^in a nervous way$/],
  ])("%s is put plainly", async (sentence, expected) =>
    expect(await glossOf(about(sentence))).toMatch(expected),
  );

  test("one word from WordNet is never offered to a learner who does not know it", () => {
    expect(glossary.gloss(about("They [irk] me.", "en", () => 1))).toBe("annoy");
    expect(glossary.gloss(about("They [irk] me.", "en", () => 0.4))).not.toBe("annoy");
  });

  test("uses words that this learner knows", () => {
    expect(glossary.gloss(about("The [infant] slept.", "en", () => 1))).toBe("baby");
    expect(
      glossary.gloss(
        about("The [infant] slept.", "en", (lemma) => Number(lemma !== "baby" && lemma !== "babe")),
      ),
    ).toMatch(/young child/);
  });

  test.each([
    ["unclickable", "not possible to click"],
    ["rewatched", "watch again"],
    ["nonsticky", "not sticky"],
    ["zxqvb", null],
  ])("%s is outside the dictionaries", (word, expected) => {
    expect(glossary.gloss(about(`[${word}]`, "en", () => 1))).toBe(expected);
    expect(glossary.gloss(about(`[${word}]`, "ja", () => 1))).toBe(expected);
  });

  test("a symbol is told by its capitals", () => {
    expect(glossary.gloss(about("It fell in 476 [CE] or so."))).toBeNull();
    expect(glossary.gloss(about("The symbol is [Ce] here."))).toMatch(/metal/);
  });

  test("an unknown language gives English", () => {
    expect(glossary.gloss(about("[physician]", "constructor"))).toBe("doctor");
  });

  test("offensive senses and names are left out while there are others", () => {
    const definitions = (sentence: string) =>
      glossary
        .entry(about(sentence))
        ?.parts.flatMap(({ senses }) => senses.map(({ definition }) => definition))
        .join();
    expect(definitions("He met a [fairy].")).toMatch(/magical/);
    expect(definitions("He met a [fairy].")).not.toMatch(/offensive/);
    expect(definitions("[crane]")).not.toMatch(/poet/);
  });

  test("is short, and never the word itself", () =>
    fc.assert(
      fc.property(fc.noBias(fc.nat(25_000)), fc.constantFrom("en", "ja"), (row, language) => {
        const lemma = lexicon().lemmas[row];
        const gloss = glossary.gloss(about(`They saw [${lemma}] there.`, language)) ?? "";
        for (const part of gloss.split(" / "))
          expect(part.length).toBeLessThanOrEqual(/[ぁ-\u9fff]/.test(part) ? 16 : 40);
        expect(wordsIn(gloss)).not.toContain(lemma);
      }),
      { numRuns: 1500 },
    ));

  test("takes any text", () =>
    fc.assert(
      fc.property(
        fc.string({ unit: "binary" }),
        fc.string(),
        fc.nat(20),
        fc.nat(20),
        (lemma, sentence, start, length) => {
          const entry = glossary.entry({
            lemma,
            sentence,
            start,
            end: start + length,
            language: "ja",
            knows: () => 0.5,
          });
          expect(entry === null || entry.lemma === lemma).toBe(true);
        },
      ),
    ));
});

describe("entry", () => {
  test("puts the fitting sense first", async () => {
    const entry = await glossary.entryInText(about("Farmers [plant] rice in spring.", "ja"), {});
    expect(entry?.parts.map(({ partOfSpeech }) => partOfSpeech)).toEqual(["verb", "noun"]);
    expect(entry?.parts[0].senses[0]).toMatchObject({
      definition: expect.stringContaining("into the ground"),
      examples: [expect.stringContaining("plant")],
    });
    expect(entry?.translations[0]).toMatch(/植える/);
  });

  test("finds a term from its lemma alone", () => {
    const request = { ...about("[x]"), lemma: lemmaOf("baking soda"), sentence: "", end: 0 };
    expect(glossary.entry(request)?.headword).toBe("baking soda");
  });

  test.each([
    ["[photosynthesis]", "ˌfoʊtoʊˈsɪnθəsɪs"],
    ["She broke the [record].", "ˈrɛkɚd"],
    ["They will [record] the song.", expect.stringMatching(/^r.ˈkɔrd/)],
    ["[carbon dioxide]", "ˈkɑrbən daɪˈɑkˌsaɪd"],
  ])("pronounces %s", async (sentence, ipa) =>
    expect((await glossary.entryInText(about(sentence), {}))?.pronunciation).toEqual(ipa),
  );
});

test.each([
  ["Opportunity costs matter, as does carbon\u00a0dioxide.", ["Opportunity costs", "carbon\u00a0dioxide"]],
  ["The second law of thermodynamics holds.", ["second law of thermodynamics"]],
  ["Light cannot escape the gravity of a black hole in space.", ["black hole"]],
  ["It is made of carbon. Dioxide is not.", []],
  ["The old man washed in hot water for a long time.", []],
  ["Plants store chemical energy.", ["chemical energy"]],
  ["They water lilies every day.", []],
  ["Ice melts in a phase change.", ["phase change"]],
  ["Proteins go to the Golgi apparatus, and Darwin saw it.", ["Golgi apparatus"]],
  ["The crane flew away.", []],
  ["We don’t water lilies.", []],
  ["She had a cup of tea.", []],
  ["They sold confidential information.", []],
  ["He has central sleep apnea.", []],
])("terms in %j", (text, expected) => {
  const terms = findTerms(text, tokenize(text));
  expect(terms.map(({ start, end }) => text.slice(start, end))).toEqual(expected);
  expect(terms.map(({ lemma }) => lemma)).toEqual(expected.map((term) => lemmaOf(term)));
});

test("binary search finds exactly the lines with a prefix", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "é", "川"), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(text), text, fc.constantFrom("", "\n"), (lines, prefix, ending) => {
      const file = Buffer.from(lines.sort().join("\n") + ending);
      expect(linesStartingWith(file, prefix)).toEqual(lines.filter((line) => line.startsWith(prefix)));
    }),
  );
});

test("a term does not start inside a compound", () => {
  const termsIn = (text) => findTerms(text, tokenize(text)).map(({ lemma }) => lemma);
  expect(termsIn("Water has hydrogen bonds.")).toEqual(["hydrogen bond"]);
  expect(termsIn("Oil has carbon–hydrogen bonds and carbon-hydrogen bonds.")).toEqual([]);
});

test("an entry's examples hold no insult", () => {
  const examples = describeSenses("call", sensesOf("call"), () => null).parts.flatMap(({ senses }) =>
    senses.flatMap((one) => one.examples),
  );
  expect([examples.length > 20, examples.join()]).toEqual([true, expect.not.stringContaining("bastard")]);
});
