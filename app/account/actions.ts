"use server";

import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { GUEST_COOKIE, runningLegible } from "@/lib/features/handover";
import { Refusal } from "@/lib/refusal";
import type { FormOutcome } from "../_components/action-form";
import { attempt, field } from "../_server/attempt";
import {
  currentGuest,
  INVITATION_COOKIE,
  outsideProviders,
  SignInRefused,
  signIn,
  signOut,
} from "../_server/auth";
import { anyContext } from "../_server/context";

const AFTER_SIGN_IN = "/account/merge";
const INVITATION_SECONDS = 900;

const cookiePath = (): string => runningLegible().basePath || "/";

async function startSession(name: string, password: string): Promise<void> {
  await signIn("credentials", { name, password, redirect: false }).catch((error) => {
    throw error instanceof SignInRefused ? error.refusal : (error.cause?.err ?? error);
  });
}

/** The next person at this computer starts as a new guest. */
async function endSession(): Promise<never> {
  await signOut({ redirect: false });
  (await cookies()).delete({ name: GUEST_COOKIE, path: cookiePath() });
  redirect("/");
}

export async function signUp(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible }) => {
    const [name, password] = [field(form, "name"), field(form, "password")];
    await legible.accounts.signUp(name, password, {
      ...(await currentGuest()),
      invitation: field(form, "invitation"),
    });
    await startSession(name, password);
    redirect("/");
  }, anyContext);
}

export async function signInByPassword(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async () => {
    await startSession(field(form, "name"), field(form, "password"));
    redirect(AFTER_SIGN_IN);
  }, anyContext);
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
      await signIn(provider.id, { redirectTo: legible.basePath + AFTER_SIGN_IN, redirect: false }).catch(
        () => {
          throw new Refusal("provider-failed", (t) => t.account.outsideFailed);
        },
      ),
    );
  }, anyContext);
}

export async function leave(): Promise<FormOutcome> {
  return attempt(endSession, anyContext);
}

export async function decideMerge(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, account, learner }) => {
    const { guestId } = await currentGuest();
    if (account && field(form, "mine"))
      await legible.accounts.merge(await legible.accounts.load(guestId), learner);
    else if (account) await legible.accounts.erase(guestId);
    redirect("/");
  });
}

export async function changePassword(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ legible, account }) => {
    if (!account) throw new Refusal("sign-in", (t) => t.account.signInFirst, 401);
    await legible.accounts.changePassword(
      account,
      field(form, "old"),
      field(form, "password"),
      (await currentGuest()).address,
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
      await legible.accounts.signIn(account.name, field(form, "password"), (await currentGuest()).address);
    await legible.accounts.erase(learner.id);
    await endSession();
  });
}
