// Answers on their way to the server. They go in order, and each is sent until it is stored.
import type { Click } from "@/lib/features/words";
import { call } from "./call";
import type { Outcome } from "./outcome";
import { sitePath } from "./paths";
import { createStore } from "./store";
import { tab, withStorage } from "./tab";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/** `study` also adds the word to the review. */
export type SentAnswer = Click & { study?: boolean };

/** `saves` counts the times that the outbox has emptied. `refused` says why the last answer will never be stored. */
type Status = { waiting: number; failing: boolean; refused: string | null; saves: number };

const status = createStore<Status>({ waiting: 0, failing: false, refused: null, saves: 0 });
const queue: SentAnswer[] = [];

/** The tab keeps a copy for this learner alone, which outlasts a reload and a new sign-in. */
const copyKey = (): string => `legible.outbox ${tab.get().tag}`;

function report(change: Partial<Status>): void {
  withStorage(() =>
    queue.length > 0
      ? sessionStorage.setItem(copyKey(), JSON.stringify(queue))
      : sessionStorage.removeItem(copyKey()),
  );
  status.set({ ...change, waiting: queue.length });
}

function warnBeforeLeaving(event: Event): void {
  if (!tab.get().isLeaving) event.preventDefault();
}

async function saveAnswer(click: SentAnswer): Promise<Outcome<void>> {
  const response = await fetch(sitePath("/read/answer"), { method: "POST", body: JSON.stringify(click) });
  if (!response.ok) throw new Error("The request was turned away.");
  return response.json();
}

async function drain(): Promise<void> {
  let wait = FIRST_WAIT_MS;
  addEventListener("beforeunload", warnBeforeLeaving);
  for (let click = queue[0]; click; click = queue[0]) {
    const outcome = await call(saveAnswer, click);
    if (!outcome.ok && outcome.code === "other-learner") return;
    if (outcome.ok || !outcome.retryable) {
      queue.shift();
      wait = FIRST_WAIT_MS;
      report({
        failing: false,
        refused: outcome.ok ? null : outcome.error,
        saves: status.get().saves + Number(queue.length === 0),
      });
    } else {
      report({ failing: true });
      await new Promise((resolve) => setTimeout(resolve, wait));
      wait = Math.min(LONGEST_WAIT_MS, wait * 2);
    }
  }
  removeEventListener("beforeunload", warnBeforeLeaving);
}

export function sendAnswer(click: SentAnswer): void {
  if (queue.push(click) === 1) void drain();
  report({});
}

/** Sends what an earlier page in this tab could not. */
export function resumeOutbox(): void {
  if (queue.length > 0) return;
  const kept: SentAnswer[] | null = withStorage(() => JSON.parse(sessionStorage.getItem(copyKey()) ?? "[]"));
  kept?.forEach(sendAnswer);
}

export const useOutbox = status.useState;
