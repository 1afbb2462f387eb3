import { setTimeout as sleep } from "node:timers/promises";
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

/** Passes on one update after each pause, the latest. The first, the last, and one that reaches a milestone do not wait. */
export async function* paced<Value>(
  updates: AsyncGenerator<Value>,
  pauseMs: number,
  hasReached: (value: Value) => boolean,
): AsyncGenerator<Value> {
  let held: IteratorYieldResult<Value> | undefined;
  let pause = Promise.resolve();
  let wasReached = false;
  let next = updates.next();
  try {
    for (;;) {
      const step = await (held ? Promise.race([pause, next]) : next);
      if (step?.done) break;
      if (step) {
        held = step;
        next = updates.next();
        // A failure is thrown when it is waited for, which may be later than it comes.
        next.catch(() => {});
        if (wasReached || !hasReached(step.value)) continue;
        wasReached = true;
      }
      if (held) yield held.value;
      held = undefined;
      pause = sleep(pauseMs);
    }
    if (held) yield held.value;
  } finally {
    updates.return(undefined).catch(() => {});
  }
}
