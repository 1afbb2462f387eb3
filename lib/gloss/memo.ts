import { LRUCache } from "lru-cache";

/** Remembers the latest `max` results. The second argument must follow from the key. */
export function memo<Value extends object | number | string | boolean, Detail = void>(
  max: number,
  compute: (key: string, detail: Detail) => Value,
): (key: string, detail: Detail) => Value {
  const cache = new LRUCache<string, Value>({ max });
  return (key, detail) => {
    let value = cache.get(key);
    if (value === undefined) {
      value = compute(key, detail);
      cache.set(key, value);
    }
    return value;
  };
}
