// The browser imports this file, so it must not import anything from Node.

export const CEFR_LEVELS = ["A1", "A2", "B1", "B2", "C1", "C2"] as const;
export type CefrLevel = (typeof CEFR_LEVELS)[number];

export const DEFAULT_VOCABULARY = 4000;

const LEVEL_STARTS: readonly [CefrLevel, number][] = [
  ["A2", 1500],
  ["B1", 3000],
  ["B2", 5000],
  ["C1", 8000],
  ["C2", 12_000],
];

/** A rough guide: the CEFR describes what people can do, and sets no numbers of words. */
export function cefrLevel(size: number): CefrLevel {
  return LEVEL_STARTS.findLast(([, start]) => size >= start)?.[0] ?? "A1";
}

/** The sizes that a learner can pick. */
export const VOCABULARY_CHOICES: readonly { size: number; level: CefrLevel }[] = [
  500, 1000, 2000, 3000, 4000, 6000, 8000, 12_000, 20_000,
].map((size) => ({ size, level: cefrLevel(size) }));
