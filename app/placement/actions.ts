"use server";

import { refresh } from "next/cache";
import type { PlacementStep } from "@/lib/learners/answering";
import type { PlacementAnswer } from "@/lib/vocabulary/placement";
import type { FormOutcome } from "../_components/action-form";
import type { Outcome } from "../_components/outcome";
import { attempt } from "../_server/attempt";

export async function answerPlacement(
  seed: string,
  answers: PlacementAnswer[],
): Promise<Outcome<PlacementStep>> {
  return attempt(({ app, reader }) => app.answering.place(reader, { seed, answers }));
}

export async function skipPlacement(): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) => {
    await app.learners.setPreferences(reader.id, () => ({ placementSeen: true }));
    refresh();
  });
}
