import { expect, test } from "vitest";
import type { Answer } from "@/lib/vocabulary/answers";
import { crowdAdjustments } from "@/lib/vocabulary/crowd";
import { rebuildModel } from "@/lib/vocabulary/learning";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { seededRandom } from "@/lib/vocabulary/random";
import { logOf, reader, spread } from "./support";

const WORD = "chloroplast";

function members(
  count: number,
  known: boolean,
  { isGuest = false, source = "asked" as Answer["source"] } = {},
) {
  return Array.from({ length: count }, (_, i) => {
    const log = [...logOf(spread(40, i), reader(4000, `${i}`)), ...logOf([WORD], () => known, source)];
    return { belief: rebuildModel(log).belief, log, isGuest };
  });
}

const adjustmentBy = async (crowd: ReturnType<typeof members>) =>
  (await crowdAdjustments(crowd)).get(WORD) ?? 0;

test("a hard word that a class knows becomes easier for a newcomer", async () => {
  const model = typicalModel(4000);
  const adjustments = await crowdAdjustments(members(25, true));
  expect(probabilityKnown({ ...model, adjustments }, WORD)).toBeGreaterThan(
    8 * probabilityKnown(model, WORD),
  );
});

test("two accounts or six guests change nothing, however often they answer", async () => {
  const repeating = members(2, true).map((member) => ({ ...member, log: Array(50).fill(member.log).flat() }));
  expect(await adjustmentBy(repeating)).toBe(0);
  expect(await adjustmentBy(members(6, true, { isGuest: true }))).toBe(0);
});

test("one contrary account hardly moves what others agree on", async () => {
  const agreed = members(12, true);
  expect(await adjustmentBy([...agreed, ...members(1, false)])).toBeCloseTo(await adjustmentBy(agreed), 0);
  expect(Math.abs(await adjustmentBy([...members(12, false), ...members(1, true)]))).toBeLessThan(0.2);
});

test("learners who answer at random or always yes are not heard", async () => {
  const careless = Array.from({ length: 20 }, (_, i) => {
    const log = logOf(
      [...spread(100), WORD],
      (lemma) => lemma === WORD || i < 10 || seededRandom(`${i} ${lemma}`) < 0.5,
    );
    return { belief: rebuildModel(log).belief, log, isGuest: false };
  });
  expect((await crowdAdjustments(careless)).size).toBe(0);
});

test("clicks count for less than plain answers, and imports for nothing", async () => {
  const clicked = await adjustmentBy(members(10, true, { source: "click" }));
  expect(clicked).toBeGreaterThan(0);
  expect(clicked).toBeLessThan(await adjustmentBy(members(10, true)));
  expect(await adjustmentBy(members(10, true, { source: "import" }))).toBe(0);
});
