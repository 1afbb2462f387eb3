import { useEffect, useEffectEvent, useState } from "react";
import { call } from "../../_components/call";
import type { Failure } from "../../_components/outcome";
import type { Streamed } from "./actions";

export type Sitting = { target: string; part: number; openedAt: number; consulted?: number[] };

/** A failure leaves the last value as it was. */
export type Fetched<Value> = { value: Value | null; failure: Failure | null; again(): void };

/** Calls the action whenever `occasion` is another one. While that is null, it waits. */
export function useFetched<Value>(
  action: (sitting: Sitting) => Promise<Streamed<Value>>,
  sitting: Sitting,
  occasion: string | null,
): Fetched<Value> {
  const [state, setState] = useState<Omit<Fetched<Value>, "again">>({ value: null, failure: null });
  const [tries, setTries] = useState(0);
  const fetchValue = useEffectEvent(() =>
    call(async () => {
      const reply = await action(sitting);
      return reply.ok ? reply.value.later : reply;
    }),
  );
  const request = occasion === null ? null : `${tries} ${occasion}`;

  useEffect(() => {
    if (request === null) return;
    let isLatest = true;
    void fetchValue().then((outcome) => {
      if (isLatest)
        setState(({ value }) =>
          outcome.ok ? { value: outcome.value, failure: null } : { value, failure: outcome },
        );
    });
    return () => {
      isLatest = false;
    };
  }, [request]);

  return { ...state, again: () => setTries((before) => before + 1) };
}
