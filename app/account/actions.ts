"use server";

import { refresh } from "next/cache";
import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { GUEST_COOKIE, runningLegible, SESSION_COOKIE } from "@/lib/features/handover";
import { Refusal } from "@/lib/refusal";
import { accountPath, returnPath } from "../_components/account-path";
import type { FormOutcome } from "../_components/action-form";
import { attempt, field } from "../_server/attempt";
import {
  currentAddress,
  currentClaims,
  currentGuestId,
  INVITATION_COOKIE,
  outsideProviders,
  SignInRefused,
  signIn,
} from "../_server/auth";
import { taggedContext } from "../_server/context";
import { guestsWork } from "./guests-work";

const INVITATION_SECONDS = 900;

const cookiePath = (): string => runningLegible().basePath || "/";
/** It asks about what a guest has left on this computer, if anything, and then goes on. */
const afterSignIn = (form: FormData): string => accountPath("/account/merge", field(form, "next"));

async function startSession(name: string, password: string): Promise<void> {
  await signIn("credentials", { name, password, redirect: false }).catch((error) => {
    throw error instanceof SignInRefused ? error.refusal : (error.cause?.err ?? error);
  });
}

/** The next person at this computer starts as a new guest, unless a guest's work is still waiting here. */
async function endSession(): Promise<void> {
  const [claims, jar] = [await currentClaims(), await cookies()];
  if (claims) await runningLegible().accounts.sessions.end(claims);
  jar.delete({ name: SESSION_COOKIE, path: cookiePath() });
  if (!(await guestsWork())) jar.delete({ name: GUEST_COOKIE, path: cookiePath() });
}

export async function signUp(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible }) => {
    const [name, password] = [field(form, "name"), field(form, "password")];
    const applicant = { address: await currentAddress(), invitation: field(form, "invitation") };
    await legible.accounts.signUp(name, password, applicant);
    await startSession(name, password);
    redirect(afterSignIn(form));
  }, taggedContext);
}

export async function signInByPassword(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async () => {
    await startSession(field(form, "name"), field(form, "password"));
    redirect(afterSignIn(form));
  }, taggedContext);
}

export async function signInOutside(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible }) => {
    const provider = outsideProviders().find(({ id }) => id === field(form, "provider"));
    if (!provider) throw new Refusal("no-provider", (t) => t.account.outsideFailed);
    const options = {
      httpOnly: true,
      sameSite: "lax",
      path: cookiePath(),
      maxAge: INVITATION_SECONDS,
    } as const;
    (await cookies()).set(INVITATION_COOKIE, field(form, "invitation").slice(0, 100), options);
    redirect(
      await signIn(provider.id, { redirectTo: legible.basePath + afterSignIn(form), redirect: false }).catch(
        () => {
          throw new Refusal("provider-failed", (t) => t.account.outsideFailed);
        },
      ),
    );
  }, taggedContext);
}

export async function leave(): Promise<FormOutcome> {
  return attempt(async ({ legible }) => {
    await endSession();
    redirect(legible.accounts.allowsGuests ? "/" : "/account");
  }, taggedContext);
}

export async function decideMerge(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible: { accounts }, account, learner }) => {
    const guestId = await currentGuestId();
    if (account && field(form, "mine")) await accounts.merge(await accounts.load(guestId), learner);
    else if (account) await accounts.erase(guestId);
    refresh();
    redirect(returnPath(field(form, "next")));
  });
}

export async function changePassword(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, account }) => {
    if (!account) throw new Refusal("sign-in", (t) => t.account.signInFirst, 401);
    await legible.accounts.changePassword(
      account,
      field(form, "old"),
      field(form, "password"),
      await currentAddress(),
    );
    await startSession(account.name, field(form, "password"));
    redirect("/account?changed=1");
  });
}

export async function deleteEverything(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, account, learner }) => {
    if (!field(form, "sure")) throw new Refusal("not-sure", (t) => t.account.tickFirst);
    // Someone may have left a classroom computer signed in.
    if (account?.hasPassword)
      await legible.accounts.signIn(account.name, field(form, "password"), await currentAddress());
    await legible.accounts.erase(learner.id);
    await endSession();
    redirect("/account?deleted=1");
  });
}
