// The score and the order. Pure: a search is ranked again for each learner and after each click.

export const SORT_ORDERS = ["best", "readability", "visibility", "provider"] as const;
export type SortOrder = (typeof SORT_ORDERS)[number];

/** What is known of a result. Each figure is from 0 to 1, or null while it is unknown. */
export type Signals = {
  providerRank: number;
  about: number;
  unreadable: boolean;
  explanatory: number | null;
  ease: number | null;
  visibility: number | null;
  /** The learner raised (1) or lowered (-1) this site. */
  siteBias: number;
};

/** How much words and looks count: 0 not at all, 1 as usual, 2 twice as much. */
export type Weights = { words: number; looks: number };

export type Factors = { relevance: number; explains: number; readable: number; visible: number };
export type Ranked<Item> = Item & { factors: Factors; score: number; onTopic: boolean };

/** A page is on the subject when it is at least this much about the query as the best page is. */
const ON_TOPIC_SHARE = 0.55;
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
  Number(b.onTopic) - Number(a.onTopic) ||
  b.score - a.score ||
  byProvider(a, b);
const byFigure =
  (figure: "ease" | "visibility"): Comparison =>
  (a, b) =>
    (b[figure] ?? -1) - (a[figure] ?? -1) || byScore(a, b);

const COMPARISONS: Record<SortOrder, Comparison> = {
  best: byScore,
  readability: byFigure("ease"),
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
  const mostAbout = Math.max(0, ...items.filter((item) => !item.unreadable).map((item) => item.about));

  return items
    .map((item) => {
      const factors: Factors = {
        relevance: atLeast(0.05, item.about) / (1 + COST_PER_PLACE * (item.providerRank - firstPlace)),
        explains: atLeast(0.3, item.explanatory ?? usual.explanatory),
        readable: atLeast(0.02, item.ease ?? usual.ease) ** weights.words,
        visible: atLeast(0.4, item.visibility ?? usual.visibility) ** weights.looks,
      };
      const product = factors.relevance * factors.explains * factors.readable * factors.visible;
      const score = product * SITE_BIAS_FACTOR ** item.siteBias;
      return { ...item, factors, score, onTopic: item.about >= ON_TOPIC_SHARE * mostAbout };
    })
    .sort(COMPARISONS[sort]);
}
