import type { ReactElement } from "react";
import type { RequestContext } from "../_server/context";
import { skipPlacement } from "../placement/actions";
import { ActionForm } from "./action-form";
import { Link } from "./link";

/** Shown until the learner has taken the test, skipped it, or picked a level. */
export function PlacementOffer({
  context: { learner, t },
}: {
  context: RequestContext;
}): ReactElement | null {
  if (learner.preferences.placementSeen) return null;
  return (
    <ActionForm
      action={skipPlacement}
      className="flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-2xl bg-tint py-2 pr-2 pl-4 text-[0.9375rem]"
    >
      <p className="min-w-56 flex-1">{t.placement.offer}</p>
      <Link href="/placement" className="button button-main button-small">
        {t.placement.start}
      </Link>
      <button type="submit" className="chip">
        {t.placement.skip}
      </button>
    </ActionForm>
  );
}
