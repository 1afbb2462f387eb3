import type { ReactElement } from "react";
import { percent, readerPath } from "@/lib/features/reader/client";
import { searchParamsOf, searchRequest } from "@/lib/features/search/request";
import type { Params } from "@/lib/input";
import { Link } from "../../_components/link";
import { Notice } from "../../_components/notice";
import { StudyList } from "../../_components/study-list";
import { attempt } from "../../_server/attempt";
import { pageContext, titled } from "../../_server/context";

export const generateMetadata = titled((t) => t.plan.name);

export default async function PlanPage({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactElement> {
  const { legible, learner, t } = await pageContext();
  const outcome = await attempt(async () => {
    const request = searchRequest(await searchParams);
    return {
      request,
      ...(await legible.search.studyPlan(learner, request)),
    };
  });
  if (!outcome.ok) return <Notice tone="bad">{outcome.error}</Notice>;
  const { request, words, pages, steps } = outcome.value;
  return (
    <div className="grid gap-6 pt-4">
      <div className="grid justify-items-start gap-2">
        <h1 className="title">{t.plan.title(request.query)}</h1>
        <Link href={`/search?${searchParamsOf(request)}`} className="link">
          {t.plan.back}
        </Link>
      </div>
      {steps.length === 0 && <Notice>{t.plan.nothing}</Notice>}
      {words.length > 0 && (
        <section className="panel grid gap-3">
          <h2 className="heading">{t.plan.words}</h2>
          <StudyList
            words={words.map((word) => ({ ...word, remark: t.plan.onPages(word.pages, pages) }))}
            language={legible.reader.glosser(learner).language}
          />
        </section>
      )}
      {steps.length > 0 && (
        <section className="panel grid gap-3">
          <h2 className="heading">{t.plan.order}</h2>
          <ol className="grid list-decimal gap-4 pl-6 marker:font-bold marker:text-soft">
            {steps.map(({ url, title, coverageNow, coverage, teaches }) => (
              <li key={url}>
                <Link href={readerPath(url)} lang="en" className="link font-semibold">
                  {title}
                </Link>
                <p className="hint">{t.plan.coverage(percent(coverageNow), percent(coverage))}</p>
                {teaches.length > 0 && (
                  <p className="hint">
                    {t.plan.teaches}{" "}
                    <span lang="en" className="text-ink">
                      {teaches.join(", ")}
                    </span>
                  </p>
                )}
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
