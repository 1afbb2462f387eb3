"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { type ReactNode, Suspense } from "react";
import { z } from "zod";
import { documentIdOf, readerPath } from "@/lib/features/reader/client";
import { targetSchema } from "@/lib/features/reader/requests";
import type { Click } from "@/lib/features/words";
import { checked, pageAddress, shortText } from "@/lib/input";
import type { FormOutcome } from "../_components/action-form";
import { Notice } from "../_components/notice";
import type { Outcome } from "../_components/outcome";
import { StudyList } from "../_components/study-list";
import { attempt, attemptToRead, field, uploadedFile } from "../_server/attempt";

const visit = z.object({
  target: targetSchema,
  title: shortText(10_000),
  place: z.number().min(0).max(10_000),
});

export async function saveAnswer(click: Click): Promise<Outcome<void>> {
  return attempt(async ({ legible, learner }) => {
    await legible.words.click(learner, click);
    legible.reader.meanings.keep(learner, click);
  });
}

export async function savePlace(given: z.input<typeof visit>): Promise<Outcome<void>> {
  return attempt(({ legible, learner }) => {
    const { target, title, place } = checked(visit, given);
    return legible.reader.shelf.visited(learner, target, title, place);
  });
}

export async function chooseSense(given: unknown): Promise<Outcome<void>> {
  return attempt(({ legible, learner }) => legible.reader.meanings.choose(learner, given));
}

async function Suggested({ target, part }: { target: string; part: number }): Promise<ReactNode> {
  const outcome = await attempt(async ({ legible, learner, t }) => {
    const url = documentIdOf(target) ? "" : target;
    const words = (await legible.reader.suggest(target, part, learner)).map((word) => ({
      ...word,
      url,
      remark: t.read.times(word.count),
    }));
    return (
      <>
        <p className="hint">{t.read.mostUseful(words.length)}</p>
        <StudyList words={words} language={legible.reader.glosser(learner).language} t={t} />
      </>
    );
  });
  return outcome.ok ? outcome.value : <Notice tone="bad">{outcome.error}</Notice>;
}

/** The list is streamed, because clicks are saved in turn with this action and must not wait for the model. */
export async function suggestWords(given: unknown): Promise<Outcome<ReactNode>> {
  return attempt(({ t }) => (
    <Suspense fallback={<p className="hint">{t.read.findingMeanings}</p>}>
      <Suggested {...checked(z.object({ target: targetSchema, part: z.int().min(1) }), given)} />
    </Suspense>
  ));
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

export async function clearHistory(): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    await legible.reader.shelf.clearHistory(learner);
    refresh();
  });
}
