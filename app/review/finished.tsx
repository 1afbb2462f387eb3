// Review with no card to show.
import { CircleCheck, Repeat2 } from "lucide-react";
import type { ReactElement } from "react";
import type { Words } from "@/lib/features/words";
import type { Messages } from "@/messages";
import { ContinueReading } from "../_components/continue-reading";
import { Link } from "../_components/link";
import { Tally } from "../_components/tally";
import type { RequestContext } from "../_server/context";

const PAGE = "mx-auto grid max-w-md grid-cols-1 gap-4 pt-6 text-center sm:pt-12";
const BADGE = "mx-auto grid size-16 place-items-center rounded-full bg-tint text-3xl text-accent";

const FindReading = ({ t }: { t: Messages }): ReactElement => (
  <Link href="/" className="button button-main min-h-12">
    {t.progress.findReading}
  </Link>
);

export function NothingYet({ t }: { t: Messages }): ReactElement {
  return (
    <div className={PAGE}>
      <span className={BADGE}>
        <Repeat2 />
      </span>
      <h1 className="title">{t.review.empty}</h1>
      <p>{t.progress.addWhileReading}</p>
      <FindReading t={t} />
      <p className="hint mt-4">{t.review.howToAdd}</p>
      <Link href="/words?status=unknown" className="button">
        {t.review.chooseWords}
      </Link>
    </div>
  );
}

type Props = { context: RequestContext; review: Awaited<ReturnType<Words["review"]["next"]>>; zone?: string };

export async function Finished({
  context: { legible, learner, t },
  review,
  zone,
}: Props): Promise<ReactElement> {
  const { today, waiting, nextAt, isNextTomorrow } = review;
  const learnt = legible.progress.learntThisWeek(learner, zone).length;
  const text = await legible.progress.unfinished(learner);
  return (
    <div className={PAGE}>
      <span className={BADGE}>
        <CircleCheck />
      </span>
      <div role="status" className="grid gap-2">
        <h1 className="title">{t.review.done}</h1>
        {nextAt && (
          <p className="text-soft">
            {isNextTomorrow
              ? t.progress.tomorrow
              : t.review.comeBack(Math.ceil((nextAt.getTime() - Date.now()) / 60_000))}
          </p>
        )}
      </div>
      {(today.words > 0 || learnt > 0) && (
        <p className="panel grid auto-cols-fr grid-flow-col gap-4">
          {today.words > 0 && (
            <Tally figure={t.site.number(today.words)}>{t.progress.reviewed(today.words)}</Tally>
          )}
          {learnt > 0 && <Tally figure={t.site.number(learnt)}>{t.progress.learnt(learnt)}</Tally>}
        </p>
      )}
      {text ? <ContinueReading text={text} t={t} /> : <FindReading t={t} />}
      {waiting.words > 0 && (
        <div className="grid gap-2">
          <p className="hint">{t.progress.waiting(waiting.words)}</p>
          <Link href={{ pathname: "/review", query: { more: waiting.ticket } }} className="button">
            {t.progress.learnMore(waiting.offered)}
          </Link>
        </div>
      )}
    </div>
  );
}
