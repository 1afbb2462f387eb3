import type { ReactElement } from "react";
import { type Params, singleValues } from "@/lib/input";
import { ProgressBar } from "../_components/progress-bar";
import { pageContext, titled } from "../_server/context";
import { browserZone } from "../_server/time-zone";
import { Finished, NothingYet } from "./finished";
import { ReviewCard } from "./review-card";

export const generateMetadata = titled((t) => t.site.review);

export default async function ReviewPage({
  searchParams,
}: {
  searchParams: Promise<Params>;
}): Promise<ReactElement> {
  const context = await pageContext();
  const { legible, learner, t } = context;
  const { more } = singleValues(await searchParams);
  const zone = await browserZone();
  const review = await legible.words.review.next(learner, { zone, more });
  const { word, due, progress, nextAt, today } = review;
  if (!word)
    return nextAt || today.words > 0 ? (
      <Finished context={context} review={review} zone={zone} />
    ) : (
      <NothingYet t={t} />
    );
  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-3 sm:pt-4">
      <div className="flex items-baseline justify-between">
        <h1 className="heading">{t.site.review}</h1>
        <p className="hint">{t.review.left(due)}</p>
      </div>
      <ProgressBar share={progress} label={t.progress.reviewProgress} />
      <ReviewCard context={context} word={word} />
      <p className="hint text-center pointer-coarse:hidden">{t.review.keys}</p>
    </div>
  );
}
