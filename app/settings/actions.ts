"use server";

import { refresh } from "next/cache";
import type { Locale } from "@/messages";
import type { FormOutcome } from "../_components/action-form";
import { attempt, field } from "../_server/attempt";

export async function saveSettings(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    const chosen = {
      locale: (field(form, "locale") || null) as Locale | null,
      firstLanguage: field(form, "firstLanguage") || null,
      glossLanguage: field(form, "glossLanguage") || null,
      keepHistory: field(form, "keepHistory") !== "",
    };
    await legible.accounts.setPreferences(learner.id, () => chosen);
    refresh();
  });
}
