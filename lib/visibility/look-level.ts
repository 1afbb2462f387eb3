export type LookLevel = "easy" | "fair" | "hard";

export const lookLevel = (score: number): LookLevel =>
  score >= 0.6 ? "easy" : score >= 0.35 ? "fair" : "hard";
