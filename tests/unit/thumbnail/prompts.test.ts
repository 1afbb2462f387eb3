import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blend } from "@/lib/inference/vectors";
import { featuresOf, PROMPT_FEATURES } from "@/lib/thumbnail/features";
import { choose, loadForest } from "@/lib/thumbnail/forest";
import { faithfulSentence, inShort } from "@/lib/thumbnail/in-short";
import { asPrompt } from "@/lib/thumbnail/prompt-text";
import { lexRank, windowsOf } from "@/lib/thumbnail/windows";

describe("windows", () => {
  test("hold three sentences, without headings or brackets", () => {
    const prose = `All about our bees
Dr. J. Okoro keeps bees (Latin: apis [ˈapis]) in town.[1] They live in two hives. Each hive has one queen.
The queen lays the eggs.`;
    const first = "Dr. J. Okoro keeps bees in town. They live in two hives. Each hive has one queen.";
    expect(windowsOf(prose, 5)).toEqual([first, "The queen lays the eggs."]);
    expect(windowsOf(prose, 1)).toEqual([first]);
  });

  test("LexRank favours the window that is like the others, and averages 1", () => {
    const vectors = [
      [1, 0, 0],
      [1, 1, 1],
      [0, 1, 0],
      [0, 0, 1],
    ].map((values) => blend([Float32Array.from(values)]));
    const ranks = lexRank(vectors);
    expect(ranks.indexOf(Math.max(...ranks))).toBe(1);
    expect(ranks.reduce((sum, rank) => sum + rank)).toBeCloseTo(4);
  });
});

describe("features", () => {
  const context = { toTitle: 0.5, toPage: 0.75, titleToPage: 0.5, lexRank: 1.2 };
  const named = (prompt: string) =>
    Object.fromEntries(featuresOf(prompt, context).map((value, at) => [PROMPT_FEATURES[at], value]));

  test("are the paper's, and two about the page", () => {
    expect(named("Why hungry foxes eat the rabbits of Norway")).toMatchObject({
      interrogative_words: 1,
      word_length: 8,
      title_prompt_sim: 0.5,
      LexRank: 1.2,
      adjective_count: 1,
      noun_count: 2,
      proper_noun_count: 1,
      verb_count: 1,
      proportion_noun: 0.25,
      page_sim_over_title: 0.25,
    });
  });

  test("capitals throughout a title make no names", () => {
    expect(named("The Rivers of Africa")).toMatchObject({ noun_count: 1, proper_noun_count: 1 });
  });

  test("things are more concrete than ideas", () => {
    expect(named("apples and hammers").concreteness).toBeGreaterThan(3.3);
    expect(named("truth and possibility").concreteness).toBeLessThan(2.3);
  });

  test("the shipped forest gives probabilities for any text", async () => {
    const classify = await loadForest();
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string(), fc.constant("constructor __proto__")), async (text) => {
        const features = featuresOf(text, context);
        expect(features.filter(Number.isFinite)).toHaveLength(PROMPT_FEATURES.length);
        const [verdict] = await classify([features]);
        expect(Object.values(verdict ?? {}).reduce((sum, share) => sum + share)).toBeCloseTo(1, 3);
      }),
    );
  });
});

describe("the paper's rule", () => {
  const prompt = (bad: number, neutral: number, good: number) => ({ verdict: { bad, neutral, good } });

  test("takes the likeliest of those classed good", () => {
    const prompts = [prompt(0.05, 0.5, 0.45), prompt(0.3, 0.3, 0.4), prompt(0.33, 0.31, 0.36)];
    expect(choose(prompts)).toBe(prompts[1]);
  });

  test("takes the likeliest neutral when none is classed good", () => {
    const prompts = [prompt(0.5, 0.1, 0.4), prompt(0.2, 0.7, 0.1)];
    expect(choose(prompts)).toBe(prompts[1]);
  });
});

test.each([
  ["Queens lay eggs", "Honey bees: Queens lay eggs"],
  ["Honey Bees: Honey bees in a hive.", "Honey bees in a hive"],
  ["Queens: Queens lay eggs in the", "Honey bees: Queens lay eggs"],
  ["Honey bees: A'hive'", "Honey bees: A hive"],
  ["Honey bees: A novel", null],
  ["The Honey Bee", null],
])("the summary %j becomes the prompt %j", (summary, prompt) => {
  expect(asPrompt(summary, "Queens lay eggs in a hive.", "Honey bees")).toBe(prompt);
});

describe("In short", () => {
  const window = `A glacier, or ice river, is a large body of old ice, which moves under its own weight.
Glaciers are not found on the mainland of Australia. Glaciers are safe to cross, but only with a guide.
They hold most of the fresh water in glaciers. Glaciers carry sand, small stones, rocks and boulders.
The share of land under glaciers is about 10%.`;

  test.each([
    ["A glacier is a large body of old ice.", "A glacier is a large body of old ice."],
    ["A glacier is a large body of old ice that is icy ice", "A glacier is a large body of old ice."],
    [
      "Glaciers are not found on the mainland of Australia",
      "Glaciers are not found on the mainland of Australia.",
    ],
  ])("shows %j as %j", (summary, shown) => {
    expect(faithfulSentence(summary, window, "Glaciers")).toBe(shown);
  });

  test("gives the page's wording for a summary that rewords it, and nothing for one that strays", () => {
    expect(inShort("The glaciers are found in Australia.", window, "Glaciers")).toBe(
      "Glaciers are not found on the mainland of Australia.",
    );
    expect(inShort("Glaciers are a popular holiday destination.", window, "Glaciers")).toBeNull();
  });

  test.each([
    ["an invented word", "A glacier is a small body of old ice."],
    ["a lost negation", "Glaciers are found on the mainland of Australia."],
    ["a sentence cut short", "A glacier is a large body of old"],
    ["half a list", "Glaciers carry sand, small stones, rocks"],
    ["two sentences mixed", "Glaciers are safe on the mainland of Australia."],
    ["a pronoun with nothing before it", "They hold most of the fresh water in glaciers."],
    ["a lost sign", "The share of land under glaciers is about 10."],
    ["a lost condition", "Glaciers are safe to cross, but only"],
  ])("refuses %s", (_, summary) => {
    expect(faithfulSentence(summary, window, "Glaciers")).toBeNull();
  });
});
