import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { type Params, singleValues } from "@/lib/input";
import { returnPath } from "../../_components/account-path";
import { ActionForm } from "../../_components/action-form";
import { pageContext, titled } from "../../_server/context";
import { decideMerge } from "../actions";
import { guestsWork, WorkList } from "../guests-work";

export const generateMetadata = titled((t) => t.account.mergeTitle);

export default async function MergePage({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactElement> {
  const context = await pageContext();
  const { account, t } = context;
  const next = returnPath(singleValues(await searchParams).next);
  const work = await guestsWork();
  if (!account || !work) redirect(next);
  return (
    <ActionForm
      id="merge"
      action={decideMerge}
      className="panel mx-auto mt-8 grid max-w-md grid-cols-1 gap-4"
    >
      <input type="hidden" name="next" value={next} />
      <h1 className="title">{t.account.mergeTitle}</h1>
      <p>{t.account.mergeQuestion}</p>
      <WorkList context={context} work={work} />
      <button type="submit" name="mine" value="yes" className="button button-main">
        {t.account.mergeYes}
      </button>
      <button type="submit" className="button">
        {t.account.mergeNo}
      </button>
    </ActionForm>
  );
}
