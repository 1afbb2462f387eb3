import type { ReactElement } from "react";
import { MAX_NAME, MIN_PASSWORD } from "@/lib/features/accounts/client";
import { ActionForm } from "../_components/action-form";
import { Link } from "../_components/link";
import { PageHeading } from "../_components/page-heading";
import { outsideProviders } from "../_server/auth";
import type { RequestContext } from "../_server/context";
import { signInByPassword, signInOutside, signUp } from "./actions";
import { PasswordField } from "./password-field";

export function SignIn({
  context: { legible, t },
  wantsNew,
}: {
  context: RequestContext;
  wantsNew: boolean;
}): ReactElement {
  const registration = legible.accounts.registration;
  const isNew = wantsNew && registration !== "closed";
  const providers = outsideProviders();
  const invitation = isNew && registration === "invite" && (
    <label className="label">
      {t.account.invitation}
      <input name="invitation" required autoComplete="off" className="field" />
    </label>
  );
  return (
    <>
      <PageHeading title={isNew ? t.account.signUp : t.site.signIn}>
        {legible.accounts.allowsGuests ? t.account.why : t.account.signInFirst}
      </PageHeading>
      <ActionForm key={String(isNew)} action={isNew ? signUp : signInByPassword} className="panel grid gap-4">
        <label className="label">
          {t.account.name}
          <input
            name="name"
            required
            maxLength={MAX_NAME}
            autoComplete="username"
            autoCapitalize="none"
            className="field"
          />
        </label>
        <PasswordField
          label={isNew ? t.account.newPassword(MIN_PASSWORD) : t.account.password}
          isNew={isNew}
        />
        {invitation}
        <button type="submit" className="button button-main">
          {isNew ? t.account.signUp : t.site.signIn}
        </button>
        {registration !== "closed" && (
          <Link href={isNew ? "/account" : "/account?new=1"} className="link justify-self-center">
            {isNew ? t.account.haveAccount : t.account.noAccount}
          </Link>
        )}
      </ActionForm>
      {providers.length > 0 && (
        <ActionForm action={signInOutside} className="grid gap-2">
          {invitation}
          {providers.map(({ id, name }) => (
            <button key={id} type="submit" name="provider" value={id} className="button">
              {t.account.continueWith(name)}
            </button>
          ))}
        </ActionForm>
      )}
    </>
  );
}
