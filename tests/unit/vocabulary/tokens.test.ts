import fc from "fast-check";
import { expect, test } from "vitest";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { profileText } from "@/lib/vocabulary/profile";
import { tokenize } from "@/lib/vocabulary/tokens";

const lemmas = (text: string) =>
  tokenize(text)
    .map(({ lemma }) => lemma)
    .join(" ");

test.each([
  ["She doesn't like her brother-in-law.", "she do like her brother-in-law"],
  ["She doesn’t like her brother‑in‑law.", "she do like her brother-in-law"],
  ["I'm sure we won't, and they'd've said it's fine.", "i sure we will and they say it fine"],
  ["'Shut the door', said the boys' aunt.", "shut the door say the boy aunt"],
  ["He said, “Plants grow.” The dog’s bowl", "he say plant grow the dog bowl"],
  [
    "a state-owned, 10-year-old pre-war e-mail to co-operate",
    "a state own year old prewar email to cooperate",
  ],
  ["In 1987 -- 45% paid $3.50 at www.example.org.", "in pay at"],
  ["see https://a.org/big/dog, me@home.net, /usr/local/bin or notes.txt", "see or"],
  ["call getElementById, snake_case, print(value), --force and x=y+1", "call and"],
  ["mix H2O, CO₂ and NaCl for 5 km, e.g. on the 3rd day", "mix and for on the day"],
  ["Okonkwo flew to Reykjavik.", "fly to"],
  ["Smith met Dr. Brown and J. Green. Bill Gates left.", "meet and left"],
  ["Although Darwin sailed in March, I stayed.", "although sail in march i stay"],
  ["They met Rose. Rose smiled.", "they meet smile"],
  ["Water boils. Chloroplasts are green.", "water boil chloroplast be green"],
  ["Tepals fall. Six tepals remain.", "tepal fall six tepal remain"],
  ["Take vitamin B. The rest can wait.", "take vitamin the rest can wait"],
  ["It boils.[12] Steam rises.", "it boil steam rise"],
  ["How Plants Make Their Food\nWhat Is Light?", "how plant make their food what be light"],
  ["The Life of Okonkwo", "the life of"],
  ["DO NOT OPEN THE DOOR.", "do not open the door"],
  ["It is VERY cold in the US, says NASA.", "it be very cold in the say"],
  ["(a) Stir the ice-cream\n2) Freeze it", "stir the ice cream freeze it"],
  ["we sell milk\nSugar is extra", "we sell milk sugar be extra"],
  ["ice\u00a0cream water—and salt--or/and sugar…yes", "ice cream water and salt or and sugar yes"],
  [
    "ｗａｔｅｒ wa\u00adter wa\u200bter wa\ufeffter ﬁsh café cafe\u0301",
    "water water water water fish cafe cafe",
  ],
  ["これはwaterです вода ماء", "water"],
])("%j counts %j", (text, expected) => {
  expect(lemmas(text)).toBe(expected);
});

test("offsets point into the text as it was given", () => {
  const text = "😀 ‘ﬁsh’ and wa\u00adter-pipes";
  expect(tokenize(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    "ﬁsh",
    "and",
    "wa\u00adter",
    "pipes",
  ]);
});

test("tokens are in order, do not overlap, and have the lemma of the text that they cover", () => {
  const piece = fc.constantFrom(..."the Dogs ran n't ’s - — . \n ' é \u00ad ｗ 3 X".split(" "), " ", " ");
  const text = fc
    .array(fc.oneof(piece, piece, fc.string({ unit: "binary", maxLength: 2 })))
    .map((all) => all.join(""));
  fc.assert(
    fc.property(text, (written) => {
      let last = 0;
      for (const { start, end, lemma } of tokenize(written)) {
        expect(start).toBeGreaterThanOrEqual(last);
        expect(lemma).toMatch(/^[a-z]/);
        expect(lemmaOf(written.slice(start, end))).toBe(lemma);
        last = end;
      }
    }),
    { numRuns: 1000 },
  );
});

test.each(["a", "a-", "a'", "A. ", "a\ufeff", "(a", `${"a(".repeat(99)} `, "Word "])(
  "%j repeated takes linear time",
  (unit) => {
    const start = process.cpuUsage();
    profileText(unit.repeat(200_000 / unit.length));
    expect(process.cpuUsage(start).user).toBeLessThan(2_000_000);
  },
);

test("a profile survives JSON, even with words that objects have as keys", () => {
  const profile = profileText("Heading\nThe constructor saw a constructor today. It ran.");
  expect(JSON.parse(JSON.stringify(profile))).toEqual(profile);
  expect(profile).toMatchObject({ words: 9, sentenceLength: 4, lemmas: { constructor: 2, run: 1 } });
});
