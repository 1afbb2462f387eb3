import type { ReactNode } from "react";
import { Link } from "../../_components/link";
import type { RequestContext } from "../../_server/context";
import { guestsWork } from "../guests-work";

/** On every page but the question's own, until it is answered. */
export async function MergeReminder({
  context: { account, t },
}: {
  context: RequestContext;
}): Promise<ReactNode> {
  if (!account || !(await guestsWork())) return null;
  return (
    <p className="mb-3 rounded-xl bg-tint px-4 py-2.5 text-[0.9375rem] group-has-[#merge]/main:hidden">
      {t.account.mergeWaiting}{" "}
      <Link href="/account/merge" className="link">
        {t.account.mergeAnswer}
      </Link>
    </p>
  );
}
