import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createClueFinder } from "@/lib/gloss/clues";
import { verdictOn } from "@/lib/gloss/doubt";
import { rankSenses } from "@/lib/gloss/senses";
import { senseOfKey, sensesOf, synsetOf } from "@/lib/gloss/wordnet";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { localEncoder } from "@/models/training/senses/cases";
import { marked, openTestGlossary } from "../../support/glossary";

const glossary = openTestGlossary();
const about = (text: string) => ({ ...marked(text), language: "en", knows: () => 1 });
const definitionOf = async (request, text?) =>
  synsetOf(senseOfKey((await glossary.glossOf(request, text)).sense).synset).definition;

test.each([
  ["[Funk] is a kind of music with a strong bass line.", /jazz/],
  ["He has been in a [funk] since he lost his job.", /depression/],
  ["Farmers made these cows larger by selective [breeding].", /production of animals/],
  ["The [crust] is the thin layer of rock above the mantle.", /Earth/],
  ["She cut the [crust] off the bread.", /hard outer/],
  ["The [leaves] turn red in autumn.", /photosynthesis/],
  ["The train [leaves] at noon.", /go away/],
  ["She [bore] three children.", /born/],
  ["The [mole] dug a tunnel under the lawn.", /mammal/],
  ["One [mole] of water weighs 18 grams.", /molecular weight/],
  ["She [wound] the rope around the post.", /coil/],
])("%s", async (text, expected) => expect(await definitionOf(about(text))).toMatch(expected));

describe("the rest of the text", () => {
  const word = marked("We looked at the [crane].");
  async function chanceOfBird(earlier, subject?) {
    const [clues] = await createClueFinder(await localEncoder()).find(
      [{ ...word, earlier: earlier.map(marked) }],
      { subject },
    );
    return rankSenses(word, clues).find(({ sense }) => sense.key === "crane%1:05:00::").chance;
  }

  test("a word leans to the sense that fits the subject", async () =>
    expect(await chanceOfBird([], "Birds of marshes and lakes")).toBeGreaterThan(
      1.3 * (await chanceOfBird([], "Machines on a building site")),
    ));

  test("and to the sense that it had earlier", async () =>
    expect(await chanceOfBird(["The [crane] flapped its wings and flew to its nest."])).toBeGreaterThan(
      1.3 * (await chanceOfBird(["The [crane] lifted steel beams onto the building."])),
    ));
});

test("both halves of a split phrase have one sense", async () => {
  const halves = [
    "They [called] the game off because of rain.",
    "They called the game [off] because of rain.",
  ];
  const [verb, particle] = await glossary.glosses(
    halves.map((half) => ({ ...about(half), lemma: "call off" })),
    {},
  );
  expect(verb.sense).toMatch(/^call_off%/);
  expect(particle).toEqual(verb);
});

test.each([
  ["Her song Show [das] Poderosas was a hit.", false],
  ["He asked for du [pain] and some cheese.", false],
  ["Il a dit que le [chat] est sur la table.", false],
  ['It comes from Greek "[autos]", meaning self.', false],
  ["The mayor is Eberhard [van] der Laan.", false],
  ["It was laid out by Lancelot “[Capability]” Brown.", false],
  ["It is very diffi [cult] to say.", false],
  ["The Greek [army] marched.", true],
  ["It is the de facto [standard] in Europe.", true],
  ["Leonardo da Vinci [painted] it.", true],
  ["The LA [traffic] is slow.", true],
])("%s has a gloss: %s", async (text, expected) => {
  const { gloss, sense } = await glossary.glossOf({ ...about(text), inList: true });
  expect([gloss !== null, sense !== null]).toEqual([expected, expected]);
});

