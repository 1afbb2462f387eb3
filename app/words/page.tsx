import { ArrowDownUp } from "lucide-react";
import type { ReactElement } from "react";
import { cefrLevel, WORD_STATUSES } from "@/lib/features/words/client";
import { type Params, singleValues } from "@/lib/input";
import { ActionForm } from "../_components/action-form";
import { Link } from "../_components/link";
import { Pager } from "../_components/pager";
import { pageContext, titled } from "../_server/context";
import { findWords, setStatus } from "./actions";
import { wordFilter, wordsPath } from "./filter";
import { GrowthChart } from "./growth-chart";
import { BULK_FORM, WordRow } from "./word-row";

const WORDS_PER_PAGE = 50;

export const generateMetadata = titled((t) => t.site.words);

export default async function WordsPage({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactElement> {
  const context = await pageContext();
  const { legible, learner, t } = context;
  const params = singleValues(await searchParams);
  const filter = wordFilter(params);
  const { lemmas, counts } = await legible.words.find(learner, filter);
  const lastPage = Math.max(1, Math.ceil(lemmas.length / WORDS_PER_PAGE));
  const page = Math.min(lastPage, Math.max(1, Math.floor(Number(params.page)) || 1));
  const words = await legible.words.glossed(
    learner,
    lemmas.slice((page - 1) * WORDS_PER_PAGE, page * WORDS_PER_PAGE),
  );
  const { estimate, low, high } = legible.words.size(learner);

  return (
    <div className="grid grid-cols-1 gap-5 pt-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="title">{t.site.words}</h1>
        <Link href="/words/import" className="button button-small">
          <ArrowDownUp /> {t.transfer.title}
        </Link>
      </div>
      <section className="panel grid items-center gap-x-8 gap-y-4 sm:grid-cols-2">
        <div className="grid justify-items-start gap-1">
          <h2 className="heading">{t.words.size(estimate, cefrLevel(estimate))}</h2>
          <p className="hint">{t.words.range(low, high)}</p>
          <Link href="/placement" className="link text-[0.9375rem]">
            {t.placement.start}
          </Link>
        </div>
        <GrowthChart points={legible.words.growth(learner)} t={t} />
      </section>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <nav aria-label={t.words.filter} className="flex flex-wrap">
          {[undefined, ...WORD_STATUSES].map((status) => (
            <Link
              key={status ?? ""}
              href={wordsPath({ ...filter, status })}
              aria-current={status === filter.status || undefined}
              className="chip px-3"
            >
              {t.words.statuses[status ?? "all"]}{" "}
              {t.site.number(status ? counts[status] : counts.known + counts.learning + counts.unknown)}
            </Link>
          ))}
        </nav>
        <ActionForm action={findWords} className="grid gap-2 max-sm:w-full">
          {filter.status && <input type="hidden" name="status" value={filter.status} />}
          <input
            type="search"
            name="q"
            defaultValue={filter.search}
            aria-label={t.words.find}
            placeholder={t.words.find}
            className="field"
          />
        </ActionForm>
      </div>
      {words.length === 0 ? (
        <p className="py-8 text-center text-soft">
          {learner.model.answers.size > 0 ? t.words.noMatch : t.words.empty}
        </p>
      ) : (
        <div>
          <ActionForm
            id={BULK_FORM}
            action={setStatus}
            className="sticky top-0 z-10 flex flex-wrap items-center gap-2 border-b border-line bg-paper py-2"
          >
            <input type="hidden" name="q" value={filter.search} />
            <input type="hidden" name="showing" value={filter.status ?? ""} />
            <label className="hint mr-auto flex items-center gap-3">
              <input key={learner.log.length} type="checkbox" name="all" className="size-5" />{" "}
              {t.words.chooseAll(lemmas.length)}
            </label>
            <span className="flex flex-wrap gap-1.5">
              {WORD_STATUSES.map((status) => (
                <button
                  key={status}
                  type="submit"
                  name="status"
                  value={status}
                  className="button button-small max-sm:px-2"
                >
                  {t.words.statuses[status]}
                </button>
              ))}
              <button
                type="submit"
                name="status"
                value="forget"
                data-confirm={t.words.confirmRemove}
                className="button button-small text-bad max-sm:px-2"
              >
                {t.words.remove}
              </button>
            </span>
          </ActionForm>
          <ul>
            {words.map((word) => (
              <WordRow key={`${word.lemma} ${word.status}`} word={word} context={context} />
            ))}
          </ul>
        </div>
      )}
      <Pager page={page} more={page < lastPage} pathTo={(to) => wordsPath(filter, to)} t={t} />
    </div>
  );
}
