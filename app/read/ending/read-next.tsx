import { ArrowRight, Search } from "lucide-react";
import type { ReactElement } from "react";
import type { LookedUp, NextPage, Onward } from "@/lib/features/progress";
import { percent, readerPath } from "@/lib/features/reader/client";
import type { EndingMessages } from "@/messages/ending";
import { Link } from "../../_components/link";
import { Meter } from "../../_components/meter";
import { FormFailure } from "../../_components/use-action-form";
import type { Fetched } from "./use-fetched";

const WORDS_NAMED = 4;

type Props = { onward: Fetched<Onward>; words: LookedUp[]; t: EndingMessages };

export function ReadNext({ onward, words, t }: Props): ReactElement {
  const { value, failure, again } = onward;
  return (
    <div className="grid min-h-76 grid-cols-1 content-start gap-2">
      <h3 className="heading">{t.readNext}</h3>
      {!value && failure && <FormFailure failure={failure} onRetry={again} />}
      {!value && !failure && (
        <p className="panel hint grid h-40 place-items-center border-dashed bg-transparent">{t.looking}</p>
      )}
      {value &&
        (value.page ? (
          <PageCard page={value.page} lookedUp={words} t={t} />
        ) : (
          <p className="hint">{t.noPage}</p>
        ))}
      {value?.subject && (
        <Link
          href={{ pathname: "/search", query: { q: value.subject } }}
          className={value.page ? "chip min-h-11 justify-self-start whitespace-normal" : "button min-h-12"}
        >
          <Search /> {t.search(value.subject)}
        </Link>
      )}
    </div>
  );
}

function PageCard({
  page,
  lookedUp,
  t,
}: {
  page: NextPage;
  lookedUp: LookedUp[];
  t: EndingMessages;
}): ReactElement {
  const { url, title, site, words, step } = page;
  const reused = lookedUp.filter(({ lemma }) => page.reused.includes(lemma)).map(({ headword }) => headword);
  const coverage = percent(page.coverage);
  return (
    <Link href={readerPath(url)} className="panel grid grid-cols-1 gap-1.5 transition-colors hover:bg-wash">
      <span className="flex items-start justify-between gap-3 text-lg/snug font-bold text-accent">
        <span lang="en" className="line-clamp-2">
          {title}
        </span>
        <ArrowRight className="mt-0.5" />
      </span>
      <span className="hint truncate">
        {site ?? t.library} · {t.length(words)}
      </span>
      <span className="flex items-center gap-2 text-[0.9375rem]">
        <Meter percent={coverage} className="w-10" />
        <span>
          <b>{t.steps[step]}</b> · {t.known(coverage)}
        </span>
      </span>
      {reused.length > 0 && (
        <span className="hint">
          {t.again}{" "}
          <span lang="en" translate="no" className="font-semibold text-new">
            {reused.slice(0, WORDS_NAMED).join(", ")}
            {reused.length > WORDS_NAMED && " …"}
          </span>
        </span>
      )}
    </Link>
  );
}
