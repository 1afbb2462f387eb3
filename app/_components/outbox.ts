// Answers on their way to the server. They go in order, and each is sent until it is stored.
import { useSyncExternalStore } from "react";
import type { Click } from "@/lib/features/words";
import { saveAnswer } from "../read/actions";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/** `saves` counts the times that the outbox has emptied. `refused` says why the last answer will never be stored. */
type Status = { waiting: number; failing: boolean; refused: string | null; saves: number };

const IDLE: Status = { waiting: 0, failing: false, refused: null, saves: 0 };
const queue: Click[] = [];
const listeners = new Set<() => void>();
let status = IDLE;

function report(change: Partial<Status>): void {
  status = { ...status, ...change, waiting: queue.length };
  for (const listener of listeners) listener();
}

const warnBeforeLeaving = (event: Event): void => event.preventDefault();

async function drain(): Promise<void> {
  let wait = FIRST_WAIT_MS;
  addEventListener("beforeunload", warnBeforeLeaving);
  for (let click = queue[0]; click; click = queue[0]) {
    const outcome = await saveAnswer(click).catch(() => null);
    if (outcome && (outcome.ok || !outcome.retryable)) {
      queue.shift();
      wait = FIRST_WAIT_MS;
      report({
        failing: false,
        refused: outcome.ok ? null : outcome.error,
        saves: status.saves + Number(queue.length === 0),
      });
    } else {
      report({ failing: true });
      await new Promise((resolve) => setTimeout(resolve, wait));
      wait = Math.min(LONGEST_WAIT_MS, wait * 2);
    }
  }
  removeEventListener("beforeunload", warnBeforeLeaving);
}

export function sendAnswer(click: Click): void {
  if (queue.push(click) === 1) void drain();
  report({});
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useOutbox = (): Status =>
  useSyncExternalStore(
    subscribe,
    () => status,
    () => IDLE,
  );
