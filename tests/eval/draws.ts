import { createHash } from "node:crypto";

/** A number between two bounds. */
export type Random = (from: number, to: number) => number;

/** The same seed gives the same run of numbers. */
export function seeded(seed: string): Random {
  const bytes = createHash("shake256", { outputLength: 256 }).update(seed).digest();
  let at = 0;
  return (from, to) => from + ((to - from) * bytes.readUInt16BE((2 * at++) % bytes.length)) / 65536;
}

export function pick<Item>(items: Item[], random: Random): Item {
  return items[Math.floor(random(0, items.length))] as Item;
}
