import fc from "fast-check";
import { expect, test } from "vitest";
import { CLOSENESS, rank, SORT_ORDERS } from "@/lib/ranking/rank";
import { relevanceOf } from "@/lib/ranking/relevance";
import { sketchOf, withVersionsTogether } from "@/lib/ranking/same-text";
import { aboutness, topicOf } from "@/lib/ranking/topic";
import { termsOf } from "@/lib/vocabulary/search-terms";

const USUAL = { words: 1, looks: 1 };
const share = fc.double({ min: 0, max: 1, noNaN: true });
const searches = fc
  .array(
    fc.record({
      about: share,
      closeness: fc.constantFrom(...CLOSENESS),
      coverage: fc.option(share),
      unreadable: fc.boolean(),
      explanatory: fc.option(share),
      ease: fc.option(share),
      visibility: fc.option(share),
    }),
    { minLength: 1, maxLength: 12 },
  )
  .map((pages) => pages.map((page, at) => ({ ...page, providerRank: at + 1, siteBias: 0 })));
const order = (pages, sort = "best", weights = USUAL) =>
  rank(pages, sort, weights).map(({ providerRank }) => providerRank);
const page = (providerRank, figures = {}) => ({
  providerRank,
  about: 1,
  closeness: "subject",
  unreadable: false,
  explanatory: 1,
  ease: 0.5,
  visibility: 0.5,
  siteBias: 0,
  ...figures,
});

test("no page is hidden, and the order given does not matter", () => {
  fc.assert(
    fc.property(searches, fc.constantFrom(...SORT_ORDERS), (pages, sort) => {
      expect(order(pages, sort).toSorted((a, b) => a - b)).toEqual(order(pages, "provider"));
      expect(order(pages.toReversed(), sort)).toEqual(order(pages, sort));
    }),
  );
});

test("the score is the product of four factors between 0 and 1", () => {
  fc.assert(
    fc.property(searches, (pages) => {
      for (const { score, factors } of rank(pages, "best", USUAL)) {
        expect(Object.values(factors).every((factor) => factor > 0 && factor <= 1)).toBe(true);
        expect(score).toBeCloseTo(Object.values(factors).reduce((a, b) => a * b));
      }
    }),
  );
});

test("pages that could not be read follow those that could", () => {
  fc.assert(
    fc.property(searches, (pages) => {
      const flags = rank(pages, "best", USUAL).map(({ unreadable }) => Number(unreadable));
      expect(flags).toEqual(flags.toSorted());
    }),
  );
});

test("a page that gets easier or clearer never falls", () => {
  const complete = searches.map((pages) =>
    pages.map((one) => ({ ...one, ease: one.ease ?? 0.5, visibility: one.visibility ?? 0.5 })),
  );
  fc.assert(
    fc.property(complete, fc.constantFrom("ease", "visibility"), ([first, ...rest], figure) => {
      expect(order([{ ...first, [figure]: 1 }, ...rest]).indexOf(1)).toBeLessThanOrEqual(
        order([first, ...rest]).indexOf(1),
      );
    }),
  );
});

test("an easy page on another subject never passes a hard page on this one", () => {
  expect(
    order([
      page(1, { closeness: "explains", ease: 1, visibility: 1, siteBias: 1 }),
      page(2, { ease: 0, visibility: 0, explanatory: 0 }),
    ]),
  ).toEqual([2, 1]);
});

test("an easy page on a side of the term passes all pages on the term but the best", () => {
  expect(
    order([page(1, { closeness: "aspect", ease: 1 }), page(2, { ease: 0.1 }), page(3, { ease: 0.2 })]),
  ).toEqual([3, 1, 2]);
});

test("an unknown factor takes the median of the known ones", () => {
  const ranked = rank(
    [0.1, 0.3, 0.9, null].map((ease, at) => page(at + 1, { ease })),
    "provider",
    USUAL,
  );
  expect(ranked[3].factors.readable).toBe(ranked[1].factors.readable);
});

