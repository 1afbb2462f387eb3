// Meanings that WordNet lacks. A line of new-meanings.tsv has a use in the new meaning, and then uses in older ones.
// The sentences are model-written, apart from the examples, and nothing is fitted to them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { newMeaningOfKey } from "@/lib/gloss/written";
import { marked, openTestGlossary } from "../support/glossary";
import type { Figure } from "./main";

export default async function evaluate(): Promise<Figure[]> {
  const { entryInText } = openTestGlossary();
  async function sharesOf(texts: string[]) {
    const shares = { alone: 0, inDoubt: 0, note: `of ${texts.length}` };
    for (const text of texts) {
      const entry = await entryInText({ ...marked(text), language: "en", knows: () => 1 }, {});
      if (entry.meant.some(newMeaningOfKey))
        shares[entry.meant.length === 1 ? "alone" : "inDoubt"] += 1 / texts.length;
    }
    return shares;
  }
  const lines = readFileSync(join(import.meta.dirname, "new-meanings.tsv"), "utf8")
    .trimEnd()
    .split("\n");
  const uses = lines.map((line) => line.split("\t"));
  const fresh = await sharesOf(uses.map(([first]) => first));
  const old = await sharesOf(uses.flatMap(([, ...rest]) => rest));
  return [
    {
      name: "Uses in a new meaning that are shown it alone",
      value: fresh.alone,
      noise: 0.03,
      note: fresh.note,
    },
    { name: "  as one of two", value: fresh.inDoubt, better: "neither" },
    {
      name: "Uses in an older sense that are shown the new one alone",
      value: old.alone,
      better: "lower",
      noise: 0.02,
      note: old.note,
    },
    { name: "  as one of two", value: old.inDoubt, better: "lower", noise: 0.03 },
  ];
}
