import { chance } from "../visibility/chance";

export type Dice = {
  /** A whole number, either end included. */
  between: (low: number, high: number) => number;
  odds: (share: number) => boolean;
  one: <T>(choices: readonly T[]) => T;
  /** Joins between `low` and `high` pieces of markup. */
  several: (low: number, high: number, make: (at: number) => string) => string;
};

/** A run of choices that depends only on `key`. */
export function diceFor(key: string): Dice {
  let throws = 0;
  const next = (): number => chance(`${key} ${throws++}`);
  const between = (low: number, high: number): number => low + Math.floor(next() * (high - low + 1));
  return {
    between,
    odds: (share) => next() < share,
    one: <T>(choices: readonly T[]) => choices[between(0, choices.length - 1)] as T,
    several: (low, high, make) => Array.from({ length: between(low, high) }, (_, at) => make(at)).join(""),
  };
}
