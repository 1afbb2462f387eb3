import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { BUILT_IN_LANGUAGES } from "@/lib/gloss/languages";
import { openTestGlossary } from "../../support/glossary";

const folder = mkdtempSync(join(tmpdir(), "legible-dictionaries-"));
afterAll(() => rmSync(folder, { recursive: true }));

function writeDictd(name: string, articles: string[]) {
  const digits = (number: number) => Buffer.from([0, number >> 8, number & 255]).toString("base64");
  let offset = 0;
  const index = articles.map((article) => {
    const length = Buffer.byteLength(article);
    offset += length;
    return `${article.split(" /")[0].replace("-", "")}\t${digits(offset - length)}\t${digits(length)}\n`;
  });
  writeFileSync(join(folder, `${name}.index`), index.sort().join(""));
  writeFileSync(join(folder, `${name}.dict.dz`), gzipSync(articles.join("")));
}

// These three go by the codes of languages that are not built in.
writeDictd("freedict-eng-glg", [
  "bank /bæŋk/ <n>\n1. orilla, ribera\nsloping land beside water\n2. banco\nfinancial institution\n",
  "well-known /x/\n{fam.} ya), conocido {adj}, célebre\n",
]);
writeDictd("freedict-eng-ltz", [
  'plant /x/\n [bot.] Pflanze <fem>\n      "a green plant"  - eine grüne Pflanze\n see: {plants}\n',
  "plant /x/ <v>\npflanzen <v, trans>\n   Synonyms: {set}\n",
]);
writeFileSync(
  join(folder, "eng-oci.tei"),
  `<TEI><entry><form><orth>river</orth></form><gramGrp><pos>n</pos></gramGrp><sense>
    <cit type="example"><quote>a river</quote><cit type="trans"><quote>un fleuve</quote></cit></cit>
    <cit type="trans"><quote>rivi&#232;re</quote></cit></sense></entry></TEI>`,
);
writeDictd("freedict-eng-spa", ["blorp /x/\nblorpo\n", "river /x/\nrío caudaloso\n"]);
writeDictd("freedict-eng-ita", ["river /x/\nfiume\n"]);
writeFileSync(join(folder, "freedict-eng-ita.dict.dz"), "cut short");
writeDictd("freedict-spa-eng", ["río /x/\nriver\n"]);
writeFileSync(join(folder, "freedict-eng-por.dict.dz"), "");

const glossary = openTestGlossary(folder);

test("offers the languages that work and names the files that do not", () => {
  expect(glossary.languages()).toEqual(["en", ...BUILT_IN_LANGUAGES, "oc", "gl", "lb"]);
  expect(glossary.problems().map(({ file }) => file)).toEqual([
    "freedict-eng-ita.index",
    "freedict-eng-por.dict.dz",
    "freedict-spa-eng.index",
  ]);
});

test.each([
  ["gl", "The bank lent us money.", "bank", "banco"],
  ["gl", "We sat on the bank of the river.", "bank", "orilla"],
  ["gl", "It is well-known.", "well-known", "conocido"],
  ["gl", "Call a physician.", "physician", "doctor"],
  ["lb", "They plant trees.", "plant", "pflanzen"],
  ["lb", "The plant has leaves.", "plant", "Pflanze"],
  ["oc", "The river is wide.", "river", "rivière"],
  ["es", "The river is wide.", "river", "río"],
  ["es", "It is a blorp.", "blorp", "blorpo"],
])("%s: %s", async (language, sentence, lemma, expected) => {
  const start = sentence.indexOf(lemma);
  const knows = (word: string) => Number(word === "doctor");
  expect(
    (await glossary.glossOf({ lemma, sentence, start, end: start + lemma.length, language, knows })).gloss,
  ).toBe(expected);
});
