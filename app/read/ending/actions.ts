"use server";

import type { Onward, Recap } from "@/lib/features/progress";
import type { Outcome } from "../../_components/outcome";
import { attempt } from "../../_server/attempt";

/** The reply comes at once and its value is streamed, because clicks are saved in turn with these actions. */
export type Streamed<Value> = Outcome<{ later: Promise<Outcome<Value>> }>;

export async function fetchRecap(sitting: unknown): Promise<Streamed<Recap>> {
  return attempt((context) => ({
    later: attempt(
      ({ legible, learner }) => legible.progress.recap(learner, sitting),
      async () => context,
    ),
  }));
}

export async function fetchOnward(sitting: unknown): Promise<Streamed<Onward>> {
  return attempt((context) => ({
    later: attempt(
      ({ legible, learner }) => legible.progress.onward(learner, sitting),
      async () => context,
    ),
  }));
}

export async function learnWords(words: unknown): Promise<Outcome<void>> {
  return attempt(({ legible, learner }) => legible.words.study(learner, words));
}
