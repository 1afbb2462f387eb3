// An import is a list of items: words, texts, visits, chosen senses and settings. This is what they have in common.
import type { Transaction } from "@/lib/store/database";
import type { Learner, NewAnswer } from "../learners";

/** `given` is missing when an import is being undone. */
export type ItemChange<State, Given> = { key: string; from: State; to: State; given?: Given };

/** What a learner has of an item is its state. What a file says of it is given. Both are plain JSON. */
export type ItemKind<State, Given> = {
  read(tx: Transaction, learner: Learner, keys: string[]): Promise<State[]>;
  /** What is given, as it applies to this learner now. Undefined leaves the item out. */
  resolve?(given: Given, key: string, learner: Learner): Given | undefined;
  /** The state after taking in what is given. */
  take(state: State, given: Given): State;
  /**
   * `now` came from `was` by the learner's own changes. Returns what they would have made of `instead`.
   * Without this, a state that they changed at all stays as it is.
   */
  rebase?(was: State, instead: State, now: State, answered: boolean): State;
  /** Stores the changes, but for the answers, which it returns. */
  write(tx: Transaction, learner: Learner, changes: ItemChange<State, Given>[]): Promise<NewAnswer[]>;
};
