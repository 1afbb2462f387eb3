import { useSyncExternalStore } from "react";

export type Store<State> = { get(): State; set(change: Partial<State>): void; useState(): State };

/** State of the whole tab, which code outside React changes. The server always sees `initial`. */
export function createStore<State>(initial: State): Store<State> {
  const listeners = new Set<() => void>();
  let state = initial;
  const get = (): State => state;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  return {
    get,
    set(change) {
      state = { ...state, ...change };
      for (const listener of listeners) listener();
    },
    useState: () => useSyncExternalStore(subscribe, get, () => initial),
  };
}
