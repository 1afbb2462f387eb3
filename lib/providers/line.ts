// Searches that wait for a provider's allowance. One keeps its place for as long as somebody goes on asking for it.
import { once } from "node:events";

/** How long one asking waits, unless it is patient. */
const ASKING_MS = 3000;
const FORGOTTEN_AFTER_MS = 20_000;

export type Line<Value> = {
  /** What a search had when it joined the line, if it is still there. */
  soFar(key: string): Value | undefined;
  /** Joins the line, or finds the place there. Undefined means that the search is still waiting. */
  wait(
    key: string,
    soFar: Value,
    work: (forgotten: AbortSignal) => Promise<Value>,
    patient?: AbortSignal,
  ): Promise<Value | undefined>;
};

type Place<Value> = { soFar: Value; served: Promise<Value>; askers: number; forget: NodeJS.Timeout };

export function createLine<Value>(): Line<Value> {
  const places = new Map<string, Place<Value>>();

  function join(key: string, soFar: Value, work: (forgotten: AbortSignal) => Promise<Value>): Place<Value> {
    const forgotten = new AbortController();
    function leave(): void {
      if (places.get(key) === place) places.delete(key);
      clearTimeout(place.forget);
      forgotten.abort();
    }
    const place: Place<Value> = {
      soFar,
      served: work(forgotten.signal).finally(leave),
      askers: 0,
      forget: setTimeout(() => place.askers === 0 && leave(), FORGOTTEN_AFTER_MS).unref(),
    };
    places.set(key, place);
    return place;
  }

  return {
    soFar: (key) => places.get(key)?.soFar,
    async wait(key, soFar, work, patient = AbortSignal.timeout(ASKING_MS)) {
      const place = places.get(key) ?? join(key, soFar, work);
      place.askers++;
      try {
        if (!patient.aborted)
          return await Promise.race([place.served, once(patient, "abort").then(() => undefined)]);
      } finally {
        place.askers--;
        place.forget.refresh();
      }
    },
  };
}
