// Simulated learners. Only the first kind follows Legible's model.
import { dot } from "@/lib/vocabulary/gaussian";
import { itemOf } from "@/lib/vocabulary/item";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { kindAt, lexicon } from "@/lib/vocabulary/lexicon";
import { seededRandom } from "@/lib/vocabulary/random";
import { readRows } from "@/models/training/lexicon/sources";

export type Reader = { id: string; kind: string; knows: (lemma: string) => boolean };

function normal(seed: string) {
  return (
    Math.sqrt(-2 * Math.log(1 - seededRandom(`${seed} a`))) *
    Math.cos(2 * Math.PI * seededRandom(`${seed} b`))
  );
}

export function shuffled<T extends string>(items: readonly T[], seed: string) {
  const keyed = items.map((item) => ({ item, key: seededRandom(`${seed} ${item}`) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

export function dictionary() {
  return lexicon().lemmas.filter((_, row) => kindAt(row) === "word");
}

/** 12,000 words that a course might teach, chosen by their raw count in the NGSL's corpus. */
export function courseWords() {
  const words = new Set(dictionary());
  const rows = readRows("words/ngsl/ngsl-sfi.tsv.gz").sort((a, b) => Number(b[6]) - Number(a[6]));
  return [...new Set(rows.map(([word]) => lemmaOf(word)))]
    .filter((lemma) => words.has(lemma))
    .slice(0, 12_000);
}

/** The log of each lemma's rank by a count. */
function logRanks(counts: [string, number][]) {
  const totals = new Map<string, number>();
  for (const [word, count] of counts) totals.set(lemmaOf(word), (totals.get(lemmaOf(word)) ?? 0) + count);
  const ranks = new Map(
    [...totals].sort((a, b) => b[1] - a[1]).map(([lemma], i) => [lemma, Math.log(i + 1)]),
  );
  return (lemma: string) => ranks.get(lemma) ?? Math.log(40_000);
}

/** `perKind` learners of each kind, with from about 1,500 to 12,000 words. */
export function simulatedReaders(perKind: number): Reader[] {
  const films = logRanks(
    readRows("words/concreteness/concreteness.tsv.gz").map((row) => [row[0], Number(row[7])]),
  );
  const books = logRanks(readRows("words/ngsl/ngsl-sfi.tsv.gz").map((row) => [row[0], Number(row[6])]));
  // Every learner finds some words easier or harder than any list suggests.
  const quirk = (lemma: string) => normal(`quirk ${lemma}`);

  const kinds: Record<string, (id: string, size: number) => Reader["knows"]> = {
    "follow the model": (id, size) => {
      const slope = 2 + 0.4 * normal(`${id} slope`);
      const border = Math.log(size / 6500) * 1.2;
      const parameters = Array.from(
        itemOf("").inputs,
        (_, i) => [slope * border, slope][i] ?? 0.2 * normal(`${id} ${i}`),
      );
      return (lemma) => {
        const { inputs, offset } = itemOf(lemma);
        return seededRandom(`${id} ${lemma}`) < 1 / (1 + Math.exp(-dot(parameters, inputs) - offset));
      };
    },
    "learnt from films": (id, size) => (lemma) =>
      films(lemma) + 0.4 * quirk(lemma) + 0.4 * normal(`${id} ${lemma}`) < Math.log(size),
    "learnt from books, and slip": (id, size) => (lemma) => {
      const knows = books(lemma) + 0.5 * quirk(lemma) + 0.3 * normal(`${id} ${lemma}`) < Math.log(size);
      const slips =
        books(lemma) > Math.log(500) && seededRandom(`${id} slip ${lemma}`) < (knows ? 0.05 : 0.02);
      return knows !== slips;
    },
  };
  return Object.entries(kinds).flatMap(([kind, make]) =>
    Array.from({ length: perKind }, (_, index) => {
      const id = `${kind} ${index}`;
      const knows = make(id, 1500 * 8 ** ((index + 0.5) / perKind));
      const memory = new Map<string, boolean>();
      return {
        id,
        kind,
        knows: (lemma) => memory.get(lemma) ?? !!memory.set(lemma, knows(lemma)).get(lemma),
      };
    }),
  );
}
