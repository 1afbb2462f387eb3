// The easier words that were written for authors. Their format is described in models/easier-words/README.md.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { type Sense, sensesIn } from "../wordnet";

/** `place` is "any" if it may stand before a preposition or "that", and "first" if it may only open a sentence. */
export type EasierWord = { plain: string; place: string };

const table = once(() => readFileSync(shippedPath("models", "easier-words", "words.tsv")));

/** The best first. "Utilise" has those of "utilize". */
export function easierWordsFor({ word, synset }: Sense): EasierWord[] {
  const spellings = sensesIn(synset).filter((other) => lemmaOf(other.word) === lemmaOf(word));
  return spellings.flatMap((sense) =>
    linesStartingWith(table(), `${sense.word}\t${synset.charAt(0)}`).flatMap((line) => {
      const [, senses = "", easier = "", place = ""] = line.trimEnd().split("\t");
      const isMeant = senses.slice(1).split(",").includes(`${sense.rank}`);
      return isMeant ? easier.split(", ").map((plain) => ({ plain, place })) : [];
    }),
  );
}
