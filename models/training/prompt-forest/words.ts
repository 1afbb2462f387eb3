// Builds words.tsv.gz: each word's classes and its concreteness, from WordNet alone.
import type { WordClass } from "@/lib/text/word-classes";
import { linked, readWordNet, type Sense, type Synset, writeWordTable } from "./wordnet";

/** How concrete each of WordNet's fields is, by its number. Set from the fields' names, and fitted to nothing. */
// biome-ignore format: a table
const FIELDS: Record<number, number> = {
  // Nouns: general, act, animal, artifact, attribute, body, cognition, communication, event, feeling, food, group, place
  3: 3, 4: 2.6, 5: 4.8, 6: 4.6, 7: 2, 8: 4.6, 9: 2, 10: 2.9, 11: 3, 12: 1.9, 13: 4.8, 14: 3.2, 15: 3.7,
  // motive, object, person, phenomenon, plant, possession, process, quantity, relation, shape, state, substance, time
  16: 1.6, 17: 4.4, 18: 3.9, 19: 3.3, 20: 4.7, 21: 3, 22: 2.7, 23: 3.3, 24: 2.2, 25: 3.8, 26: 2.3, 27: 4.2, 28: 2.8,
  // Verbs: body, change, cognition, communication, competition, consumption, contact, creation
  29: 3.4, 30: 2.5, 31: 2, 32: 2.5, 33: 2.9, 34: 3.1, 35: 3.5, 36: 3,
  // emotion, motion, perception, possession, social, stative, weather
  37: 2.1, 38: 3.3, 39: 2.9, 40: 2.5, 41: 2.2, 42: 2, 43: 3.5,
};
const [ADJECTIVE, ADVERB] = [2.1, 1.8];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** An adjective or a verb borrows from the nouns that it is made from: "wooden" from wood. */
function concreteness(synset: Synset): number {
  if (synset.wordClass === "adv") return ADVERB;
  const own = FIELDS[synset.field] ?? ADJECTIVE;
  const nouns = linked(synset, "+", "\\").filter(({ wordClass }) => wordClass === "noun");
  if (synset.wordClass === "noun" || nouns.length === 0) return own;
  return 0.7 * own + 0.3 * mean(nouns.map(concreteness));
}

function classOf(word: string, { synset }: Sense): WordClass {
  if (synset.wordClass === "noun") return synset.words.includes(word) ? "noun" : "name";
  return ({ verb: "verb", adj: "adjective", adv: "other" } as const)[synset.wordClass];
}

export function buildWordTable(): void {
  const table = new Map<string, string>();
  for (const [word, senses] of readWordNet()) {
    if (!/^[a-z]{2,}$/.test(word)) continue;
    const classes = new Map<WordClass, number>();
    let [sum, total] = [0, 0];
    for (const sense of senses) {
      const wordClass = classOf(word, sense);
      const weight = (sense.uses + 1 / sense.order) * (wordClass === "name" ? 0.2 : 1);
      classes.set(wordClass, (classes.get(wordClass) ?? 0) + weight);
      sum += weight * concreteness(sense.synset);
      total += weight;
    }
    const commonestFirst = [...classes].sort((a, b) => b[1] - a[1]).map(([wordClass]) => wordClass);
    table.set(word, [(sum / total).toFixed(1), ...commonestFirst].join(" "));
  }
  writeWordTable(table, "prompt-forest", "words.tsv.gz");
}
