import { Route, SlidersHorizontal } from "lucide-react";
import type { ReactElement } from "react";
import { SORT_ORDERS } from "@/lib/features/search/client";
import { type SearchRequest, searchParamsOf } from "@/lib/features/search/request";
import { Link } from "../_components/link";
import type { RequestContext } from "../_server/context";
import { LevelPicker } from "./level-picker";
import { WeightsForm } from "./weights";

export function Toolbar({
  context,
  request,
}: {
  context: RequestContext;
  request: SearchRequest;
}): ReactElement {
  const { t } = context;
  const keep = searchParamsOf(request).toString();
  return (
    <div className="relative grid gap-1.5">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5">
        <nav aria-label={t.results.sortBy} className="-m-1 flex max-w-full overflow-x-auto p-1">
          {SORT_ORDERS.map((sort) => (
            <Link
              key={sort}
              href={`/search?${searchParamsOf({ ...request, sort })}`}
              scroll={false}
              aria-current={sort === request.sort || undefined}
              className="chip px-2.5 sm:px-3"
            >
              {t.results.sorts[sort]}
            </Link>
          ))}
        </nav>
        <div className="flex flex-wrap items-center gap-y-1.5">
          <div className="max-sm:basis-full sm:mr-1">
            <LevelPicker context={context} keep={keep} vocabulary={request.vocabulary} />
          </div>
          <Link href={`/search/plan?${keep}`} className="chip px-2.5">
            <Route /> {t.plan.name}
          </Link>
          <details>
            <summary title={t.results.tune} className="chip px-2.5">
              <SlidersHorizontal /> {t.results.tune}
            </summary>
            <div className="panel absolute top-full right-0 z-20 mt-1 w-72 shadow-lg">
              <WeightsForm context={context} />
            </div>
          </details>
        </div>
      </div>
    </div>
  );
}
