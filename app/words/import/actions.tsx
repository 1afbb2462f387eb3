"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { WORD_STATUSES } from "@/lib/features/words/client";
import { checked } from "@/lib/input";
import type { FormOutcome } from "../../_components/action-form";
import { attempt, field, uploadedFile } from "../../_server/attempt";
import { Preview } from "./preview";

/** Shows what the file would change. Sent again with `confirmed`, it makes the change. */
export async function importFile(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner, locale, t }) => {
    const { name, body } = await uploadedFile(form);
    const file = await legible.words.transfer.read(body, locale);
    const unstated = checked(z.enum(WORD_STATUSES), field(form, "unstated") || "unknown");
    if (!field(form, "confirmed")) {
      return (
        <Preview
          file={file}
          plan={await legible.words.transfer.plan(learner, file, unstated)}
          unstated={unstated}
          t={t}
        />
      );
    }
    const { words } = await legible.words.transfer.apply(learner, name, file, unstated);
    refresh();
    return t.transfer.done(words.length);
  });
}

export async function undoImport(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    await legible.words.transfer.undo(learner, field(form, "id"));
    refresh();
  });
}
