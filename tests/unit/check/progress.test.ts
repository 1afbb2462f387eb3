import fc from "fast-check";
import { expect, test } from "vitest";
import { withEdit } from "@/app/check/text-edits";
import type { Writing } from "@/lib/features/check";
import { lookPoints, progressSince, wayToEasy } from "@/lib/features/check/client";
import { type Bench, planChanges } from "@/lib/visibility/changes";
import { scoreOf } from "@/lib/visibility/look-level";
import { ADVISED } from "@/lib/visibility/trial/advised";
import { CATALOGUES } from "@/messages";
import { en } from "@/messages/en";

const words = { audience: 4000, coverage: 0.9, hard: ["arduous"], longSentences: 1 };
const summary = (score: number | null, own = {}) => ({
  name: "index.html",
  title: "",
  look: score === null ? null : { score, faults: [] },
  words: { ...words, ...own },
});
const since = (before, now) => progressSince(before, now, en.check).map(({ text }) => text);

test("progress shows at the bottom of the scale", () => {
  expect([0.00001, 0.0004, 0.004, 0.04, 0.996].map(lookPoints)).toEqual([0, 0.04, 0.4, 4, 100]);
  expect(since(summary(1e-8), summary(1e-5))).toEqual([expect.stringContaining("36% of the way")]);
  expect([wayToEasy(0.1, 0.01), wayToEasy(0.1, 0.7)]).toEqual([null, null]);
});

test("a second check tells only what moved, and compares only what both checks have", () => {
  expect(since(summary(0.5), summary(0.5))).toEqual(["The scores are the same."]);
  expect(since(summary(0.5), summary(0.4))).toEqual(["Score for the look: 50 → 40."]);
  expect(since(summary(null), summary(0.5))).toEqual([]);
  expect(since(summary(0.5), summary(0.5, { hard: ["frail"] }))).toEqual([
    "Hard words that are gone: arduous",
    "New hard words: frail",
  ]);
  expect(since(summary(0.5), summary(0.5, { audience: 2000, hard: [] }))).toEqual([
    en.check.since.otherAudience,
  ]);
});

test("an edit leaves every other mark on its own word", () => {
  const word = fc.stringMatching(/^[a-z]{1,8}$/);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), fc.nat(), fc.string(), (all, pick, put) => {
      const text = all.join(" ");
      const hardWords = [...text.matchAll(/\w+/g)].map(({ 0: lemma, index }) => ({
        lemma,
        start: index,
        end: index + lemma.length,
      }));
      const at = pick % all.length;
      const after = withEdit({ text, hardWords, longSentences: [] } as Writing, {
        ...hardWords[at],
        text: put,
      });
      expect(after.hardWords.map(({ start, end }) => after.text.slice(start, end))).toEqual(
        all.toSpliced(at, 1),
      );
    }),
  );
});

test.each(Object.entries(CATALOGUES))("the advice in %s gives the values that are tried", (_, t) => {
  const values = {
    "small-text": ADVISED.size,
    "huge-text": ADVISED.size,
    "many-sizes": ADVISED.size,
    "tight-lines": ADVISED.lineHeight,
    "loose-lines": ADVISED.lineHeight,
    overlapping: ADVISED.lineHeight,
    "long-lines": ADVISED.lettersInLine,
    "no-margin": ADVISED.margin,
    "weak-headings": ADVISED.headingScale,
    "faint-text": ADVISED.darkInk,
    "loud-text": ADVISED.lightInk,
    clutter: ADVISED.linksAround,
  };
  for (const [code, value] of Object.entries(values))
    expect(t.visibility.advice({ code: code as never }), code).toContain(`${value}`);
});

/** Plans for a page whose log odds are the sum of these terms. `made` gives the terms after some edits. */
async function plan(terms: Record<string, number>, made = (_edits: string[]) => ({})) {
  const lookOf = (own) => ({ layout: { components: [] }, terms: own }) as never;
  const bench: Bench = {
    async forecast(look, mended) {
      const faults = Object.entries<number>(Reflect.get(look, "terms"))
        .filter(([code]) => !mended.includes(code as never))
        .map(([code, term]) => ({ code, term, rise: -term }))
        .sort((a, b) => b.rise - a.rise);
      return { logit: faults.reduce((sum, { term }) => sum + term, 2), faults } as never;
    },
    async tryOut(edits) {
      const codes: string[] = edits.map(({ code }) => code);
      const left = Object.entries({ ...terms, ...made(codes) }).filter(([code]) => !codes.includes(code));
      const isEdited = codes.at(-1) === "text-covered";
      return { css: isEdited ? [] : codes.slice(-1), isEdited, look: lookOf(Object.fromEntries(left)) };
    },
  };
  return (await planChanges(lookOf(terms), bench)).changes;
}

test("type is sized before its column, and new content is only estimated", async () => {
  expect(await plan({ "long-lines": -3, "small-text": -2, "no-figures": -1, italic: -0.5 })).toMatchObject([
    { code: "small-text", isTried: true, score: scoreOf(-2.5) },
    { code: "long-lines", isTried: true, score: scoreOf(0.5) },
    { code: "no-figures", isTried: false, score: scoreOf(1.5) },
  ]);
});

test("a fault that a change brings about is mended with it, and CSS is not said to be enough", async () => {
  const changes = await plan({ "small-text": -3 }, () => ({ "text-covered": -2 }));
  expect(changes).toMatchObject([{ also: ["text-covered"], isEdited: true, score: scoreOf(2) }]);
});
