// The score and the order. Pure: a search is ranked again for each learner and after each click.

export const SORT_ORDERS = ["best", "readability", "visibility", "provider"] as const;
export type SortOrder = (typeof SORT_ORDERS)[number];

/**
 * - `subject`: it is on the term itself, or answers the question as well as any page does.
 * - `aspect`: it is on a side of the term. It may pass a page on the term itself, but not for the first place.
 * - `explains`: it is on something else, but explains the term or answers the question on the way.
 * - `related`: it has much to do with the query.
 */
export const CLOSENESS = ["subject", "aspect", "explains", "related", "other"] as const;
export type Closeness = (typeof CLOSENESS)[number];
export type Relevance = { closeness: Closeness; about: number };

/** What is known of a result. Each figure is from 0 to 1, or null while it is unknown. */
export type Signals = Relevance & {
  providerRank: number;
  unreadable: boolean;
  explanatory: number | null;
  ease: number | null;
  coverage: number | null;
  visibility: number | null;
  /** The learner raised (1) or lowered (-1) this site. */
  siteBias: number;
};

/** How much words and looks count: 0 not at all, 1 as usual, 2 twice as much. */
export type Weights = { words: number; looks: number };

export type Factors = { relevance: number; explains: number; readable: number; visible: number };
export type Ranked<Item> = Item & { factors: Factors; score: number };

const GROUPS: Record<Closeness, number> = { subject: 0, aspect: 0, explains: 1, related: 2, other: 3 };
const COST_PER_PLACE = 0.015;
const SITE_BIAS_FACTOR = 3;

/** Keeps one poor figure from outweighing all the others. */
const atLeast = (floor: number, value: number): number => floor + (1 - floor) * value;

function median(values: (number | null)[]): number {
  const known = values.filter((value) => value !== null).sort((a, b) => a - b);
  const middle = (known.length - 1) / 2;
  return ((known[Math.floor(middle)] ?? 0.5) + (known[Math.ceil(middle)] ?? 0.5)) / 2;
}

type Comparison = (a: Ranked<Signals>, b: Ranked<Signals>) => number;

const byProvider: Comparison = (a, b) => a.providerRank - b.providerRank;
const byScore: Comparison = (a, b) =>
  Number(a.unreadable) - Number(b.unreadable) ||
  GROUPS[a.closeness] - GROUPS[b.closeness] ||
  b.score - a.score ||
  byProvider(a, b);
const byFigure =
  (figure: "coverage" | "visibility"): Comparison =>
  (a, b) =>
    (b[figure] ?? -1) - (a[figure] ?? -1) || byScore(a, b);

const COMPARISONS: Record<SortOrder, Comparison> = {
  best: byScore,
  readability: byFigure("coverage"),
  visibility: byFigure("visibility"),
  provider: byProvider,
};

export function rank<Item extends Signals>(items: Item[], sort: SortOrder, weights: Weights): Ranked<Item>[] {
  const usual = {
    explanatory: median(items.map((item) => item.explanatory)),
    ease: median(items.map((item) => item.ease)),
    visibility: median(items.map((item) => item.visibility)),
  };
  const firstPlace = Math.min(...items.map((item) => item.providerRank));

  const ranked = items
    .map((item) => {
      const factors: Factors = {
        relevance: atLeast(0.05, item.about) / (1 + COST_PER_PLACE * (item.providerRank - firstPlace)),
        explains: atLeast(0.3, item.explanatory ?? usual.explanatory),
        readable: atLeast(0.02, item.ease ?? usual.ease) ** weights.words,
        visible: atLeast(0.4, item.visibility ?? usual.visibility) ** weights.looks,
      };
      const product = factors.relevance * factors.explains * factors.readable * factors.visible;
      const score = product * SITE_BIAS_FACTOR ** item.siteBias;
      return { ...item, factors, score };
    })
    .sort(COMPARISONS[sort]);
  const first = ranked.findIndex(({ closeness, unreadable }) => closeness === "subject" && !unreadable);
  if (sort === "best" && first > 0) ranked.unshift(...ranked.splice(first, 1));
  return ranked;
}
