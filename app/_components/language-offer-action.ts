"use server";

import { refresh } from "next/cache";
import { attempt, field } from "../_server/attempt";
import type { FormOutcome } from "./action-form";

export async function chooseGlossLanguage(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    const glossLanguage = field(form, "glossLanguage");
    await legible.accounts.setPreferences(learner.id, () => ({ glossLanguage }));
    refresh();
  });
}
