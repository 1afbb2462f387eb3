"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { Refusal } from "@/lib/refusal";
import type { FormOutcome } from "../_components/action-form";
import { attempt, attemptToRead, field, fields } from "../_server/attempt";
import { wordFilter, wordsPath } from "./filter";

export async function studyWords(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner, t }) => {
    const [sentences, urls, senses] = ["sentence", "url", "sense"].map((name) => fields(form, name));
    const words = fields(form, "lemma").map((lemma, at) => ({
      lemma,
      sentence: sentences?.[at],
      url: urls?.[at],
      sense: senses?.[at],
    }));
    await legible.words.study(learner, words);
    return t.words.added(words.length);
  });
}

export async function setStatus(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner, t }) => {
    const filter = wordFilter({ q: field(form, "q"), status: field(form, "showing") });
    const lemmas = field(form, "all")
      ? (await legible.words.find(learner, filter)).lemmas
      : fields(form, "lemma");
    if (lemmas.length === 0) throw new Refusal("nothing-chosen", (t) => t.words.chooseFirst);
    await legible.words.setStatus(learner, lemmas, field(form, "status"));
    refresh();
    return t.words.changed(lemmas.length);
  });
}

export async function saveNote(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner, t }) => {
    await legible.words.setNote(learner, {
      lemma: field(form, "lemma"),
      note: field(form, "note").replaceAll("\r\n", "\n").trim(),
    });
    refresh();
    return t.live.saved;
  });
}

export async function findWords(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attemptToRead(() =>
    redirect(wordsPath(wordFilter({ q: field(form, "q"), status: field(form, "status") }))),
  );
}
