import { Refusal } from "./refusal";

const cancelled = (): Refusal => new Refusal("cancelled", "The request was cancelled.", 408);

export async function firstOf<Value>(updates: AsyncIterable<Value>): Promise<Value> {
  for await (const value of updates) return value;
  throw cancelled();
}

export async function lastOf<Value>(updates: AsyncIterable<Value>): Promise<Value> {
  let last: Value | undefined;
  for await (const value of updates) last = value;
  if (last === undefined) throw cancelled();
  return last;
}
