"use server";

import { refresh } from "next/cache";
import type { PlacementAnswer, PlacementStep } from "@/lib/features/words";
import type { FormOutcome } from "../_components/action-form";
import type { Outcome } from "../_components/outcome";
import { attempt } from "../_server/attempt";

export async function answerPlacement(
  seed: string,
  answers: PlacementAnswer[],
): Promise<Outcome<PlacementStep>> {
  return attempt(({ legible, learner }) => legible.words.place(learner, { seed, answers }));
}

export async function skipPlacement(): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    await legible.accounts.setPreferences(learner.id, () => ({ placementSeen: true }));
    refresh();
  });
}
