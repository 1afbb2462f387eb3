import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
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

writeDictd("freedict-eng-spa", [
  "bank /bæŋk/ <n>\n1. orilla, ribera\nsloping land beside water\n2. banco\nfinancial institution\n",
  "well-known /x/\nconocido, célebre\n",
]);
writeDictd("freedict-eng-deu", [
  'plant /x/\n [bot.] Pflanze <fem>\n      "a green plant"  - eine grüne Pflanze\n see: {plants}\n',
  "plant /x/ <v>\npflanzen <v, trans>\n   Synonyms: {set}\n",
]);
writeFileSync(
  join(folder, "eng-fra.tei"),
  `<TEI><entry><form><orth>river</orth></form><gramGrp><pos>n</pos></gramGrp><sense>
    <cit type="example"><quote>a river</quote><cit type="trans"><quote>un fleuve</quote></cit></cit>
    <cit type="trans"><quote>rivi&#232;re</quote></cit></sense></entry></TEI>`,
);
writeDictd("freedict-eng-ita", ["river /x/\nfiume\n"]);
writeFileSync(join(folder, "freedict-eng-ita.dict.dz"), "cut short");
writeDictd("freedict-spa-eng", ["río /x/\nriver\n"]);
writeFileSync(join(folder, "freedict-eng-por.dict.dz"), "");

const glossary = openTestGlossary(folder);

test("offers the languages that work and names the files that do not", () => {
  expect(glossary.languages().sort()).toEqual(["de", "en", "es", "fr", "ja"]);
  expect(glossary.problems().map(({ file }) => file)).toEqual([
    "freedict-eng-ita.index",
    "freedict-eng-por.dict.dz",
    "freedict-spa-eng.index",
  ]);
});

test.each([
  ["es", "The bank lent us money.", "bank", "banco"],
  ["es", "We sat on the bank of the river.", "bank", "orilla"],
  ["es", "It is well-known.", "well-known", "conocido"],
  ["es", "Call a physician.", "physician", "doctor"],
  ["de", "They plant trees.", "plant", "pflanzen"],
  ["de", "The plant has leaves.", "plant", "Pflanze"],
  ["fr", "The river is wide.", "river", "rivière"],
])("%s: %s", async (language, sentence, lemma, expected) => {
  const start = sentence.indexOf(lemma);
  const knows = (word: string) => Number(word === "doctor");
  expect(
    (await glossary.glossOf({ lemma, sentence, start, end: start + lemma.length, language, knows })).gloss,
  ).toBe(expected);
});
