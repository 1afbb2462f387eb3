import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { wordsIn } from "@/lib/gloss/function-words";
import { BUILT_IN_LANGUAGES, WRITTEN_LANGUAGES } from "@/lib/gloss/languages";
import { LONGEST_GLOSS, shorten } from "@/lib/gloss/shorten";
import { openWordings } from "@/lib/gloss/wording";
import { labelOf, sensesOf, synsetOf } from "@/lib/gloss/wordnet";
import { allMeanings, textsIn } from "@/lib/gloss/written";
import { shippedPath } from "@/lib/paths";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { offerOf } from "@/messages/language-offer";

const wordings = openWordings("no such folder");
const beginner = typicalModel(1000);
const knows = (lemma: string) => probabilityKnown(beginner, lemma);

/** "crust n1" is that sense of the word, and a word alone has no sense. */
function request(named: string, language: string) {
  const [, word, label] = /^(.*?)(?: ([nvar]\d+))?$/.exec(named) ?? [];
  return {
    lemma: lemmaOf(word),
    sense: sensesOf(word).find((sense) => labelOf(sense) === label),
    language,
    knows,
  };
}
const worded = (named: string, language = "en") => wordings.gloss(request(named, language));

describe("the written table", () => {
  const meanings = allMeanings();

  test("is sorted by bytes", () => {
    const words = meanings.map(({ word }) => Buffer.from(`${word}\t`));
    expect(words.filter((word, at) => at > 0 && words[at - 1].compare(word) > 0).map(String)).toEqual([]);
  });

  test("names senses that WordNet has, each once", () => {
    const seen = new Set();
    const faulty = meanings.filter(({ word, labels }) => {
      const listed = sensesOf(word).map(labelOf);
      return labels.some(
        (label) => !listed.includes(label) || seen.size === seen.add(`${word} ${label}`).size,
      );
    });
    expect(faulty).toEqual([]);
  });

  test("has English that fits, is whole and avoids its word", () => {
    const faulty = meanings.filter(
      ({ word, texts: [text] }) =>
        text.length > LONGEST_GLOSS || text.includes("…") || wordsIn(text).includes(word),
    );
    expect(faulty).toEqual([]);
  });

  test.each([
    ["ja", /[ぁ-\u9fffA-Z]/],
    ["zh", /[\p{sc=Han}A-Z]/u],
    ["th", /[\p{sc=Thai}A-Z]/u],
    ["ar", /\p{sc=Arabic}/u],
    ["ko", /[\p{sc=Hangul}A-Z]/u],
    ["es", /^[^\p{Lo}]+$/u],
    ["vi", /^[^\p{Lo}]+$/u],
  ])("has %s in its own column", (language, script) =>
    expect(textsIn(meanings, language).filter((text) => !script.test(text))).toEqual([]),
  );
});

describe("translations", () => {
  test.each([
    ["crust n1", "ja", "地殻"],
    ["starch n1", "ja", "でんぷん"],
    ["pigment n2", "ja", "色素"],
    ["habitat n1", "ja", "生息地"],
    ["molecule n1", "ja", "分子"],
    ["bacteria n1", "ja", "細菌"],
    ["habitat n1", "es", "hábitat"],
    ["crust n1", "zh-CN", "地壳"],
    ["crust n1", "pt_BR", "crosta terrestre"],
    ["crust n1", "ar", "قشرة الأرض"],
    ["although", "es", "aunque"],
    ["thermal energy", "de", "thermische Energie"],
    ["make up one's mind v1", "es", "decidirse"],
    ["ribosomal", "ja", "リボソームの"],
    ["griffin n1", "zh", "狮鹫"],
    ["tonsillitis n1", "es", "amigdalitis"],
    ["tonsillitis n1", "ru", "тонзиллит"],
    ["pericardial a1", "es", "relativo a pericardio"],
    ["paleontological a1", "ja", "古生物学の"],
  ])("%s in %s is %s", (named, language, text) =>
    expect(worded(named, language)).toEqual({ text, language: language.slice(0, 2) }),
  );

  test("a term is not put together from its words", () =>
    expect(worded("sheep frog n1", "es")?.language).not.toBe("es"));

  test("a headword is found from its lemma", () =>
    expect(worded("newton's laws of motion", "es")?.text).toMatch(/leyes/));

  test("a synonym lends no line that was written for another of its senses", () =>
    expect(worded("eld n1")?.text).toBe("late time of life"));

  test("another sense's translation is not borrowed", () =>
    expect(wordings.translations(request("crust n3", "ja"))).not.toContain("地殻"));

  test.each(BUILT_IN_LANGUAGES)("%s has a table, and an offer in its own words", (language) => {
    expect(worded("volcano n2", language)?.language).toBe(language);
    expect(offerOf(language).writtenIn).toBe(language);
  });

  test("all the tables take under 25 MB", () => {
    const files = ["written-glosses", "translations", "english-terms"].flatMap((folder) =>
      readdirSync(shippedPath("models", folder), { recursive: true }).map((file) =>
        join("models", folder, `${file}`),
      ),
    );
    expect(files.reduce((sum, file) => sum + statSync(shippedPath(file)).size, 0)).toBeLessThan(25e6);
  });

  test("hold no marks of their sources' formats", () =>
    fc.assert(
      fc.property(fc.noBias(fc.nat(30_000)), fc.constantFrom(...WRITTEN_LANGUAGES), (row, language) => {
        const lemma = lexicon().lemmas[row];
        for (const sense of sensesOf(lemma))
          expect(wordings.translations({ lemma, sense, language, knows }).join()).not.toMatch(
            /[_[\]《〈]|GAP!|\+[的す]/,
          );
      }),
      { numRuns: 1000, seed: 1 },
    ));
});

describe("English", () => {
  test.each([
    ["sick a1", /ill|not well/],
    ["cow n1", /milk/],
    ["energy n1", /power|work/],
    ["funk n3", /music/],
    ["hypoxic", /oxygen/],
  ])("%s is plain to a beginner", (named, expected) => expect(worded(named)?.text).toMatch(expected));

  test("is never unfinished, and has no made-up word", () =>
    fc.assert(
      fc.property(fc.noBias(fc.nat(40_000)), (row) => {
        const lemma = lexicon().lemmas[row];
        for (const sense of sensesOf(lemma)) {
          const text = wordings.gloss({ lemma, sense, language: "en", knows })?.text ?? "";
          const listed = wordsIn(`${synsetOf(sense.synset).definition} ${synsetOf(sense.synset).words}`);
          expect(text).not.toMatch(/…|\b(an?|the|or|and|which|whose)$/);
          expect(
            wordsIn(text).filter(
              (word) =>
                word.length > 2 &&
                !lexicon().rows.has(word) &&
                !listed.includes(word) &&
                !sensesOf(lemmaOf(word)).length,
            ),
          ).toEqual([]);
        }
      }),
      { numRuns: 1500, seed: 1 },
    ));

  test.each([
    ["extended senses; not direct in manner", "adjective", "not direct in manner"],
    ["the branch of biology that studies tides", "noun", "study of tides"],
    ["a small tropical tree that is grown for its large sweet fruit", "noun", "small tropical tree"],
    ["a science dealing with very large whole numbers", "noun", undefined],
    ["a thermodynamic quantity equivalent to the capacity of a system to do work", "noun", undefined],
    ["affected by an impairment of normal physical or mental function", "adjective", undefined],
  ] as const)("%j is shortened to %j", (definition, partOfSpeech, expected) => {
    expect(shorten(definition, partOfSpeech).sort((a, b) => b.merit - a.merit)[0]?.text).toBe(expected);
  });
});
