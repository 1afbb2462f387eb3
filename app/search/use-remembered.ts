import { type Dispatch, type SetStateAction, useEffect, useState } from "react";

const MOST_REMEMBERED = 100;
const remembered = new Map<string, unknown>();

/** State that outlives its component. Back brings the page as it was first sent, with its `id`, and nothing since. */
export function useRemembered<Value>(
  id: string,
  name: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const key = `${id} ${name}`;
  const [value, setValue] = useState(() => (remembered.get(key) as Value | undefined) ?? initial);
  useEffect(() => {
    remembered.set(key, value);
    for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
  }, [key, value]);
  return [value, setValue];
}
