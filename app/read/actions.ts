"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { checked, pageAddress, shortText } from "@/lib/input";
import type { Click } from "@/lib/learners/answering";
import { documentIdOf, readerPath } from "@/lib/reader/target";
import type { FormOutcome } from "../_components/action-form";
import type { Outcome } from "../_components/outcome";
import { attempt, field, uploadedFile } from "../_server/attempt";

const visit = z.object({
  target: shortText(3000),
  title: shortText(10_000),
  place: z.number().min(0).max(10_000),
});

export async function saveAnswer(click: Click): Promise<Outcome<void>> {
  return attempt(({ app, reader }) => app.answering.click(reader, click));
}

export async function savePlace(given: z.input<typeof visit>): Promise<Outcome<void>> {
  return attempt(({ app, reader }) => {
    const { target, title, place } = checked(visit, given);
    return app.reading.visited(reader, documentIdOf(target) ? target : pageAddress(target), title, place);
  });
}

export async function openAddress(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(() => redirect(readerPath(pageAddress(field(form, "url")))));
}

export async function openText(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) =>
    redirect(readerPath(await app.reading.addText(reader, field(form, "text")))),
  );
}

export async function openFile(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) => {
    const { name, body } = await uploadedFile(form);
    redirect(readerPath(await app.reading.addFile(reader, name, body)));
  });
}

export async function removeDocument(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) => {
    await app.reading.removeDocument(reader, field(form, "id"));
    refresh();
  });
}

export async function clearHistory(): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) => {
    await app.reading.clearHistory(reader);
    refresh();
  });
}
