import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUES, LOCALES } from "@/messages";
import { ENDING_CATALOGUES } from "@/messages/ending";

/** Read from the text, because a catalogue keeps these tables to itself. */
const [faults, merits] = readFileSync("messages/en/visibility.ts", "utf8")
  .split("const faults")[1]
  .split("const briefs")[0]
  .split("const merits")
  .map((table) => [...table.matchAll(/^ {2}"?([a-z-]+)"?:/gm)].map(([, code]) => code));

/** Messages that take more than numbers. A number stands in for a name. */
const ARGUMENTS = {
  "site.date": [[new Date(0)]],
  "check.notInStyles": [[[2]], [[1, 3]]],
  "wordLists.noWords": [[1, "1", "title"]],
  "wordLists.notEnglish": [[1, ["1", "2"]]],
  "visibility.advice": faults.map((code) => [{ code }]),
  ...Object.fromEntries(
    ["visibility.reason", "visibility.brief"].map((path) => [
      path,
      [...faults, ...merits].flatMap((code) =>
        [0, 0.5, 1, 12].map((value) => [{ code, value, partly: value < 1 }]),
      ),
    ]),
  ),
};
const NUMBERS = [0, 1, 2, 100, 12_345].map((value) => [value, value, value]);

function wordings(message, path = "") {
  if (typeof message === "string") return [[path, message]];
  if (typeof message === "function")
    return (ARGUMENTS[path] ?? NUMBERS).map((given) => [
      `${path}${JSON.stringify(given)}`,
      message(...given),
    ]);
  return Object.entries(message).flatMap(([key, inner]) => wordings(inner, path ? `${path}.${key}` : key));
}
const textsOf = (locale) => new Map(wordings({ ...CATALOGUES[locale], ending: ENDING_CATALOGUES[locale] }));
const english = textsOf("en");

test.each(LOCALES)("every message in %s comes out whole", (locale) => {
  const texts = textsOf(locale);
  expect(faults).toContain("small-text");
  expect([...texts.keys()].sort()).toEqual([...english.keys()].sort());
  expect([...texts].filter(([, text]) => !text || /undefined|NaN|\[object|\$\{/.test(text))).toEqual([]);
});

const NAMES =
  /Legible|Wikipedia|Mwmbl|SearXNG|Brave Search|Kiwix|Lute|LinguaCafe|LingQ|Anki|Kindle|Unicode|UTF/g;
const ALSO_SPANISH = /^(No|Original|[\d,]+ (min|h))$/;

test.each(LOCALES.filter((locale) => locale !== "en"))("no message in %s is left in English", (locale) => {
  const left = [...textsOf(locale)].filter(
    ([path, text]) =>
      text === english.get(path) &&
      /[a-z]/i.test(text.replace(NAMES, "")) &&
      // This advice goes to the log.
      !path.startsWith("thumbnail.advice") &&
      !(locale === "es" && ALSO_SPANISH.test(text)),
  );
  expect(left).toEqual([]);
});

test("Spanish has its own plurals and numbers", () => {
  const { live, words } = CATALOGUES.es;
  expect([1, 2].map(live.answer.newWords)).toEqual(["1 palabra nueva", "2 palabras nuevas"]);
  expect(words.size(12_345, "C2")).toBe("Conoces unas 12\u00a0000 palabras (C2)");
});
