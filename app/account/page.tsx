import { Download } from "lucide-react";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { MIN_PASSWORD } from "@/lib/features/accounts/client";
import { type Params, singleValues } from "@/lib/input";
import { returnPath } from "../_components/account-path";
import { ActionForm } from "../_components/action-form";
import { OnlyFor } from "../_components/learner";
import { Notice } from "../_components/notice";
import { sitePath } from "../_components/paths";
import { anyContext, isAdmitted, type RequestContext, titled } from "../_server/context";
import { changePassword, deleteEverything, leave } from "./actions";
import { PasswordField } from "./password-field";
import { SignIn } from "./sign-in";

export const generateMetadata = titled((t) => t.account.title);

function YourData({ context: { account, t } }: { context: RequestContext }): ReactElement {
  return (
    <section className="panel grid gap-4">
      <h2 className="heading">{t.account.data}</h2>
      <a href={sitePath("/api/vocabulary/export")} download className="button">
        <Download /> {t.account.download}
      </a>
      <details>
        <summary className="link text-bad decoration-bad/40">{t.account.deleteAll}</summary>
        <ActionForm action={deleteEverything} className="mt-3 grid gap-4">
          {account?.hasPassword && <PasswordField label={t.account.passwordToDelete} />}
          <label className="flex gap-3">
            <input type="checkbox" name="sure" required className="mt-0.5 size-5 shrink-0" /> {t.account.sure}
          </label>
          <button type="submit" className="button text-bad">
            {t.account.deleteNow}
          </button>
        </ActionForm>
      </details>
    </section>
  );
}

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactElement> {
  const context = await anyContext();
  const { account, t } = context;
  const { error, changed, deleted, next, new: wantsNew } = singleValues(await searchParams);
  // They have signed in since, in another tab.
  if (account && next) redirect(returnPath(next));
  const refusal =
    error === "closed"
      ? t.account.closed
      : error === "bad-invitation"
        ? t.account.badInvitation
        : t.account.outsideFailed;
  return (
    <OnlyFor tag={context.tag}>
      <div className="mx-auto grid max-w-md grid-cols-1 gap-5 pt-4">
        {deleted && !account && <Notice tone="good">{t.account.deleted}</Notice>}
        {error && <Notice tone="bad">{refusal}</Notice>}
        {account ? (
          <ActionForm action={leave} className="flex flex-wrap items-center justify-between gap-3">
            <h1 className="title min-w-0">{account.name}</h1>
            <button type="submit" className="button">
              {t.account.signOut}
            </button>
          </ActionForm>
        ) : (
          <SignIn context={context} wantsNew={Boolean(wantsNew)} next={next} />
        )}
        {account?.hasPassword && (
          <ActionForm key={account.sessionEpoch} action={changePassword} className="panel grid gap-4">
            <h2 className="heading">{t.account.changePassword}</h2>
            <PasswordField label={t.account.oldPassword} name="old" />
            <PasswordField label={t.account.newPassword(MIN_PASSWORD)} isNew />
            <button type="submit" className="button">
              {t.account.changePassword}
            </button>
            {changed && <Notice tone="good">{t.account.passwordChanged}</Notice>}
          </ActionForm>
        )}
        {isAdmitted(context) && <YourData context={context} />}
      </div>
    </OnlyFor>
  );
}
