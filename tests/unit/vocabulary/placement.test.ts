import fc from "fast-check";
import { expect, test } from "vitest";
import { rebuildModel } from "@/lib/vocabulary/learning";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { DEFAULT_VOCABULARY } from "@/lib/vocabulary/levels";
import { kindOf } from "@/lib/vocabulary/lexicon";
import { vocabularySize } from "@/lib/vocabulary/model";
import { nextPlacementWord, type PlacementAnswer, placementOutcome } from "@/lib/vocabulary/placement";
import { placementWords } from "@/lib/vocabulary/placement-words";
import { dictionary, reader } from "./support";

const { real, madeUp } = placementWords();

function take(says: (word: string, turn: number) => boolean, seed: string | number = 1) {
  const asked: PlacementAnswer[] = [];
  for (let word = nextPlacementWord([], seed); word; word = nextPlacementWord(asked, seed)) {
    asked.push({ word, known: says(word, asked.length) });
  }
  return { asked, ...placementOutcome(asked) };
}

const honest = (rank: number) => (word: string) => !madeUp.includes(word) && reader(rank)(word);

test("real words are plain lemmas, and made-up words are not in the lexicon", () => {
  expect(real.filter((word) => lemmaOf(word) !== word || kindOf(word) !== "word")).toEqual([]);
  expect(madeUp.filter((word) => kindOf(lemmaOf(word)))).toEqual([]);
});

test("any test asks 15 different words, stores none of its 3 made-up ones, and survives a rebuild", () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 15 }), fc.string(), (replies, seed) => {
      const { asked, answers, size } = take((_, turn) => replies[turn], seed);
      expect(new Set(asked.map(({ word }) => word)).size).toBe(15);
      expect(asked.filter(({ word }) => madeUp.includes(word))).toHaveLength(3);
      expect(answers.filter(({ lemma }) => !real.includes(lemma))).toEqual([]);
      expect(vocabularySize(rebuildModel(answers))).toEqual(size);
    }),
    { numRuns: 30 },
  );
});

test("the seed decides the words", () => {
  expect(take(honest(4000), 1).asked).toEqual(take(honest(4000), 1).asked);
  expect(take(honest(4000), 2).asked).not.toEqual(take(honest(4000), 1).asked);
});

test.each([700, 2000, 6000, 15_000])(
  "a reader whose edge is near word %i is placed near their size",
  (rank) => {
    const outcomes = [1, 2, 3, 4, 5].map((seed) => take(honest(rank), seed));
    const sizes = outcomes.map(({ size }) => size.estimate).sort((a, b) => a - b);
    expect(outcomes.some(({ overClaimed }) => overClaimed)).toBe(false);
    expect(Math.abs(Math.log(sizes[2] / dictionary.filter(reader(rank)).length))).toBeLessThan(0.5);
  },
);

test("yes to everything says nothing, yes to every real word says much, and no to everything is a beginner", () => {
  const claimer = take(() => true);
  expect(claimer.overClaimed).toBe(true);
  expect(claimer.size.estimate).toBeLessThan(1.5 * DEFAULT_VOCABULARY);
  expect(take((word) => !madeUp.includes(word)).size.estimate).toBeGreaterThan(20_000);
  expect(take(() => false).size.estimate).toBeLessThan(300);
});

test("one slip does not erase a strong learner's result", () => {
  const slips = (word: string, turn: number) => honest(12_000)(word) || (madeUp.includes(word) && turn < 5);
  const kept = [1, 2, 3, 4, 5].map(
    (seed) => take(slips, seed).size.estimate / take(honest(12_000), seed).size.estimate,
  );
  expect(take(slips).overClaimed).toBe(true);
  expect(kept.sort((a, b) => a - b)[2]).toBeGreaterThan(0.6);
});
