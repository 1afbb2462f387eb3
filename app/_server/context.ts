import Negotiator from "negotiator";
import { cookies, headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Account, Learner } from "@/lib/features/accounts";
import { GUEST_HEADER, runningLegible, SESSION_COOKIE } from "@/lib/features/handover";
import type { Legible } from "@/lib/features/legible";
import { Refusal } from "@/lib/refusal";
import { CATALOGUES, LOCALES, type Locale, type Messages } from "@/messages";
import { auth } from "./auth";

/** One request's learner, and all that is needed to answer them. */
export type RequestContext = {
  legible: Legible;
  learner: Learner;
  account: Account | null;
  locale: Locale;
  t: Messages;
};

export async function browserLocale(): Promise<Locale> {
  const accepted = (await headers()).get("accept-language") ?? "en";
  return (new Negotiator({ headers: { "accept-language": accepted } }).language(LOCALES) ?? "en") as Locale;
}

/** Also of someone who may not use this installation until they sign in. */
export const anyContext = cache(async (): Promise<RequestContext> => {
  const [sent, jar] = [await headers(), await cookies()];
  const legible = runningLegible();
  const session = jar.has(SESSION_COOKIE) ? await auth() : null;
  const account = session?.learnerId
    ? await legible.accounts.ofSession(session.learnerId, session.sessionEpoch)
    : null;
  const loaded = await legible.accounts.load(account?.learnerId ?? (sent.get(GUEST_HEADER) as string));
  const locale = loaded.preferences.locale ?? (await browserLocale());
  const learner = { ...loaded, locale };
  return { legible, learner, account, locale, t: CATALOGUES[locale] };
});

export const isAdmitted = ({ legible, account }: RequestContext): boolean =>
  account !== null || legible.accounts.allowsGuests;

/** For actions and routes. */
export async function admittedContext(): Promise<RequestContext> {
  const context = await anyContext();
  if (!isAdmitted(context)) throw new Refusal("sign-in", (t) => t.account.signInFirst, 401);
  return context;
}

export async function pageContext(): Promise<RequestContext> {
  const context = await anyContext();
  return isAdmitted(context) ? context : redirect("/account");
}

export const titled = (title: (t: Messages) => string) => async (): Promise<{ title: string }> => ({
  title: title((await anyContext()).t),
});
