// Small tools for the lists of things on a page.

export function groupsBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Cuts a list before each item that does not go on from the run before it. */
export function runsOf<Item>(
  items: Item[],
  goesOn: (item: Item, last: Item, run: Item[]) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && goesOn(item, run.at(-1) as Item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function totalOf<Item>(items: Item[], amountOf: (item: Item) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(amountOf(item)), 0);
}

/** The value that the most weight has. */
export function commonest<Item>(
  items: Item[],
  value: (item: Item) => number,
  weight: (item: Item) => number = () => 1,
): number | undefined {
  const weights = new Map<number, number>();
  let best: number | undefined;
  for (const item of items) {
    const key = value(item);
    const sum = (weights.get(key) ?? 0) + weight(item);
    weights.set(key, sum);
    if (best === undefined || sum > (weights.get(best) as number)) best = key;
  }
  return best;
}

export function middleValue(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function without<Item>(items: Item[], taken: Item[]): Item[] {
  const gone = new Set(taken);
  return items.filter((item) => !gone.has(item));
}
