export function sum<T>(items: T[], amount: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}

type Weighted = { chars: number };

export const charsOf = (items: Weighted[]): number => sum(items, (item) => item.chars);

/** The value that the middle character has. */
export function median<T extends Weighted>(items: T[], value: (item: T) => number): number | undefined {
  const sorted = items.map((item) => ({ at: value(item), chars: item.chars })).sort((a, b) => a.at - b.at);
  let left = charsOf(items) / 2;
  return sorted.find(({ chars }) => {
    left -= chars;
    return left <= 0;
  })?.at;
}

export function best<T>(items: T[], score: (item: T) => number): T | undefined {
  let found: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const points = score(item);
    if (points > highest) [found, highest] = [item, points];
  }
  return found;
}

/** `read`, run once for each key. */
export function cached<K, V>(read: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, read(key));
    return known.get(key) as V;
  };
}
