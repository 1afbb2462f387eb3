"use server";

import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { Refusal } from "@/lib/refusal";
import { GUEST_COOKIE, legible } from "@/lib/server/shared";
import type { FormOutcome } from "../_components/action-form";
import { attempt, field } from "../_server/attempt";
import {
  INVITATION_COOKIE,
  outsideProviders,
  SignInRefused,
  signIn,
  signOut,
  visitor,
} from "../_server/auth";
import { anyVisit } from "../_server/visit";

const AFTER_SIGN_IN = "/account/merge";
const INVITATION_SECONDS = 900;

const cookiePath = (): string => legible().basePath || "/";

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
  return attempt(async ({ app }) => {
    const [name, password] = [field(form, "name"), field(form, "password")];
    await app.accounts.signUp(name, password, {
      ...(await visitor()),
      invitation: field(form, "invitation"),
    });
    await startSession(name, password);
    redirect("/");
  }, anyVisit);
}

export async function signInByPassword(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async () => {
    await startSession(field(form, "name"), field(form, "password"));
    redirect(AFTER_SIGN_IN);
  }, anyVisit);
}

export async function signInOutside(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app }) => {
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
      await signIn(provider.id, { redirectTo: app.basePath + AFTER_SIGN_IN, redirect: false }).catch(() => {
        throw new Refusal("provider-failed", (t) => t.account.outsideFailed);
      }),
    );
  }, anyVisit);
}

export async function leave(): Promise<FormOutcome> {
  return attempt(endSession, anyVisit);
}

export async function decideMerge(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, account, reader }) => {
    const { guestId } = await visitor();
    if (account && field(form, "mine")) await app.imports.merge(await app.learners.load(guestId), reader);
    else if (account) await app.learners.erase(guestId);
    redirect("/");
  });
}

export async function changePassword(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, account }) => {
    if (!account) throw new Refusal("sign-in", (t) => t.account.signInFirst, 401);
    await app.accounts.changePassword(
      account,
      field(form, "old"),
      field(form, "password"),
      (await visitor()).address,
    );
    await startSession(account.name, field(form, "password"));
    redirect("/account?changed=1");
  });
}

export async function deleteEverything(_previous: unknown, form: FormData): Promise<FormOutcome> {
  return attempt(async ({ app, account, reader }) => {
    if (!field(form, "sure")) throw new Refusal("not-sure", (t) => t.account.tickFirst);
    // Someone may have left a classroom computer signed in.
    if (account?.hasPassword)
      await app.accounts.signIn(account.name, field(form, "password"), (await visitor()).address);
    await app.learners.erase(reader.id);
    await endSession();
  });
}
