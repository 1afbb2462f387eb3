import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { FINISHED_SHARE } from "@/lib/features/progress/client";
import { calendarOf } from "@/lib/learners/day";
import { openTestLegible } from "../../support/legible";
import { wordNumber } from "../../support/visitor";
import { learnersOf } from "./support";

const app = await openTestLegible();
afterAll(app.close);
afterEach(() => void vi.useRealTimers());

const { load, click, take, visit, addText } = learnersOf(app);
const at = (time: string) =>
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(time), shouldAdvanceTime: true });
const next = async (id, options?) => app.words.review.next(await load(id), options);
const study = async (id, lemmas: string[]) =>
  app.words.study(
    await load(id),
    lemmas.map((lemma) => ({ lemma, sentence: "", url: "" })),
  );

/** Grades words until none is left, and returns them in order. */
async function reviewAll(id, options = {}, grade = "easy") {
  const lemmas: string[] = [];
  for (let { word } = await next(id, options); word; { word } = await next(id, options)) {
    lemmas.push(word.lemma);
    vi.setSystemTime(Date.now() + 5000);
    await app.words.review.grade(await load(id), { ...word, grade });
  }
  return lemmas;
}

test("a day is all the time that has one date where the learner is", () => {
  const zones = ["Asia/Kathmandu", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati", "UTC"];
  // Santiago's clocks change at midnight, on these two days.
  const times = fc.oneof(
    fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2028, 0) }),
    ...[Date.UTC(2026, 3, 4), Date.UTC(2026, 8, 5)].map((min) =>
      fc.integer({ min, max: min + 2 * 86_400_000 }),
    ),
  );
  fc.assert(
    fc.property(fc.constantFrom(...zones), times, (timeZone, time) => {
      const { start, end } = calendarOf(timeZone)(time);
      const dateOf = (when: number) => new Date(when).toLocaleDateString("en", { timeZone });
      const isToday = [start - 1, start, end - 1, end].map((when) => dateOf(when) === dateOf(time));
      expect(isToday).toEqual([false, true, true, false]);
    }),
    { seed: 1 },
  );
  expect(calendarOf("No/Where")(1e12)).toEqual(calendarOf()(1e12));
});

test("the most useful word comes first, and a word that may be forgotten before any new one", async () => {
  const id = randomUUID();
  at("2027-03-01T12:00Z");
  await study(id, ["adenovirus", "vaccine", "antigen", "disease"]);
  const order = ["disease", "vaccine", "antigen", "adenovirus"];
  expect(await reviewAll(id, {}, "good")).toEqual([...order, ...order]);
  at("2027-03-20T12:00Z");
  await study(id, ["river"]);
  expect(await reviewAll(id)).toEqual([...order, "river"]);
});

test("15 new words come in the learner's day, and more when they ask", async () => {
  const [id, zone] = [randomUUID(), "Asia/Tokyo"];
  at("2027-03-01T23:00+09:00");
  await study(
    id,
    Array.from({ length: 45 }, (_, number) => wordNumber(number)),
  );
  expect(await next(id, { zone })).toMatchObject({ due: 15, progress: 0 });
  expect(await reviewAll(id, { zone })).toHaveLength(15);
  const done = await next(id, { zone });
  expect(done).toMatchObject({ due: 0, isNextTomorrow: true, waiting: { words: 30, offered: 10 } });
  expect(done.nextAt).toEqual(new Date("2027-03-02T00:00+09:00"));
  for (const more of ["", "x", "1-99", `${done.waiting.ticket}.5`])
    expect((await next(id, { zone, more })).due).toBe(0);
  const more = done.waiting.ticket;
  expect(await reviewAll(id, { zone, more })).toHaveLength(10);

  at("2027-03-02T00:05+09:00");
  expect((await next(id, { zone: "Europe/Madrid" })).due).toBe(0);
  expect((await next(id, { zone, more })).due).toBe(15);
});

test("a word is learnt in the week when study made it known", async () => {
  const id = randomUUID();
  const learnt = async () => app.progress.learntThisWeek(await load(id), "UTC");
  at("2027-03-01T12:00Z");
  await study(id, ["vaccine", "antigen"]);
  await reviewAll(id);
  for (const lemma of ["slip", "thwart"]) await click(id, lemma, false);
  for (const lemma of ["slip", "river"]) await click(id, lemma, true);
  await take(id, "word,status\nharbour,known");
  expect(await learnt()).toEqual(["antigen", "vaccine"]);

  at("2027-03-07T23:00Z");
  await click(id, "thwart", true);
  await click(id, "antigen", false);
  expect(await learnt()).toEqual(["thwart", "vaccine"]);
  at("2027-03-08T01:00Z");
  expect(await learnt()).toEqual(["thwart"]);
  at("2027-03-20T12:00Z");
  expect(await reviewAll(id)).toContain("vaccine");
  expect(await learnt()).toEqual(["antigen"]);
});

test("the text to continue is the last unfinished one, and none with history off", async () => {
  const id = randomUUID();
  const unfinished = async () => app.progress.unfinished(await load(id));
  expect(await unfinished()).toBeNull();
  const own = await addText(id, "The glacier moves slowly.");
  at("2027-03-01T12:00Z");
  await visit(id, own, 2.25);
  at("2027-03-01T13:00Z");
  await visit(id, "https://example.org/", 7 + FINISHED_SHARE);
  expect(await unfinished()).toMatchObject({ target: own, part: 3, share: 0.25 });
  at("2027-05-01T13:00Z");
  expect(await unfinished()).toBeNull();
  await visit(id, own, 0.5);
  await app.learners.setPreferences(id, () => ({ keepHistory: false }));
  expect(await unfinished()).toBeNull();
});
