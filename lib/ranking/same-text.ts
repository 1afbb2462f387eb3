// Finds pages that are one text at several levels, as news sites for learners publish them.
import { crc32 } from "node:zlib";

/** The least hashes of a text's runs of three words, in order. They are a fair sample of those runs. */
export type Sketch = Uint32Array;

const SKETCH_SIZE = 256;
const SKETCHED_WORDS = 1500;
/** Of the runs that either has. Two authors on one subject share far fewer. */
const SHARED = 0.2;
const FEWEST_RUNS = 50;

export function sketchOf(lemmas: string[]): Sketch {
  const runs = lemmas
    .slice(2, SKETCHED_WORDS)
    .map((lemma, at) => crc32(`${lemmas[at]} ${lemmas[at + 1]} ${lemma}`));
  return Uint32Array.from(new Set(runs)).sort().slice(0, SKETCH_SIZE);
}

/** The Jaccard index of two texts' runs, estimated from the least hashes of both together. */
export function resemblance(a: Sketch, b: Sketch): number {
  let [inA, inB, seen, shared] = [0, 0, 0, 0];
  for (; inA < a.length && inB < b.length; seen++) {
    const difference = (a[inA] as number) - (b[inB] as number);
    if (difference <= 0) inA++;
    if (difference >= 0) inB++;
    if (difference === 0) shared++;
  }
  return seen < FEWEST_RUNS ? 0 : shared / seen;
}

/** The items in groups that are each one text. The hardest and the easiest version may be linked only by a third. */
function groupSameTexts<Item>(items: Item[], sketch: (item: Item) => Sketch | undefined): Item[][] {
  const isSame = (a?: Sketch, b?: Sketch): boolean => Boolean(a && b && resemblance(a, b) >= SHARED);
  let groups: Item[][] = [];
  for (const item of items) {
    const linked = groups.filter((group) => group.some((other) => isSame(sketch(item), sketch(other))));
    groups = [...groups.filter((group) => !linked.includes(group)), [...linked.flat(), item]];
  }
  return groups;
}

/** Puts each text's versions together where the first of them stood, the easiest on top. */
export function withVersionsTogether<Item>(
  ranked: Item[],
  sketch: (item: Item) => Sketch | undefined,
  ease: (item: Item) => number,
): { item: Item; versionOf: Item | null }[] {
  const groups = groupSameTexts(ranked, sketch);
  const placeOf = (group: Item[]): number => Math.min(...group.map((item) => ranked.indexOf(item)));
  return groups
    .sort((a, b) => placeOf(a) - placeOf(b))
    .flatMap((group) => {
      const versions = group.toSorted((a, b) => ease(b) - ease(a));
      return versions.map((item, at) => ({ item, versionOf: at === 0 ? null : (versions[0] as Item) }));
    });
}
