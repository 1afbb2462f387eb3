// Real FreeDict files, from Debian's dict-freedict-eng-ces, -ell, -jpn and -tur.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { openDictd } from "@/lib/gloss/freedict";
import { scratchFolder } from "../support/app";
import { marked, openTestGlossary } from "../support/glossary";

const installed = (language: string, ending: string) => `/usr/share/dictd/freedict-eng-${language}.${ending}`;

let glossary: ReturnType<typeof openTestGlossary>;
beforeAll(() => {
  const folder = scratchFolder();
  for (const language of ["ces", "ell", "tur"])
    for (const ending of ["index", "dict.dz"])
      copyFileSync(installed(language, ending), join(folder, `freedict-eng-${language}.${ending}`));
  glossary = openTestGlossary(folder);
});

test("each file adds its language", () => {
  expect(glossary.problems()).toEqual([]);
  expect(glossary.languages()).toEqual(expect.arrayContaining(["cs", "el", "tr"]));
});

test.each([
  ["cs", "The [rivers] are wide.", /^řeka$/],
  ["cs", "We drank some cold [water].", /^voda$/],
  ["el", "A [leaf] fell from the tree.", /^φύλλο$/],
  ["tr", "The [river] is wide.", /^(ırmak|nehir)$/],
  ["tr", "We drank some cold [water].", /^su$/],
])("%s: %s", async (language, sentence, gloss) => {
  expect(await glossary.glossOf({ ...marked(sentence), language, knows: () => 1 })).toMatchObject({
    language,
    gloss: expect.stringMatching(gloss),
  });
});

test("numbered senses are kept apart, in a file with English definitions", () => {
  const senses = openDictd(installed("jpn", "index"))("bank").map(({ words }) => words[0]);
  expect(senses).toEqual(expect.arrayContaining(["銀行", "岸"]));
});
