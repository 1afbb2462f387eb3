import { readFileSync } from "node:fs";
import { shippedPath } from "@/lib/paths";
import type { Features } from "./page-features";
import type { PageKind, PageType } from "./types";

export const PAGE_KINDS: PageKind[] = ["article", "documentation", "shop", "forum", "links", "other"];
/** A card names a kind only at this probability or more. */
const SURE = 0.85;

/** A linear model: for each feature, a weight for each of `KINDS`. The feature "bias" is always 1. */
export type PageTypeWeights = Map<string, ArrayLike<number>>;

let shipped: PageTypeWeights | undefined;

function shippedWeights(): PageTypeWeights {
  shipped ??= new Map(JSON.parse(readFileSync(shippedPath("models/page-type/weights.json"), "utf8")));
  return shipped;
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, part) => sum + part);
  return odds.map((part) => part / total);
}

export function pageTypeOf(features: Features, weights: PageTypeWeights = shippedWeights()): PageType {
  const scores = PAGE_KINDS.map((_, kind) => weights.get("bias")?.[kind] ?? 0);
  for (const [name, value] of features) {
    const row = weights.get(name);
    if (row) for (const [kind, score] of scores.entries()) scores[kind] = score + value * (row[kind] ?? 0);
  }
  const chances = softmax(scores);
  const [article = 0, documentation = 0] = chances;
  const explanatory = article + documentation;
  if (explanatory >= SURE)
    return { explanatory, kind: article >= documentation ? "article" : "documentation" };
  return { explanatory, kind: PAGE_KINDS[chances.findIndex((chance) => chance >= SURE)] ?? "other" };
}
