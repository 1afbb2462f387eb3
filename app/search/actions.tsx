"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { checked, type Params, vocabularySize } from "@/lib/input";
import { SITE_RULES } from "@/lib/learners/preferences";
import { searchParamsOf, searchRequest } from "@/lib/results/request";
import type { FormOutcome } from "../_components/action-form";
import type { Outcome } from "../_components/outcome";
import { attempt, field } from "../_server/attempt";
import { explain } from "./why";

const keptOptions = (form: unknown): Params => Object.fromEntries(new URLSearchParams(field(form, "keep")));

/** Goes to the results, or gives the query back with the reason why not. */
export async function search(
  _previous: unknown,
  form: FormData,
): Promise<{ query: string; error: string } | null> {
  let query = "";
  const outcome = await attempt(() => {
    query = field(form, "q");
    redirect(`/search?${searchParamsOf(searchRequest({ ...keptOptions(form), q: query, page: undefined }))}`);
  });
  return outcome.ok ? null : { query, error: outcome.error };
}

/** A reader with no answers takes the size as their own. One with answers sees this search as that reader would. */
export async function pickLevel(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) => {
    const size = checked(vocabularySize.optional(), field(form, "vocabulary") || undefined);
    const kept = keptOptions(form);
    const asOwn = size !== undefined && (reader.learner.answers.size === 0 || !kept.q);
    if (asOwn)
      await app.learners.setPreferences(reader.id, () => ({ pickedSize: size, placementSeen: true }));
    refresh();
    if (kept.q)
      redirect(`/search?${searchParamsOf({ ...searchRequest(kept), vocabulary: asOwn ? undefined : size })}`);
  });
}

export async function setWeights(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) => {
    const weights = { wordsWeight: Number(field(form, "words")), looksWeight: Number(field(form, "looks")) };
    await app.learners.setPreferences(reader.id, () => weights);
    refresh();
  });
}

export async function setSiteRule(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, reader }) => {
    const host = field(form, "host");
    const rule = checked(z.enum([...SITE_RULES, ""]), field(form, "rule"));
    await app.learners.setPreferences(reader.id, ({ sites }) => ({
      sites: [...sites.filter((site) => site.host !== host), ...(rule ? [{ host, rule }] : [])],
    }));
    refresh();
  });
}

/** `query` is the search's query string, with the card's provider rank as `result`. */
export async function whyHere(query: string): Promise<Outcome<ReactNode>> {
  return attempt((visit) => explain(visit, Object.fromEntries(new URLSearchParams(String(query)))));
}
