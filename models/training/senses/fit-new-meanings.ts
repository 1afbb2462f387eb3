// Builds models/senses/new-meanings.json from new-meanings.tsv: npx tsx models/training/senses/fit-new-meanings.ts
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClueFinder } from "@/lib/gloss/clues";
import { featuresOfMeaning, type NewMeaningsFile, type Prototype } from "@/lib/gloss/new-meanings";
import { toBytes } from "@/lib/gloss/sense-vectors";
import type { Clues } from "@/lib/gloss/senses";
import { senseOfKey, sensesOf, synsetOf } from "@/lib/gloss/wordnet";
import { newMeaningOfKey } from "@/lib/gloss/written";
import { blend } from "@/lib/inference/vectors";
import { shippedPath } from "@/lib/paths";
import type { Occurrence } from "@/lib/text/occurrence";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { localEncoder } from "./cases";
import { type Case, weightsFor } from "./regression";

/** How often a word is taken to have its new meaning, before its sentence is read. */
const SHARE = 1 / 3;

function bracketed(text: string): Occurrence {
  const [start, end] = [text.indexOf("["), text.indexOf("]") - 1];
  const sentence = text.replace(/[[\]]/g, "");
  return { lemma: lemmaOf(sentence.slice(start, end)), sentence, start, end };
}

/** WordNet's own examples of the word's other senses. */
function listedUses(word: string, key: string): string[] {
  const form = new RegExp(`\\b${word}(s|e?d|ing)?\\b`, "i");
  const examples = sensesOf(word)
    .filter((sense) => sense.key !== key)
    .flatMap(({ synset }) => synsetOf(synset).examples);
  return examples.filter((text) => form.test(text)).map((text) => text.replace(form, "[$&]"));
}

const prototypeOf = (uses: Clues[]): Prototype => ({
  word: toBytes(blend(uses.map(({ word }) => word))),
  topic: toBytes(blend(uses.map(({ sentence }) => sentence))),
});

const encoded = (vector: Int8Array): string => Buffer.from(vector).toString("base64");

const finder = createClueFinder(await localEncoder());
const prototypes: NewMeaningsFile["prototypes"] = {};
const cases: Case[] = [];
for (const line of readFileSync(join(import.meta.dirname, "new-meanings.tsv"), "utf8")
  .trimEnd()
  .split("\n")) {
  const [key = "", ...texts] = line.split("\t");
  const word = (senseOfKey(key) ?? newMeaningOfKey(key))?.word;
  if (!word) {
    console.warn(`Left out, as the written glosses have no such new meaning: ${key}`);
    continue;
  }
  const uses = [...texts, ...listedUses(word, key).slice(0, 3)].map(bracketed);
  const clues = await finder.find(uses, {});
  const examples = clues.slice(0, texts.length - 1);
  const whole = prototypeOf(examples);
  prototypes[key] = { word: encoded(whole.word), topic: encoded(whole.topic) };

  // Each example is left out in turn, and the rest must tell it from the word's other uses.
  for (const held of examples) {
    const prototype = prototypeOf(examples.filter((example) => example !== held));
    for (const [at, use] of clues.entries()) {
      if (use !== held && examples.includes(use)) continue;
      cases.push({
        candidates: [{}, featuresOfMeaning(key, prototype, uses[at] as Occurrence, use)],
        right: Number(use === held),
        weight: use === held ? SHARE : (1 - SHARE) / (clues.length - examples.length),
      });
    }
  }
}
const file: NewMeaningsFile = { weights: weightsFor(cases), prototypes };
writeFileSync(shippedPath("models", "senses", "new-meanings.json"), `${JSON.stringify(file, null, 2)}\n`);
console.log(file.weights);
