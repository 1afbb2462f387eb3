"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import type { ReaderOptions } from "@/lib/features/reader";
import { readerPath } from "@/lib/features/reader/client";
import { targetSchema } from "@/lib/features/reader/requests";
import { checked, pageAddress, shortText } from "@/lib/input";
import type { FormOutcome } from "../_components/action-form";
import type { Outcome } from "../_components/outcome";
import { attempt, attemptToRead, field, uploadedFile } from "../_server/attempt";

const visit = z.object({
  target: targetSchema,
  title: shortText(10_000),
  place: z.number().min(0).max(10_000),
});

export async function savePlace(given: z.input<typeof visit>): Promise<Outcome<void>> {
  return attempt(({ legible, learner }) => {
    const { target, title, place } = checked(visit, given);
    return legible.reader.shelf.visited(learner, target, title, place);
  });
}

export async function chooseSense(given: unknown): Promise<Outcome<void>> {
  return attempt(({ legible, learner }) => legible.reader.meanings.choose(learner, given));
}

/** Only the options that are named change, so that an old tab cannot put the others back. */
export async function saveReaderOptions(given: Partial<ReaderOptions>): Promise<Outcome<void>> {
  return attempt(({ legible, learner }) => legible.reader.setOptions(learner, given));
}

export async function openAddress(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attemptToRead(() => redirect(readerPath(pageAddress(field(form, "url")))));
}

export async function openText(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) =>
    redirect(readerPath(await legible.reader.shelf.addText(learner, field(form, "text")))),
  );
}

export async function openFile(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    const { name, body } = await uploadedFile(form);
    redirect(readerPath(await legible.reader.shelf.addFile(learner, name, body)));
  });
}

export async function removeDocument(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    await legible.reader.shelf.removeDocument(learner, field(form, "id"));
    refresh();
  });
}

export async function setShared(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    await legible.reader.shelf.setShared(learner, field(form, "id"), field(form, "shared") !== "");
    refresh();
  });
}

export async function clearHistory(): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    await legible.reader.shelf.clearHistory(learner);
    refresh();
  });
}
