"use server";

import { refresh } from "next/cache";
import type { FormOutcome } from "../_components/action-form";
import { attempt, field } from "../_server/attempt";

export async function gradeWord(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    await legible.words.review.grade(learner, {
      lemma: field(form, "lemma"),
      dueAt: field(form, "dueAt"),
      grade: field(form, "grade"),
    });
    refresh();
  });
}
