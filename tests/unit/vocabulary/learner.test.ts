import { expect, test } from "vitest";
import { FIRST_LANGUAGES } from "@/lib/vocabulary/languages";
import { modelFromAnswers } from "@/lib/vocabulary/learning";
import { cefrLevel } from "@/lib/vocabulary/levels";
import { probabilityKnown, typicalModel, vocabularySize } from "@/lib/vocabulary/model";
import { dictionary, reader, spread } from "./support";

const answering = (words: string[], knows: (word: string) => boolean) =>
  words.map((word) => ({ word, known: knows(word) }));

test.each([100, 2000, 12_000, 40_000])("a typical reader of %i words knows that many", (size) => {
  const model = typicalModel(size);
  const total = dictionary.reduce((sum, lemma) => sum + probabilityKnown(model, lemma), 0);
  expect(total / size).toBeCloseTo(1, 1);
  expect(vocabularySize(model).estimate).toBe(size);
});

test.each([0, 99, 40_001, Number.NaN])("a size of %d is refused", (size) => {
  expect(() => typicalModel(size)).toThrow(/from 100 to 40000/);
});

test("sizes have CEFR names", () => {
  expect([100, 2000, 4200, 6000, 9000, 40_000].map(cefrLevel)).toEqual(["A1", "A2", "B1", "B2", "C1", "C2"]);
});

test("the commonest words are all but certain", () => {
  for (const word of ["the", "be", "them", "their", "water", "because", "during"]) {
    expect(probabilityKnown(typicalModel(6000), word), word).toBeGreaterThan(0.99);
  }
});

test("words outside the lexicon are hard, but less so when made of easy ones", () => {
  const chance = (word: string) => probabilityKnown(typicalModel(6000), word);
  expect(chance("zorbulate")).toBeLessThan(0.02);
  expect(chance("chairless")).toBeGreaterThan(0.1);
  expect(chance("opportunity cost")).toBeLessThan(chance("opportunity"));
});

test("a learner's own answer stands, for every form of the word", () => {
  const model = modelFromAnswers([
    { word: "Mice", known: true },
    { word: "mouse", known: false },
    { word: "oubliettes", known: true },
  ]);
  expect([probabilityKnown(model, "mouse"), probabilityKnown(model, "oubliette")]).toEqual([0, 1]);
});

test("a slip on a very easy word changes little", () => {
  const answers = answering(spread(30, 200), reader(6000));
  const [careful, slipped] = [answers, [...answers, { word: "the", known: false }]].map((all) =>
    modelFromAnswers(all),
  );
  expect(probabilityKnown(slipped, "treaty")).toBeCloseTo(probabilityKnown(careful, "treaty"), 2);
});

test("the order of answers does not matter", () => {
  const answers = answering(spread(30), reader(4000));
  expect(modelFromAnswers(answers.toReversed()).belief).toEqual(modelFromAnswers(answers).belief);
});

test("more answers narrow the interval around the true size", () => {
  const knows = reader(3000);
  const truth = dictionary.filter(knows).length;
  const [few, many] = [20, 600].map((count) =>
    vocabularySize(modelFromAnswers(answering(spread(count), knows))),
  );
  expect(many.high - many.low).toBeLessThan((few.high - few.low) / 3);
  // The target is 0.1, and `npm run eval -- vocabulary-learners` reports it.
  expect(Math.abs(many.estimate / truth - 1)).toBeLessThan(0.2);
});

test.each([10, 600, 12_000])("%i answers that all agree give a sensible size", (count) => {
  const [yes, no] = [true, false].map((known) => modelFromAnswers(answering(spread(count), () => known)));
  expect(vocabularySize(yes).estimate).toBeGreaterThan(12_000);
  expect(vocabularySize(no).estimate).toBeLessThan(count > 10 ? 500 : 3000);
  expect(probabilityKnown(yes, "reluctant")).toBeGreaterThan(0.8);
  expect(probabilityKnown(no, "reluctant")).toBeLessThan(0.2);
});

test("a first language makes its loanwords and cognates easier, and other words no easier", () => {
  const gain = (language: string, word: string) =>
    probabilityKnown(modelFromAnswers([], language), word) - probabilityKnown(modelFromAnswers([]), word);
  expect(gain("ja", "escalator")).toBeGreaterThan(0.03);
  expect(gain("es-MX", "tranquility")).toBeGreaterThan(0.05);
  expect(gain("es", "wobble")).toBeLessThan(0);
  expect(gain("constructor", "escalator")).toBe(0);
  for (const language of FIRST_LANGUAGES) expect(gain(language, "escalator")).not.toBe(0);
});