test("the learner's weights and sites move pages", () => {
  const pages = [page(1, { ease: 0.9, visibility: 0.1 }), page(2, { ease: 0.6, visibility: 0.9 })];
  expect(order(pages, "best", { words: 1, looks: 0 })).toEqual([1, 2]);
  expect(order(pages, "best", { words: 0, looks: 1 })).toEqual([2, 1]);
  expect(order([page(1, { siteBias: -1 }), page(2), page(3, { siteBias: 1 })])).toEqual([3, 2, 1]);
});

test("a page is about a query by its title or its text, and not by a passing mention", () => {
  const about = (query, title, text) => aboutness(termsOf(query), [title], topicOf(text)).about;
  const volcano = "A volcano is a mountain. Volcanoes erupt. When a volcano erupts, lava leaves the volcano.";
  const iceland = `${"Iceland is an island. Iceland is cold. Iceland has few people. ".repeat(12)}It has a volcano.`;
  expect(about("what is a volcano", "Volcanoes", volcano)).toBeGreaterThan(0.95);
  expect(about("volcano", "Chapter 4", volcano)).toBeGreaterThan(0.55);
  expect(about("volcano", "Iceland", iceland)).toBeLessThan(0.1);
  expect(about("volcano", "Volcano", "Buy cheap shoes today.")).toBeLessThan(0.5);
  expect(about("C++", "C++", "C++ has classes.")).toBeGreaterThan(about("C++", "C", "C has none. C is old."));
});

test.each([
  ["electron", "Electrons - Simple English Wikipedia", "subject"],
  ["electron", "What is an electron? A guide for kids", "subject"],
  ["electron", "Electron transport chain", "related"],
  ["volcano", "The three main types of volcano", "aspect"],
  ["electron", "Electron (film)", "related"],
  ["velocity", "2.2 Speed and Velocity", "subject"],
  ["velocity", "Velocity vs. Time Graphs", "related"],
  ["supply and demand", "Supply and demand", "subject"],
  ["standard deviation", "Two Population Means with Unknown Standard Deviations", "related"],
])("for %j, a page called %j that never explains it is %s", (query, title, closeness) => {
  const signs = aboutness(termsOf(query), [title], topicOf(`${query}. `.repeat(9)));
  const [found] = relevanceOf([{ ...signs, passageScore: -9, explanatory: 1, unreadable: false }], true);
  expect(found.closeness).toBe(closeness);
});

test("a page that explains the term or answers the question passes one that only has its words", () => {
  const signs = (about, passageScore) => ({
    about,
    passageScore,
    text: about,
    title: "other",
    explanatory: 1,
    unreadable: false,
  });
  const closeness = (isTerm) =>
    relevanceOf([signs(0.7, -8), signs(0.3, 6), signs(0.1, -10)], isTerm).map(({ closeness }) => closeness);
  expect(closeness(true)).toEqual(["related", "explains", "other"]);
  expect(closeness(false)).toEqual(["related", "subject", "other"]);
});

test("one text at several levels is listed together, under its easiest, where its best stood", () => {
  const text = (name, changeEvery = Infinity) =>
    Array.from({ length: 400 }, (_, at) => (at % changeEvery === 0 ? `easy${changeEvery}` : `${name}${at}`));
  const pages = [
    { name: "hard", words: text("a"), ease: 0.2 },
    { name: "other", words: text("b"), ease: 0.9 },
    { name: "easy", words: text("a", 8), ease: 0.7 },
  ];
  const listed = withVersionsTogether(
    pages,
    ({ words }) => sketchOf(words),
    ({ ease }) => ease,
  );
  expect(listed.map(({ item, versionOf }) => [item.name, versionOf?.name])).toEqual([
    ["easy", undefined],
    ["hard", "easy"],
    ["other", undefined],
  ]);
});
