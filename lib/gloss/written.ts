// The glosses that were written for learners. Their format is described in models/short-glosses/README.md.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import { memo } from "./memo";
import { labelOf, type Sense } from "./wordnet";

const table = once(() => readFileSync(shippedPath("models", "short-glosses", "glosses.tsv")));

/** A word's glosses by the label of their sense. */
const writtenGlossesOf = memo(10_000, (word): ReadonlyMap<string, string> => {
  const [line = ""] = linesStartingWith(table(), `${word}\t`);
  return new Map(
    [...line.matchAll(/\t(\w)([\d,]+) ([^\t]+)/g)].flatMap(([, letter, ranks = "", gloss = ""]) =>
      ranks.split(",").map((rank) => [letter + rank, gloss] as const),
    ),
  );
});

export const writtenGloss = (sense: Sense): string | undefined =>
  writtenGlossesOf(sense.word).get(labelOf(sense));

/** A gloss that serves several senses is exact only for the first, so only that one lends it to its synonyms. */
export function lentGloss(sense: Sense): string | undefined {
  const gloss = writtenGloss(sense);
  const [first] = [...writtenGlossesOf(sense.word)].find(([, text]) => text === gloss) ?? [];
  return first === labelOf(sense) ? gloss : undefined;
}
