import Negotiator from "negotiator";
import { cookies, headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Account } from "@/lib/accounts/accounts";
import type { Reader } from "@/lib/learners/learners";
import { Refusal } from "@/lib/refusal";
import { GUEST_HEADER, legible, SESSION_COOKIE, type Served } from "@/lib/server/shared";
import type { Views } from "@/lib/views";
import { CATALOGUES, LOCALES, type Locale, type Messages } from "@/messages";
import { auth } from "./auth";

/** One request's reader, and all that is needed to answer them. */
export type Visit = {
  app: Served;
  reader: Reader;
  account: Account | null;
  views: Views;
  locale: Locale;
  t: Messages;
};

export async function browserLocale(): Promise<Locale> {
  const accepted = (await headers()).get("accept-language") ?? "en";
  return (new Negotiator({ headers: { "accept-language": accepted } }).language(LOCALES) ?? "en") as Locale;
}

/** Also of someone who may not use this installation until they sign in. */
export const anyVisit = cache(async (): Promise<Visit> => {
  const [sent, jar] = [await headers(), await cookies()];
  const app = legible();
  const session = jar.has(SESSION_COOKIE) ? await auth() : null;
  const account = session?.learnerId
    ? await app.accounts.ofSession(session.learnerId, session.sessionEpoch)
    : null;
  const loaded = await app.learners.load(account?.learnerId ?? (sent.get(GUEST_HEADER) as string));
  const locale = loaded.preferences.locale ?? (await browserLocale());
  const reader = { ...loaded, locale };
  return { app, reader, account, views: app.views(reader), locale, t: CATALOGUES[locale] };
});

export const isAdmitted = ({ app, account }: Visit): boolean =>
  account !== null || app.settings.LEGIBLE_GUESTS;

/** For actions and routes. */
export async function admittedVisit(): Promise<Visit> {
  const visit = await anyVisit();
  if (!isAdmitted(visit)) throw new Refusal("sign-in", (t) => t.account.signInFirst, 401);
  return visit;
}

export async function pageVisit(): Promise<Visit> {
  const visit = await anyVisit();
  return isAdmitted(visit) ? visit : redirect("/account");
}

export const titled = (title: (t: Messages) => string) => async (): Promise<{ title: string }> => ({
  title: title((await anyVisit()).t),
});
