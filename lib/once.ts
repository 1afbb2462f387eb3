/** Puts off loading something until it is first needed, and keeps it. */
export function once<Value>(load: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= load();
    return value;
  };
}
