import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { ActionForm } from "../../_components/action-form";
import { Link } from "../../_components/link";
import { pageContext, titled } from "../../_server/context";
import { deleteEverything } from "../actions";
import { guestsWork, WorkList } from "../guests-work";

export const generateMetadata = titled((t) => t.account.finish);

/** A guest's way to sign out. */
export default async function FinishPage(): Promise<ReactElement> {
  const context = await pageContext();
  const { legible, account, t } = context;
  if (account) redirect("/account");
  const work = await guestsWork();
  return (
    <ActionForm action={deleteEverything} className="panel mx-auto mt-8 grid max-w-md grid-cols-1 gap-4">
      <h1 className="title">{t.account.finish}</h1>
      <p>{t.account.finishWhy}</p>
      {work ? <WorkList context={context} work={work} /> : <p className="hint">{t.account.finishNothing}</p>}
      <button type="submit" name="sure" value="yes" className="button text-bad">
        {t.account.finishNow}
      </button>
      {work && (
        <Link
          href={legible.accounts.registration === "closed" ? "/account" : "/account?new=1"}
          className="button"
        >
          {t.account.finishKeep}
        </Link>
      )}
    </ActionForm>
  );
}
