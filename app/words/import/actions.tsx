"use server";

import { createHash } from "node:crypto";
import { refresh } from "next/cache";
import { z } from "zod";
import { checked, storable } from "@/lib/input";
import type { FormOutcome } from "../../_components/action-form";
import { attempt, field, fields, uploadedFile } from "../../_server/attempt";
import { Preview } from "./preview";

const MAX_NAME = 200;

/** The form still holds the last preview's controls. They do not count for another file, nor its columns in another encoding. */
function optionsIn(form: FormData, fileId: string): object {
  const given = (...names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, field(form, name) || undefined]));
  const [shownFile = fileId, shownEncoding] = fields(form, "shown");
  if (shownFile !== fileId) return {};
  const options = given("unstated", "encoding", "replaceNotes", "keepStatuses");
  if (shownEncoding && shownEncoding !== field(form, "encoding")) return options;
  return {
    ...options,
    ...given("force"),
    column: fields(form, "column"),
    noteColumn: fields(form, "noteColumn"),
  };
}

/** Shows what the file would change. Sent again with `confirmed`, it makes the change. */
export async function importFile(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner, t }) => {
    const sent = field(form, "upload")
      ? { upload: checked(z.uuid(), field(form, "upload")), name: field(form, "name") }
      : await uploadedFile(form);
    const fileId = "upload" in sent ? sent.upload : createHash("sha1").update(sent.body).digest("hex");
    const file = { ...sent, name: storable(sent.name.slice(0, MAX_NAME)), options: optionsIn(form, fileId) };
    // A button that was shown for one file never imports another.
    if (!field(form, "confirmed") || (field(form, "shown") || fileId) !== fileId) {
      const preview = await legible.words.transfer.preview(learner, file);
      return <Preview key={fileId} fileId={fileId} preview={preview} t={t} />;
    }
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
