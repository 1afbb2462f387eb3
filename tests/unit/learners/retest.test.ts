import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { rebuildModel } from "@/lib/vocabulary/learning";
import { placementWords } from "@/lib/vocabulary/placement-words";
import { openTestLegible } from "../../support/legible";
import { reader, spread } from "../vocabulary/support";
import { learnersOf } from "./support";

const app = await openTestLegible();
afterAll(app.close);
afterEach(() => void vi.useRealTimers());
const { load, click, take, undo, exported } = learnersOf(app);
const sizeOf = async (id) => app.words.size(await load(id)).estimate;

/** A rank is an honest reader's edge. True and false are said to every word. */
async function sit(id, who: number | boolean, seed = "1") {
  const says = (word) =>
    typeof who === "boolean" ? who : !placementWords().madeUp.includes(word) && reader(who)(word);
  for (const answers = []; ; ) {
    const step = await app.words.place(await load(id), { seed, answers });
    if ("size" in step) return step.size;
    answers.push({ word: step.word, known: says(step.word) });
  }
}

test("a test gives what it gives a newcomer, whatever was answered before", async () => {
  const sitting = fc.tuple(
    fc.constantFrom(false, true, 700, 2000, 6000, 20_000),
    fc.constantFrom("1", "2", "3"),
  );
  const earlier = fc.record({
    tests: fc.array(sitting, { minLength: 1, maxLength: 2 }),
    asked: fc.constantFrom(0, 80),
    clicks: fc.array(fc.tuple(fc.constantFrom(...spread(20)), fc.boolean()), { maxLength: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(earlier, sitting, async ({ tests, asked, clicks }, latest) => {
      const id = randomUUID();
      await app.words.answer(await load(id), {
        answers: spread(asked).map((word) => ({ word, known: true })),
      });
      for (const one of tests) await sit(id, ...one);
      for (const [lemma, known] of clicks) await click(id, lemma, known);
      const { answers } = (await load(id)).model;
      const before = [...answers.keys()];
      expect(await sit(id, ...latest)).toBe(await sit(randomUUID(), ...latest));
      expect([...(await load(id)).model.answers.keys()]).toEqual(expect.arrayContaining(before));
    }),
    { numRuns: 8, examples: [[{ tests: [[false, "1"]], asked: 0, clicks: [] }, [2000, "2"]]] },
  );
});

test("later answers count, also on a word from before the test, as they would after a restart", async () => {
  const [id, words] = [randomUUID(), spread(80)];
  await app.words.answer(await load(id), { answers: words.map((word) => ({ word, known: true })) });
  const placed = await sit(id, 6000);
  for (const word of words.slice(0, 5)) await click(id, word, false).then(() => load(id));
  const { log } = await load(id);
  expect(await sizeOf(id)).toBeLessThan(placed);
  expect(await sizeOf(id)).toBe(app.words.size({ model: rebuildModel(log) }).estimate);
});

test("a clock that was set back spoils neither a new test nor the clicks after it", async () => {
  const id = randomUUID();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 365 * 86_400_000 });
  await sit(id, false);
  vi.useRealTimers();
  const placed = await sit(id, 6000);
  expect(placed).toBe(await sit(randomUUID(), 6000));
  await click(id, "treaty", false);
  expect(await sizeOf(id)).toBeLessThan(placed);
});

test("of an archive's test and the learner's own the later counts, until its import is undone", async () => {
  const [weak, strong] = [randomUUID(), randomUUID()];
  const [first, second] = [await sit(weak, 700), await sit(strong, 20_000, "2")];
  const [older, newer] = [await exported(weak), await exported(strong)];
  await take(strong, older);
  expect(await sizeOf(strong)).toBe(second);
  await take(weak, newer);
  expect(await sizeOf(weak)).toBeGreaterThan(0.7 * second);
  await undo(weak);
  expect(await sizeOf(weak)).toBe(first);
});
