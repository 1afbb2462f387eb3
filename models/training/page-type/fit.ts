// Multinomial logistic regression on sparse features, by stochastic gradient descent.
import type { Features } from "@/lib/page/page-features";
import { PAGE_KINDS, type PageTypeWeights, softmax } from "@/lib/page/page-type";
import type { PageKind } from "@/lib/page/types";
import { foldOf } from "./pages";

/** `kinds` holds each kind that the page may be: some sets say only whether it explains. */
export type Example = { site: string; features: Features; kinds: PageKind[]; weight: number };

const FEWEST_SITES = 8;
const EPOCHS = 12;
const FIRST_RATE = 0.5;
const DECAY = 0.1;

export function fitWeights(examples: Example[]): PageTypeWeights {
  const sitesOf = new Map<string, Set<string>>();
  for (const { site, features } of examples) {
    for (const name of features.keys()) sitesOf.set(name, (sitesOf.get(name) ?? new Set()).add(site));
  }
  // A feature that few sites share would only identify them.
  const weights = new Map([["bias", new Float64Array(PAGE_KINDS.length)]]);
  for (const [name, sites] of sitesOf)
    if (sites.size >= FEWEST_SITES) weights.set(name, new Float64Array(PAGE_KINDS.length));

  const rows = examples
    .map(({ features, kinds, weight }, index) => ({
      terms: [["bias", 1] as const, ...features].flatMap(([name, value]) => {
        const row = weights.get(name);
        return row ? [{ row, value }] : [];
      }),
      allowed: PAGE_KINDS.map((kind) => kinds.includes(kind)),
      weight,
      // A hash shuffles the examples the same way every time.
      place: foldOf(String(index), 2 ** 31),
    }))
    .sort((a, b) => a.place - b.place);

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = FIRST_RATE * (1 - epoch / EPOCHS);
    for (const { terms, allowed, weight } of rows) {
      const scores = PAGE_KINDS.map((_, kind) =>
        terms.reduce((sum, { row, value }) => sum + value * (row[kind] ?? 0), 0),
      );
      const chances = softmax(scores);
      const targets = softmax(scores.map((score, kind) => (allowed[kind] ? score : -Infinity)));
      for (const [kind, chance] of chances.entries()) {
        const step = rate * weight * ((targets[kind] ?? 0) - chance);
        if (Math.abs(step) > 1e-5)
          for (const { row, value } of terms) row[kind] = (row[kind] ?? 0) + step * value;
      }
    }
    for (const row of weights.values()) row.set(row.map((weight) => weight * (1 - rate * DECAY)));
  }
  return weights;
}
