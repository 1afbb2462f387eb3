// Rebuilds models/lexicon/lexicon.json: npx tsx models/training/lexicon/build.ts
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { shippedPath } from "@/lib/paths";
import { FEATURES, KINDS, type LexiconFile, STEPS_PER_UNIT } from "@/lib/vocabulary/lexicon";
import { rate } from "./difficulty";
import { findEntries, isOnlyForm } from "./entries";
import { measure } from "./features";
import { readSources } from "./sources";

function toByte(value: number): number {
  return Math.max(-127, Math.min(127, Math.round(value * STEPS_PER_UNIT)));
}

const sources = readSources();
const words = rate(sources, measure(sources, findEntries(sources)));
const table = Int8Array.from(
  words.flatMap(({ kind, difficulty, features }) => [
    KINDS.indexOf(kind),
    toByte(difficulty),
    ...FEATURES.map((name) => toByte(features[name])),
  ]),
);
const file: LexiconFile = {
  // wordfreq's terms ask that the credits travel inside the table.
  credits: readFileSync(shippedPath("models/lexicon/NOTICE.txt"), "utf8").trim().split("\n"),
  lemmas: words.map(({ lemma }) => lemma).join(" "),
  forms: words.map(({ forms }) => forms.join(",")).join(" "),
  table: Buffer.from(table.buffer).toString("base64"),
};
// A form with no meaning of its own gets no gloss if it is left as a lemma.
const strays = words.filter(({ lemma, kind }) => kind === "word" && isOnlyForm(sources, lemma));
console.log(`Listed forms left as lemmas: ${strays.map(({ lemma }) => lemma).join(", ")}.`);
const path = shippedPath("models/lexicon/lexicon.json");
writeFileSync(`${path}.partial`, JSON.stringify(file));
renameSync(`${path}.partial`, path);
console.log(`${words.length} lemmas.`);
