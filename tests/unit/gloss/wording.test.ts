import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { wordsIn } from "@/lib/gloss/function-words";
import { LONGEST_GLOSS, shorten } from "@/lib/gloss/shorten";
import { labelOf, sensesOf } from "@/lib/gloss/wordnet";
import { shippedPath } from "@/lib/paths";

const lines = readFileSync(shippedPath("models", "short-glosses", "glosses.tsv"), "utf8")
  .trimEnd()
  .split("\n");

test("the written glosses are sorted, with one line for each word", () => {
  const words = lines.map((line) => line.slice(0, line.indexOf("\t") + 1));
  expect(words).toEqual([...new Set(words)].sort());
});

test("each written gloss fits, avoids its word, and names senses that WordNet has", () => {
  const faulty = lines.filter((line) => {
    const [word, ...fields] = line.split("\t");
    const unused = new Set(sensesOf(word).map(labelOf));
    return fields.some((field) => {
      const [, letter, ranks = "", gloss = ""] = /^([nvar])([\d,]+) (.+)$/.exec(field) ?? [];
      const named = ranks.split(",").every((rank) => unused.delete(letter + rank));
      return !named || gloss.length > LONGEST_GLOSS || wordsIn(gloss).includes(word);
    });
  });
  expect(faulty).toEqual([]);
});

test.each([
  ["extended senses; not direct in manner", "adjective", "not direct in manner"],
  ["a general term for female sex hormones", "noun", "female sex hormones"],
  ["the branch of biology that studies tides", "noun", "study of tides"],
  ["a liquid widely used in making plastics", "noun", "liquid used in making plastics"],
  ["a science dealing with very large whole numbers", "noun", "science dealing with very large whole…"],
] as const)("shortens %j", (definition, partOfSpeech, expected) => {
  expect(shorten(definition, partOfSpeech).sort((a, b) => b.merit - a.merit)[0].text).toBe(expected);
});
