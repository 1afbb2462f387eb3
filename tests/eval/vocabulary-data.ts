// Graded texts, and the statistics that the vocabulary evaluations share.
import { readDataset } from "@/models/training/datasets";

export const LEVELS = ["elementary", "intermediate", "advanced"];

export function oneStopTexts(): { title: string; level: string; text: string }[] {
  return readDataset("readability/onestop/onestop.jsonl.gz")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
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
