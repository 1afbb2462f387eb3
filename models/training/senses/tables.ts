// The tables that ship beside the encoder.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { candidatesOf } from "@/lib/gloss/candidates";
import { RECORD_BYTES, SENSE_DIMENSIONS, synsetNumber, toBytes } from "@/lib/gloss/sense-vectors";
import { sensesOf, wordsStartingWith } from "@/lib/gloss/wordnet";
import { shippedPath } from "@/lib/paths";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { readDataset, sharedPath } from "../datasets";
import { readIrregularForms } from "../lexicon/wordnet";
import { synsetIds } from "./examples";

export function writeIrregularForms(): void {
  const lines = [...readIrregularForms()].flatMap(([form, bases]) =>
    bases
      .filter(
        ({ stem, of }) => /^[a-z-]+$/.test(form) && sensesOf(stem).some((sense) => sense.partOfSpeech === of),
      )
      .map(({ stem, of }) => `${form}\t${stem}\t${of}\n`),
  );
  writeFileSync(shippedPath("models", "senses", "irregular.tsv"), [...new Set(lines)].sort().join(""));
}

/** The synsets that must be told from another with the same spelling. */
function contested(): Set<string> {
  const forms = new Set([...wordsStartingWith(""), ...lexicon().rows.keys()]);
  const synsets = new Set<string>();
  for (const form of forms) {
    // With a capital, a word may also be a name.
    for (const sentence of [form, form.toUpperCase()]) {
      const senses = candidatesOf({ lemma: lemmaOf(form), sentence, start: 0, end: form.length });
      if (senses.length > 1) for (const { synset } of senses) synsets.add(synset);
    }
  }
  return synsets;
}

function spreads(): Map<string, number> {
  const counts = new Map<string, number>();
  for (const file of readdirSync(sharedPath("data/translations")).filter((name) =>
    name.endsWith(".tsv.gz"),
  )) {
    for (const synset of new Set(readDataset(`translations/${file}`).match(/^\w+(?=\t.*\twikt$)/gm)))
      counts.set(synset, (counts.get(synset) ?? 0) + 1);
  }
  return counts;
}

/** `floats` holds a vector for each of `synsetIds`. */
export function writeSynsets(floats: string): void {
  const vectors = new Float32Array(new Uint8Array(readFileSync(floats)).buffer);
  const [wanted, spread] = [contested(), spreads()];
  const records = synsetIds().flatMap((id, row) => {
    if (!wanted.has(id)) return [];
    const record = Buffer.alloc(RECORD_BYTES);
    record.writeUInt32LE(synsetNumber(id));
    record.writeUInt8(spread.get(id) ?? 0, 4);
    record.set(toBytes(vectors.subarray(row * SENSE_DIMENSIONS, (row + 1) * SENSE_DIMENSIONS)), 5);
    return [record];
  });
  writeFileSync(shippedPath("models", "senses", "synsets.bin"), Buffer.concat(records));
}
