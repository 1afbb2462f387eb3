import Negotiator from "negotiator";
import { cookies, headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Account, Learner } from "@/lib/features/accounts";
import { LEARNER_TAG } from "@/lib/features/accounts/client";
import { GUEST_COOKIE, PATH_HEADER, runningLegible } from "@/lib/features/handover";
import type { Legible } from "@/lib/features/legible";
import { Refusal } from "@/lib/refusal";
import { CATALOGUES, LOCALES, type Locale, type Messages } from "@/messages";
import { accountPath } from "../_components/account-path";
import { currentAddress, currentClaims, currentGuestId } from "./auth";

const ACCOUNT_TAG = "account.";

/** One request's learner, and all that is needed to answer them. */
export type RequestContext = {
  legible: Legible;
  learner: Learner;
  account: Account | null;
  /** The browser still holds a session that has ended. Nothing is done as a guest until they ask for that. */
  isSignedOut: boolean;
  /** What this learner's pages name them by. */
  tag: string;
  locale: Locale;
  t: Messages;
};

export async function browserLocale(): Promise<Locale> {
  const accepted = (await headers()).get("accept-language") ?? "en";
  return (new Negotiator({ headers: { "accept-language": accepted } }).language(LOCALES) ?? "en") as Locale;
}

/** Also of someone who may not use this installation until they sign in. */
export const anyContext = cache(async (): Promise<RequestContext> => {
  const legible = runningLegible();
  const { accounts } = legible;
  const claims = await currentClaims();
  const account = claims ? await accounts.sessions.use(claims) : null;
  const loaded = await accounts.load(account?.learnerId ?? (await currentGuestId()));
  accounts.chargeTo(loaded.id, await currentAddress());
  const locale = loaded.preferences.locale ?? (await browserLocale());
  return {
    legible,
    learner: { ...loaded, locale },
    account,
    isSignedOut: claims !== undefined && !account,
    tag: (account ? ACCOUNT_TAG : "guest.") + accounts.tagOf(loaded.id),
    locale,
    t: CATALOGUES[locale],
  };
});

export const isAdmitted = ({ legible, account, isSignedOut }: RequestContext): boolean =>
  account !== null || (legible.accounts.allowsGuests && !isSignedOut);

const signedOut = (): Refusal => new Refusal("signed-out", (t) => t.account.signedOut, 401);

function admit(context: RequestContext): RequestContext {
  if (isAdmitted(context)) return context;
  throw context.isSignedOut ? signedOut() : new Refusal("sign-in", (t) => t.account.signInFirst, 401);
}

export const admittedContext = async (): Promise<RequestContext> => admit(await anyContext());

/**
 * Refuses a request that came from another learner's page. The server sets the tag of every action, to "" if it
 * names none, so only a program that uses the JSON API goes unnamed.
 */
export async function taggedContext(): Promise<RequestContext> {
  const context = await anyContext();
  const named = (await headers()).get(LEARNER_TAG);
  if (named === null || named === context.tag) return context;
  if (!context.account && named.startsWith(ACCOUNT_TAG)) throw signedOut();
  if (!context.account && !(await cookies()).has(GUEST_COOKIE))
    throw new Refusal("no-cookie", (t) => t.account.needsCookies, 403);
  throw new Refusal("other-learner", (t) => t.account.otherLearner, 409);
}

/** For actions and routes. */
export const ownContext = async (): Promise<RequestContext> => admit(await taggedContext());

export async function signInPath(): Promise<string> {
  return accountPath("/account", (await headers()).get(PATH_HEADER));
}

export async function pageContext(): Promise<RequestContext> {
  const context = await anyContext();
  return isAdmitted(context) ? context : redirect(await signInPath());
}

export const titled = (title: (t: Messages) => string) => async (): Promise<{ title: string }> => ({
  title: title((await anyContext()).t),
});
