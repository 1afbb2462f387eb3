import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ANSWER_SOURCES, type Answer } from "@/lib/vocabulary/answers";
import { rebuildModel } from "@/lib/vocabulary/learning";
import { type LearnerModel, predictedLogit, probabilityKnown, vocabularySize } from "@/lib/vocabulary/model";
import { Account, dictionary, logOf, reader, spread } from "./support";

const placed = logOf(spread(30), reader(4000));
const sizeOf = (model: LearnerModel) => vocabularySize(model).estimate;

function distance({ belief: a }: LearnerModel, { belief: b }: LearnerModel) {
  const others = [...b.mean, ...b.covariance];
  return Math.max(...[...a.mean, ...a.covariance].map((value, i) => Math.abs(value - others[i])));
}

test.each(["asked", "click"] as const)("an answer by %s moves other words, once", (source) => {
  const account = new Account(placed);
  const before = account.model;
  const once = account.answer({ lemma: "journey", known: false, source }).model;
  expect(predictedLogit(once, "treaty")).toBeLessThan(predictedLogit(before, "treaty"));
  expect(distance(account.answer({ lemma: "journey", known: false, source }).model, once)).toBe(0);
});

test.each(["asked", "click"] as const)(
  "undoing an answer by %s restores the belief with no rebuild",
  (source) => {
    const account = new Account(placed);
    const before = account.model;
    account
      .answer({ lemma: "journey", known: false, source })
      .answer({ lemma: "journey", known: null, source });
    expect(account.rebuilds).toBe(0);
    expect(distance(account.model, before)).toBeLessThan(1e-8);
    expect(rebuildModel(account.log).answers.has("journey")).toBe(false);
  },
);

test.each([0, 30, 600])("50 flips of a word after %i answers count as one answer", (count) => {
  const account = new Account(logOf(spread(count), reader(4000)));
  const once = account.answer({ lemma: "journey", known: false, source: "click" }).model;
  for (let flip = 1; flip <= 50; flip++)
    account.answer({ lemma: "journey", known: flip % 2 === 1, source: "click" });
  expect(distance(account.model, once)).toBeLessThan(1e-6);
});

test("a learner who takes back every yes ends as one who said no", () => {
  const words = spread(100);
  const account = new Account(logOf(words, () => true));
  for (const answer of logOf(words, () => false)) account.answer(answer);
  expect(sizeOf(account.model)).toBeLessThan(1000);
  expect(account.rebuilds).toBeLessThan(25);
});

test("the snapshot stays close to a rebuild, whatever is answered", () => {
  const answer = fc.record({
    lemma: fc.constantFrom(...spread(12, 500), "zorbulate"),
    known: fc.constantFrom(true, false, null),
    source: fc.constantFrom(...ANSWER_SOURCES),
  });
  fc.assert(
    fc.property(fc.array(answer, { maxLength: 40, size: "max" }), (answers) => {
      const account = new Account(placed);
      for (const one of answers) account.answer(one);
      const rebuilt = rebuildModel(account.log);
      const { knownWords, learntWords, clicks } = rebuilt.belief;
      expect(account.model.belief).toMatchObject({ knownWords, learntWords, clicks });
      expect(Math.abs(Math.log(sizeOf(account.model) / sizeOf(rebuilt)))).toBeLessThan(0.25);
    }),
  );
});

test("a picked size is a start that answers overrule", () => {
  expect(sizeOf(rebuildModel([], { pickedSize: 12_000 }))).toBe(12_000);
  expect(sizeOf(rebuildModel(logOf(spread(100), reader(2000)), { pickedSize: 12_000 }))).toBeLessThan(3500);
});

test("an imported list proves only its own length", () => {
  const before = sizeOf(rebuildModel(placed));
  const imported = (words: string[]) =>
    sizeOf(rebuildModel([...placed, ...logOf(words, () => true, "import")]));
  expect(imported(dictionary.slice(15_000, 15_500))).toBe(before);
  expect(imported(dictionary.slice(0, 9000))).toBeGreaterThanOrEqual(9000);
  expect(imported(dictionary.slice(0, 9000))).toBeLessThan(9100);
});

