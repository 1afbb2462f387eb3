// Builds models/senses/new-meanings.json from new-meanings.tsv: npx tsx models/training/senses/fit-new-meanings.ts
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { candidatesOf } from "@/lib/gloss/candidates";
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
const EXAMPLES = 3;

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

const encoded = ({ word, topic }: Prototype): Prototype<string> => ({
  word: Buffer.from(word).toString("base64"),
  topic: Buffer.from(topic).toString("base64"),
});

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
  const hasContrast = texts.length === 2 * EXAMPLES;
  if (!hasContrast && candidatesOf(bracketed(texts[0] as string)).length === 1)
    throw new Error(`${key} needs ${EXAMPLES} uses in its other sense.`);
  const uses = [...texts, ...(hasContrast ? [] : listedUses(word, key).slice(0, EXAMPLES))].map(bracketed);
  const clues = await finder.find(uses, {});
  const [examples, others] = [clues.slice(0, EXAMPLES), clues.slice(EXAMPLES)];
  prototypes[key] = {
    meaning: encoded(prototypeOf(examples)),
    contrast: hasContrast ? encoded(prototypeOf(others)) : undefined,
  };

  // Each example is left out in turn, and the rest must tell it from the word's other uses.
  for (const [turn, held] of examples.entries()) {
    const without = (all: Clues[]): Prototype => prototypeOf(all.filter((_, at) => at !== turn));
    const rest = { meaning: without(examples), contrast: hasContrast ? without(others) : undefined };
    const wrong = hasContrast ? others.slice(turn, turn + 1) : others;
    for (const use of [held, ...wrong]) {
      cases.push({
        candidates: [{}, featuresOfMeaning(key, rest, uses[clues.indexOf(use)] as Occurrence, use)],
        right: Number(use === held),
        weight: use === held ? SHARE : (1 - SHARE) / wrong.length,
      });
    }
  }
}
const file: NewMeaningsFile = { weights: weightsFor(cases), prototypes };
writeFileSync(shippedPath("models", "senses", "new-meanings.json"), `${JSON.stringify(file, null, 2)}\n`);
console.log(file.weights);
