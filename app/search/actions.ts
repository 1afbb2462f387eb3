"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { SITE_RULES } from "@/lib/features/search/client";
import { searchParamsOf, searchRequest } from "@/lib/features/search/request";
import { checked, type Params, vocabularySizeSchema } from "@/lib/input";
import type { FormOutcome } from "../_components/action-form";
import { attempt, field } from "../_server/attempt";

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

/** A learner with no answers takes the size as their own. One with answers sees this search as that learner would. */
export async function pickLevel(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    const size = checked(vocabularySizeSchema.optional(), field(form, "vocabulary") || undefined);
    const kept = keptOptions(form);
    const asOwn = size !== undefined && (learner.model.answers.size === 0 || !kept.q);
    if (asOwn)
      await legible.accounts.setPreferences(learner.id, () => ({ pickedSize: size, placementSeen: true }));
    refresh();
    if (kept.q)
      redirect(`/search?${searchParamsOf({ ...searchRequest(kept), vocabulary: asOwn ? undefined : size })}`);
  });
}

export async function setWeights(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    const weights = { wordsWeight: Number(field(form, "words")), looksWeight: Number(field(form, "looks")) };
    await legible.accounts.setPreferences(learner.id, () => weights);
    refresh();
  });
}

export async function setSiteRule(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, learner }) => {
    const host = field(form, "host");
    const rule = checked(z.enum([...SITE_RULES, ""]), field(form, "rule"));
    await legible.accounts.setPreferences(learner.id, ({ sites }) => ({
      sites: [...sites.filter((site) => site.host !== host), ...(rule ? [{ host, rule }] : [])],
    }));
    refresh();
  });
}
