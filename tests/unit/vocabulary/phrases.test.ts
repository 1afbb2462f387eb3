import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { profileText } from "@/lib/vocabulary/profile";
import { tokenize } from "@/lib/vocabulary/tokens";

const phrasesIn = (text) =>
  tokenize(text)
    .filter(({ lemma }) => lemma.includes(" "))
    .map(({ start, end, lemma }) => `${text.slice(start, end)}=${lemma}`)
    .join("; ");

describe("phrases", () => {
  test.each([
    ["They called off the game.", "called off=call off"],
    ["They called the game off.", "called=call off; off=call off"],
    ["She picked it up and left.", "picked=pick up; up=pick up"],
    ["I am fed up with this.", "fed up=fed up"],
    ["He puts up with the noise.", "puts up with=put up with"],
    ["She made up her mind.", "made up her mind=make up one's mind"],
    ["We took the cost into account.", "took=take into account; into account=take into account"],
    ["Plants give off oxygen.", "give off=give off"],
    ["Heat results in faster growth.", "results in=result in"],
    ["The show goes on.", "goes on=go on"],
    ["We found out the truth in time.", "found out=find out; in time=in time"],
    ["In general, cells divide.", "In general=in general"],
    ["Stay as long as you like.", "as long as=as long as"],
  ])("finds the phrase in %s", (text, expected) => expect(phrasesIn(text)).toBe(expected));

  test.each([
    "We walked up the hill.",
    "He ran up the stairs.",
    "She put the book on the table.",
    "The book was put on the table.",
    "He took the lid off the jar.",
    "They came out of the room.",
    "There was a drop in price.",
    "See the results in the table.",
    "It takes up to ten days.",
    "It can take up to forty-five days, or take up to sixteen.",
    "Salt comes in many forms.",
    "Time bends in general relativity.",
    "Wear it at all times.",
    "The tail is twice as long as the body.",
    "Joeys are born with no fur.",
    "The gas does work on the piston.",
    "Cost was one factor in the choice.",
    "We saw a shift in demand.",
    "It isn't just about money.",
    "The rule is the same as for water.",
    "Please call, off you go.",
    "She works for Take Off Records in town.",
  ])("finds none in %s", (text) => expect(phrasesIn(text)).toBe(""));

  test("a phrase is one word of the text, and harder than its parts", () => {
    expect(profileText("They called off the game.").lemmas).toEqual({
      they: 1,
      "call off": 1,
      the: 1,
      game: 1,
    });
    const model = typicalModel(2000);
    expect(probabilityKnown(model, "call")).toBeGreaterThan(0.9);
    for (const phrase of ["call off", "fed up", "put up with"])
      expect(probabilityKnown(model, phrase)).toBeLessThan(0.5);
    expect(probabilityKnown(model, "get up")).toBeGreaterThan(0.5);
  });

  test("a phrase that a learner types or imports has the lemma that it has in a text", () => {
    expect(["Called off", "fed up", "made up his mind", "according to"].map(lemmaOf)).toEqual([
      "call off",
      "fed up",
      "make up one's mind",
      "according to",
    ]);
  });

  test("tokens stay in order, apart and inside the text, whatever the words", () => {
    const words =
      "called off it the game up with put in time of course , . Take on out made her mind to 5".split(" ");
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { maxLength: 30 }), (chosen) => {
        const text = chosen.join(" ");
        let last = 0;
        for (const { start, end, lemma } of tokenize(text)) {
          expect(start).toBeGreaterThanOrEqual(last);
          expect(text.slice(start, end)).toMatch(/^\w.*\w$/);
          expect(lemmaOf(lemma)).toBe(lemma);
          last = end;
        }
      }),
      { seed: 7 },
    );
  });
});