test("learning a word in review adds that word and no others", () => {
  const missed: Answer[] = [...placed, { lemma: "journey", known: false, source: "click" }];
  const [before, after] = [missed, [...missed, ...logOf(["journey"], () => true, "review")]].map((log) =>
    rebuildModel(log),
  );
  expect(after.answers.get("journey")).toBe(true);
  expect(distance(before, after)).toBe(0);
  expect(sizeOf(after)).toBe(sizeOf(before) + 1);
});

function readAndClick(
  account: Account,
  knows: (lemma: string) => boolean,
  notices: (known: boolean) => boolean,
) {
  for (const answer of logOf(spread(3000, 3), knows, "click")) {
    const isWrong = predictedLogit(account.model, answer.lemma) > 0 !== answer.known;
    if (isWrong && notices(!!answer.known)) account.answer(answer);
  }
  return account.model;
}

test.each([1500, 9000])("clicks alone find a reader of about %i words, and leave the slope alone", (rank) => {
  const knows = reader(rank);
  const model = readAndClick(new Account(), knows, () => true);
  const words = spread(1000, 7);
  const right = words.filter((lemma) => predictedLogit(model, lemma) > 0 === knows(lemma));
  const best = words.filter((lemma) => dictionary.indexOf(lemma) < rank === knows(lemma));
  expect(right.length).toBeGreaterThan(best.length - 30);
  expect(model.belief.mean[1]).toBeCloseTo(2, 6);
});

test("a learner who only ever clicks unknown words does not drift down", () => {
  const account = new Account(placed);
  const before = sizeOf(account.model);
  const model = readAndClick(account, reader(4000), (known) => !known);
  // The target is 50, and `npm run eval -- vocabulary-learners` reports it.
  expect(model.belief.clicks.unknown).toBeGreaterThan(25);
  expect(sizeOf(model)).toBeGreaterThan(0.75 * before);
});

describe("no click moves the size by more than 15%", () => {
  const anyWord = fc.oneof(
    fc.nat(dictionary.length - 1).map((rank) => dictionary[rank]),
    fc.nat(6000).map((rank) => dictionary[rank]),
    fc.constantFrom("barcoding", "zorbulate", "call off", "the"),
  );
  const expectSmallStep = (before: LearnerModel, after: LearnerModel) =>
    expect(Math.abs(sizeOf(after) / sizeOf(before) - 1)).toBeLessThanOrEqual(0.15);

  test("whatever came before it, and whether it is new, changes an answer or takes a click back", () => {
    const learner = fc.record({
      pickedSize: fc.constantFrom(undefined, undefined, 100, 500, 2000, 20_000),
      firstLanguage: fc.constantFrom(undefined, "ja", "es"),
      tested: fc.option(fc.constantFrom(0, 500, 4000, 30_000), { freq: 2 }),
    });
    const click = fc.record({ word: anyWord, again: fc.option(fc.nat(), { freq: 2 }), isUndo: fc.boolean() });
    fc.assert(
      fc.property(
        learner,
        fc.array(click, { maxLength: 20, size: "max" }),
        ({ tested, ...settings }, clicks) => {
          const log = tested === null ? [] : logOf(spread(12), reader(tested), "placement");
          let model = rebuildModel(log, settings);
          for (const { word, again, isUndo } of clicks) {
            const lemma = (again !== null && log[again % log.length]?.lemma) || word;
            const isTestWord = log.some((row) => row.lemma === lemma && row.source === "placement");
            const known = probabilityKnown(model, lemma) < 0.5;
            log.push({
              lemma,
              known: isUndo && again !== null && !isTestWord ? null : known,
              source: "click",
            });
            const before = model;
            model = rebuildModel(log, settings);
            expectSmallStep(before, model);
          }
        },
      ),
      { numRuns: 40 },
    );
  });

  test("nor does changing the one click that let many the other way count", () => {
    const log = [
      ...logOf(["barcoding"], () => true, "click"),
      ...logOf(dictionary.slice(1500, 1540), () => false, "click"),
    ];
    for (const known of [false, null])
      expectSmallStep(
        rebuildModel(log),
        rebuildModel([...log, { lemma: "barcoding", known, source: "click" }]),
      );
  });

  test("and a few words of one's own subject leave a newcomer at their level", () => {
    const words = ["barcoding", "nucleotide", "polymerase", "ribosome", "mitochondrial"];
    expect(sizeOf(rebuildModel(logOf(words, () => true, "click")))).toBeLessThan(1.25 * 4000);
  });
});
