"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { checked } from "@/lib/input";
import { WORD_STATUSES } from "@/lib/learners/statuses";
import type { FormOutcome } from "../../_components/action-form";
import { attempt, field, uploadedFile } from "../../_server/attempt";
import { Preview } from "./preview";

/** Shows what the file would change. Sent again with `confirmed`, it makes the change. */
export async function importFile(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, reader, locale, t }) => {
    const { name, body } = await uploadedFile(form);
    const file = await app.readImportable(body, locale);
    const unstated = checked(z.enum(WORD_STATUSES), field(form, "unstated") || "unknown");
    if (!field(form, "confirmed")) {
      return (
        <Preview
          file={file}
          plan={await app.imports.plan(reader, file, unstated)}
          unstated={unstated}
          t={t}
        />
      );
    }
    const { words } = await app.imports.apply(reader, name, file, unstated);
    refresh();
    return t.transfer.done(words.length);
  });
}

export async function undoImport(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) => {
    await app.imports.undo(reader, field(form, "id"));
    refresh();
  });
}
