import fc from "fast-check";
import { expect, test } from "vitest";
import { mendSpelling } from "@/lib/gloss/spelling/mend";

test.each([
  ["oportunity cost", "opportunity cost"],
  ["natural serection", "natural selection"],
  ["Oportunity cost", "Opportunity cost"],
  ["what is fotosynthesis?", "what is photosynthesis?"],
  ["the begining of goverment", "the beginning of government"],
])("%j is mended to %j", (typed, meant) => expect(mendSpelling(typed)).toBe(meant));

test.each([
  "opportunity cost",
  "colours",
  "thylakoid membrane",
  "who was Kierkegard Smyth",
  "Nguyen Trai",
  "printf",
  "sudo apt",
  "useStaet()",
  "my_varible",
  "H2SO4",
  "光合成",
])("%j is left alone", (typed) => expect(mendSpelling(typed)).toBeNull());

test("a word that the results use is a real one", () => {
  expect(mendSpelling("primase")).not.toBeNull();
  expect(mendSpelling("primase", (word) => word === "primase")).toBeNull();
});

test("a mended query needs no more mending, and keeps its number of words", () => {
  fc.assert(
    fc.property(
      fc.array(fc.stringMatching(/^[aeilnorst]{3,9}$/), { minLength: 1, maxLength: 3 }),
      (words) => {
        const mended = mendSpelling(words.join(" ")) ?? words.join(" ");
        expect(mended.split(" ")).toHaveLength(words.length);
        for (const word of mended.split(" ").filter((word) => !words.includes(word)))
          expect(mendSpelling(word)).toBeNull();
      },
    ),
    { numRuns: 40 },
  );
});
