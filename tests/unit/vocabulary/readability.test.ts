import fc from "fast-check";
import { expect, test } from "vitest";
import { type LearnerModel, probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { ENOUGH_COVERAGE } from "@/lib/vocabulary/prediction";
import { profileText, type TextProfile } from "@/lib/vocabulary/profile";
import { readabilityOf, wordsToLearn } from "@/lib/vocabulary/readability";
import { dictionary, spread } from "./support";

const model = typicalModel(4000);

function profileOf(counts: [string, number][], sentenceLength = 18): TextProfile {
  const lemmas = Object.fromEntries(counts);
  return { lemmas, words: Object.values(lemmas).reduce((sum, count) => sum + count, 0), sentenceLength };
}

/** About 1,000 running words, of which this share is easy and the rest very rare. */
function easeAt(coverage: number, sentenceLength?: number) {
  const easy = dictionary.slice(0, 250).map((lemma): [string, number] => [lemma, 4 * coverage]);
  const rare = dictionary
    .slice(40_000, 40_000 + Math.round(500 * (1 - coverage)))
    .map((lemma): [string, number] => [lemma, 2]);
  return readabilityOf(profileOf([...easy, ...rare], sentenceLength), model).ease;
}

const profiles = fc
  .array(fc.tuple(fc.constantFrom(...spread(300)), fc.integer({ min: 1, max: 40 })), {
    maxLength: 80,
    size: "max",
  })
  .map((counts) => profileOf(counts));
const learners = fc.constantFrom(100, 2000, 12_000, 40_000).map((size) => typicalModel(size));

function knowing(base: LearnerModel, lemmas: string[]): LearnerModel {
  return { ...base, answers: new Map(lemmas.map((lemma) => [lemma, true])) };
}

test("coverage is the mean probability over running words", () => {
  const [the, treaty] = ["the", "treaty"].map((lemma) => probabilityKnown(model, lemma));
  expect(readabilityOf(profileText("The treaty, the treaties, the 3 Okonkwos."), model)).toMatchObject({
    coverage: expect.closeTo((3 * the + 2 * treaty) / 5),
    words: 5,
  });
});

test("unknown words come most useful first, without the query's", () => {
  const profile = profileText("An oubliette has a chloroplast, an anvil, a thylakoid and more thylakoids.");
  expect(readabilityOf(profile, model).unknownWords).toEqual([
    "thylakoid",
    "anvil",
    "chloroplast",
    "oubliette",
  ]);
  const searched = readabilityOf(profile, model, new Set(["thylakoid"]));
  expect(searched.unknownWords).not.toContain("thylakoid");
  expect(searched.ease).toBeGreaterThan(readabilityOf(profile, model).ease);
  expect(searched.coverage).toBe(readabilityOf(profile, model).coverage);
});

test("ease separates 85, 90 and 95% and levels off at 98%", () => {
  expect(easeAt(0.9) / easeAt(0.85)).toBeGreaterThan(1.4);
  expect(easeAt(0.95) / easeAt(0.9)).toBeGreaterThan(1.3);
  expect(easeAt(1, 6) - easeAt(0.98, 28)).toBeLessThan(0.05);
  expect(easeAt(0.9, 10)).toBeGreaterThan(easeAt(0.9, 28));
});

test("scores stay in range, and a larger vocabulary never lowers them", () => {
  fc.assert(
    fc.property(profiles, (profile) => {
      const [weak, strong] = [2000, 12_000].map((size) => readabilityOf(profile, typicalModel(size)));
      for (const key of ["coverage", "ease"] as const) {
        expect(weak[key]).toBeGreaterThan(0);
        expect(strong[key]).toBeGreaterThanOrEqual(weak[key]);
        expect(strong[key]).toBeLessThanOrEqual(1);
      }
    }),
  );
});

test("learning the listed words reaches 98%, and no shorter list does", () => {
  fc.assert(
    fc.property(profiles, learners, (profile, reader) => {
      const coverageWith = (lemmas: string[]) => readabilityOf(profile, knowing(reader, lemmas)).coverage;
      const plan = wordsToLearn(profile, reader);
      const listed = plan.words.map(({ lemma }) => lemma);
      expect(coverageWith([])).toBeCloseTo(plan.coverageBefore, 9);
      expect(coverageWith(listed)).toBeCloseTo(plan.coverageAfter, 9);
      expect(plan.coverageAfter).toBeGreaterThanOrEqual(ENOUGH_COVERAGE);
      if (listed.length === 0) return;
      // The best shorter list is made of the words that each help most on their own.
      const gains = Object.keys(profile.lemmas).map((lemma) => ({ lemma, alone: coverageWith([lemma]) }));
      const best = gains.sort((a, b) => b.alone - a.alone).slice(0, listed.length - 1);
      expect(coverageWith(best.map(({ lemma }) => lemma))).toBeLessThan(ENOUGH_COVERAGE);
    }),
    { numRuns: 40 },
  );
});
