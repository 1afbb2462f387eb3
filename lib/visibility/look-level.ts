// The scale of the score. The browser imports this file, so it must not import anything from Node.

export type LookLevel = "easy" | "fair" | "hard";

const [EASY, FAIR] = [0.6, 0.35];

export const lookLevel = (score: number): LookLevel =>
  score >= EASY ? "easy" : score >= FAIR ? "fair" : "hard";

export const scoreOf = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function logitOf(score: number): number {
  const bounded = Math.min(1 - 1e-15, Math.max(1e-30, score));
  return Math.log(bounded / (1 - bounded));
}

/** Out of 100. Below 1 it has decimals, since a page may be much improved and still be there. */
export function lookPoints(score: number): number {
  const points = score * 100;
  return Number(points.toFixed(points >= 0.95 ? 0 : points >= 0.095 ? 1 : 2));
}

/**
 * The share of the way from one score to "easy" that another has come, in log odds, where a change counts the same
 * at the bottom of the scale as in its middle. Null unless the score has risen and is still too low to show that.
 */
export function wayToEasy(from: number, to: number): number | null {
  if (to >= FAIR) return null;
  const way = (logitOf(to) - logitOf(from)) / (logitOf(EASY) - logitOf(from));
  return to > from && way >= 0.02 ? way : null;
}
