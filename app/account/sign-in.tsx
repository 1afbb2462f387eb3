import type { ReactElement } from "react";
import { MAX_NAME, MIN_PASSWORD } from "@/lib/features/accounts/client";
import { accountPath } from "../_components/account-path";
import { ActionForm } from "../_components/action-form";
import { Link } from "../_components/link";
import { PageHeading } from "../_components/page-heading";
import { outsideProviders } from "../_server/auth";
import type { RequestContext } from "../_server/context";
import { leave, signInByPassword, signInOutside, signUp } from "./actions";
import { PasswordField } from "./password-field";

export function SignIn({
  context: { legible, isSignedOut, t },
  wantsNew,
  next,
}: {
  context: RequestContext;
  wantsNew: boolean;
  /** The page to go back to. */
  next?: string;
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
  const wayBack = <input type="hidden" name="next" value={next ?? ""} />;
  const why = legible.accounts.allowsGuests ? t.account.why : t.account.signInFirst;
  return (
    <>
      <PageHeading title={isNew ? t.account.signUp : t.site.signIn}>
        {isSignedOut && !isNew ? t.account.signedOut : why}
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
        {wayBack}
        <button type="submit" className="button button-main">
          {isNew ? t.account.signUp : t.site.signIn}
        </button>
        {registration !== "closed" && (
          <Link
            href={accountPath(isNew ? "/account" : "/account?new=1", next)}
            className="link justify-self-center"
          >
            {isNew ? t.account.haveAccount : t.account.noAccount}
          </Link>
        )}
      </ActionForm>
      {providers.length > 0 && (
        <ActionForm action={signInOutside} className="grid gap-2">
          {invitation}
          {wayBack}
          {providers.map(({ id, name }) => (
            <button key={id} type="submit" name="provider" value={id} className="button">
              {t.account.continueWith(name)}
            </button>
          ))}
        </ActionForm>
      )}
      {isSignedOut && legible.accounts.allowsGuests && (
        <ActionForm action={leave}>
          <button type="submit" className="button">
            {t.account.goOnAsGuest}
          </button>
        </ActionForm>
      )}
    </>
  );
}
