export function sum<T>(items: T[], amount: (item: T) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

type Weighted = { chars: number };

export const charsOf = (items: Weighted[]): number => items.reduce((total, item) => total + item.chars, 0);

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
    if (points > highest) {
      found = item;
      highest = points;
    }
  }
  return found;
}

/** `read`, run once for each key. */
export function cached<K, V>(read: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = read(key);
      known.set(key, value);
    }
    return value;
  };
}
