"use server";

import { refresh } from "next/cache";
import type { FormOutcome } from "../_components/action-form";
import { attempt, fields } from "../_server/attempt";

const CHOICES = ["locale", "firstLanguage", "glossLanguage"];

/** Changes only the settings that the form names, so that an old tab cannot put the others back. */
export async function saveSettings(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    const chosen = Object.fromEntries([
      ...CHOICES.flatMap((name) => fields(form, name).map((value) => [name, value || null])),
      ...fields(form, "keepHistory").map((value) => ["keepHistory", value !== ""]),
    ]);
    await legible.accounts.setPreferences(learner.id, () => chosen);
    refresh();
  });
}
