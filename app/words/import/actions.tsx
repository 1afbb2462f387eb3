"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { WORD_STATUSES } from "@/lib/features/words/client";
import { checked, storable } from "@/lib/input";
import type { FormOutcome } from "../../_components/action-form";
import { attempt, field, uploadedFile } from "../../_server/attempt";
import { Preview } from "./preview";

const MAX_NAME = 200;

/** Shows what the file would change. Sent again with `confirmed`, it makes the change. */
export async function importFile(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner, t }) => {
    const unstated = checked(z.enum(WORD_STATUSES), field(form, "unstated") || "unknown");
    const sent = field(form, "upload")
      ? { upload: checked(z.uuid(), field(form, "upload")), name: field(form, "name") }
      : await uploadedFile(form);
    const file = { ...sent, name: storable(sent.name.slice(0, MAX_NAME)), unstated };
    if (!field(form, "confirmed"))
      return (
        <Preview preview={await legible.words.transfer.preview(learner, file)} unstated={unstated} t={t} />
      );
    const changed = await legible.words.transfer.apply(learner, file);
    refresh();
    return t.transfer.done(changed);
  });
}

export async function undoImport(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    await legible.words.transfer.undo(learner, field(form, "id"));
    refresh();
  });
}
