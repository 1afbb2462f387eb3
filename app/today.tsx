import { ArrowRight, CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import { ContinueReading } from "./_components/continue-reading";
import { Link } from "./_components/link";
import { Tally } from "./_components/tally";
import type { RequestContext } from "./_server/context";
import { browserZone } from "./_server/time-zone";

const WORDS_NAMED = 3;
const TILE = "panel flex min-w-0 flex-1 flex-col gap-1 py-3.5 transition-colors";

/** What the home page remembers. It is null for somebody who has nothing to come back to. */
export async function todayOf({ legible, learner, t }: RequestContext): Promise<ReactElement | null> {
  const zone = await browserZone();
  const [text, { due, today }] = await Promise.all([
    legible.progress.unfinished(learner),
    legible.words.review.workload(learner, { zone }),
  ]);
  const learnt = legible.progress.learntThisWeek(learner, zone);
  const hasWords = due > 0 || today.words > 0 || learnt.length > 0;
  if (!text && !hasWords) return null;
  return (
    <section aria-label={t.progress.today} className="grid grid-cols-1 gap-3">
      {text && <ContinueReading text={text} t={t} />}
      {hasWords && (
        <div className="flex gap-3">
          {due > 0 && (
            <Link
              href="/review"
              className={`${TILE} border-transparent bg-accent text-on-accent hover:bg-accent/90`}
            >
              <Tally figure={t.site.number(due)}>{t.progress.due(due)}</Tally>
              <b className="mt-auto flex items-center gap-1">
                {t.progress.start} <ArrowRight />
              </b>
            </Link>
          )}
          {due === 0 && today.words > 0 && (
            <Link href="/review" className={`${TILE} hover:bg-wash`}>
              <span className="flex h-8 items-center text-2xl text-accent">
                <CircleCheck />
              </span>
              <span className="text-[0.9375rem]/snug">{t.progress.allReviewed}</span>
            </Link>
          )}
          {learnt.length > 0 && (
            <Link href="/words" className={`${TILE} hover:bg-wash`}>
              <Tally figure={t.site.number(learnt.length)}>{t.progress.learnt(learnt.length)}</Tally>
              <span lang="en" translate="no" className="hint line-clamp-2 leading-snug">
                {learnt.slice(0, WORDS_NAMED).join(", ")}
              </span>
            </Link>
          )}
        </div>
      )}
    </section>
  );
}
