// Graded texts, and the statistics that the vocabulary evaluations share.
import { readDataset } from "@/models/training/datasets";
import { readRows } from "@/models/training/lexicon/sources";

export const LEVELS = ["elementary", "intermediate", "advanced"];

export function oneStopTexts(): { title: string; level: string; text: string }[] {
  return readDataset("readability/onestop/onestop.jsonl.gz")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** CEFR-SP's sentences come tokenised. This writes them as a page would. */
export function gradedSentences(...files: string[]): { text: string; level: number }[] {
  return files.flatMap((file) =>
    readRows(`readability/cefr-sp/${file}`).map(([sentence = "", a, b]) => ({
      text: sentence.replace(/ (?=n't|'(s|d|m|ll|re|ve)\b|[.,;:!?)])/g, "").replace(/\( /g, "("),
      level: (Number(a) + Number(b)) / 2,
    })),
  );
}

export function mean(values: number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function share<T>(items: T[], test: (item: T) => boolean) {
  return items.filter(test).length / items.length;
}

export function pearson(xs: number[], ys: number[]) {
  const [x, y] = [xs, ys].map((values) => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  });
  const product = (a: number[], b: number[]) => mean(a.map((value, i) => value * b[i]));
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y));
}

export function spearman(xs: number[], ys: number[]) {
  const ranks = (values: number[]) => {
    const groups = new Map<number, number[]>();
    for (const [rank, value] of values.toSorted((a, b) => a - b).entries()) {
      groups.set(value, [...(groups.get(value) ?? []), rank]);
    }
    return values.map((value) => mean(groups.get(value) ?? []));
  };
  return pearson(ranks(xs), ranks(ys));
}
