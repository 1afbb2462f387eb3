"use server";

import { randomUUID } from "node:crypto";
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { after } from "next/server";
import { z } from "zod";
import type { ResultsView } from "@/lib/features/search";
import { SITE_RULES } from "@/lib/features/search/client";
import { searchParamsOf, searchRequest } from "@/lib/features/search/request";
import type { Results } from "@/lib/features/search/results";
import { checked, type Params, vocabularySizeSchema } from "@/lib/input";
import type { FormOutcome } from "../_components/action-form";
import type { Failure, Outcome } from "../_components/outcome";
import { attempt, attemptToRead, field } from "../_server/attempt";

const keptOptions = (form: unknown): Params => Object.fromEntries(new URLSearchParams(field(form, "keep")));

/** `id` tells one showing of a search from another, so that Back can find how it was left. */
export type FetchedResults = { id: string; view: ResultsView };

/**
 * The results for a query string. The page calls it for a new or shared address, with or without JavaScript, and the
 * browser calls it `again` after a click or Back, which ranks anew and fetches nothing.
 */
export async function fetchResults(query: string, again = false): Promise<Outcome<FetchedResults>> {
  return attemptToRead(async ({ legible: { search }, learner, t }) => {
    const params = Object.fromEntries(new URLSearchParams(String(query)));
    const request = searchRequest(params);
    const show = async (results: Results): Promise<FetchedResults> => ({
      id: randomUUID(),
      view: await search.viewer(learner, t)(results),
    });
    if (again) return show(await search.rerank(learner, request));
    if (params.until) return show(await search.complete(learner, request));
    const listed = await search.list(learner, request);
    // Starting the analysis takes time that the first cards should not wait for.
    after(() => {
      search.warm();
      return listed.settled || listed.analyse();
    });
    return show(listed);
  });
}

/** Goes to the results, or gives the query back with the reason why not. */
export async function search(
  _previous: unknown,
  form: FormData,
): Promise<(Failure & { query: string }) | null> {
  let query = "";
  const outcome = await attemptToRead(() => {
    query = field(form, "q");
    redirect(
      `/search?${searchParamsOf(searchRequest({ ...keptOptions(form), q: query, page: undefined, easier: undefined, exact: undefined }))}`,
    );
  });
  return outcome.ok ? null : { ...outcome, query };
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
    const [words, looks] = [field(form, "words"), field(form, "looks")];
    const weights = {
      ...(words && { wordsWeight: Number(words) }),
      ...(looks && { looksWeight: Number(looks) }),
    };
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