describe("doubt", () => {
  const senses = sensesOf("line");
  const verdict = (...rows: [string | null, number][]) =>
    verdictOn(
      rows.map(([, chance], at) => ({ sense: senses[at], chance })),
      (sense) => {
        const [text] = rows[senses.indexOf(sense)];
        return text && { text, language: "en" };
      },
    );

  test("a clear lead stands alone, and two close senses are both shown, briefly", () => {
    expect(verdict(["row", 0.8], ["rope", 0.2]).worded.text).toBe("row");
    expect(verdict(["row; queue", 0.55], ["rope, as on a ship", 0.45])).toMatchObject({
      worded: { text: "row / rope" },
      senses: senses.slice(0, 2),
      isPoor: false,
    });
  });

  test("senses that are worded alike count together", () => {
    expect(verdict(["rope", 0.22], ["row", 0.21], ["row", 0.2], ["row", 0.19], ["row", 0.18])).toMatchObject({
      worded: { text: "row" },
      senses: [senses[1]],
    });
  });

  test("a rival with no wording, or a crowd of rivals, leaves nothing to show over the word", () => {
    expect(verdict(["row", 0.5], [null, 0.5]).worded).toBeNull();
    expect(verdict(...[..."abcde"].map((text) => [text, 0.2] as const)).isPoor).toBe(true);
  });

  test("so do an adjective and its own noun", () => {
    const ranked = sensesOf("diploid").map((sense) => ({ sense, chance: 0.5 }));
    expect(verdictOn(ranked, (sense) => ({ text: sense.key, language: "en" })).senses).toHaveLength(1);
  });

  test("a translation is never paired with English", () => {
    const mixed = (chance) =>
      verdictOn(
        [
          { sense: senses[0], chance },
          { sense: senses[1], chance: 1 - chance },
        ],
        (sense) => (sense === senses[0] ? { text: "列", language: "ja" } : { text: "rope", language: "en" }),
      );
    expect(mixed(0.55)).toMatchObject({ worded: null, isPoor: true });
    expect(mixed(0.7)).toMatchObject({ worded: { text: "列" }, isPoor: false });
  });

  test("a sense that fits badly is kept from over the word, but not from a list", async () => {
    const request = about("The [swift] current stops algae from growing.");
    expect(await glossary.glossOf(request)).toMatchObject({ gloss: null, inDoubt: true });
    expect((await glossary.glossOf({ ...request, inList: true })).gloss).not.toBeNull();
  });

  test("a word used in a sense that WordNet lacks gets none", async () => {
    const found = await glossary.glossOf(about("The [palisade] cells hold most of the leaf's chloroplasts."));
    expect(found).toMatchObject({ gloss: null, inDoubt: true });
  });

  test("a settled sense is never in doubt, and needs no model", async () => {
    const { key } = sensesOf("crust").at(-1);
    const found = await glossary.glossOf({ ...about("Nobody has read this [crust] before."), sense: key });
    expect(found).toMatchObject({ sense: key, inDoubt: false });
    expect(glossary.read.join()).not.toContain("Nobody");
  });
});

test("a shared sentence is read once for all its words and everybody, and a private one for its owner", async () => {
  const { glosses, read, readAhead } = openTestGlossary();
  const [plant, bank] = [about("A [plant] grew on the bank."), about("A plant grew on the [bank].")];
  readAhead("A plant grew on the bank. It was tall.", {});
  await Promise.all([glosses([plant, bank], {}), glosses([bank], {})]);
  expect(read).toEqual([plant.sentence, "It was tall."]);

  const secret = about("My [diary] is secret.");
  for (const owner of ["ana", "ana", "ben", undefined]) await glosses([secret], { owner });
  expect(read.slice(2)).toEqual(Array(3).fill(secret.sentence));
});

test("a failure of the model is passed on, and not remembered", async () => {
  let tries = 0;
  const finder = createClueFinder(async () =>
    tries++ ? [new Int8Array(0)] : Promise.reject(new Error("killed")),
  );
  await expect(finder.find([marked("A [bank].")], {})).rejects.toThrow("killed");
  expect(await finder.find([marked("A [bank].")], {})).toHaveLength(1);
});

test("a word's gloss does not depend on what else is asked", async () => {
  const words = ["The [court] met.", "A [mole] of gas.", "They [spring] up.", "The [pitch] rose."].map(about);
  const alone = await Promise.all(words.map((word) => glossary.glossOf(word)));
  expect(await openTestGlossary().glosses(words, {})).toEqual(alone);
});

test("a word's chances add up to 1", () =>
  fc.assert(
    fc.property(fc.noBias(fc.nat(20_000)), (row) => {
      const ranked = rankSenses(marked(`[${lexicon().lemmas[row]}]`));
      if (ranked.length > 0) expect(ranked.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
    }),
  ));

test("any text round a word leaves it a sense", () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: "binary" }),
      fc.constantFrom("", "x ".repeat(290)),
      async (noise, filler) => {
        const before = `${noise}${filler}, the `;
        const word = {
          ...about("[bank]"),
          sentence: `${before}bank`,
          start: before.length,
          end: before.length + 4,
        };
        expect((await glossary.glossOf(word)).sense).toMatch(/^bank%/);
      },
    ),
    { numRuns: 12 },
  ));
