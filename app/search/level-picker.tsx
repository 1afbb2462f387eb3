import type { ReactElement } from "react";
import { cefrLevel, VOCABULARY_CHOICES } from "@/lib/features/words/client";
import { ActionForm } from "../_components/action-form";
import { Link } from "../_components/link";
import type { RequestContext } from "../_server/context";
import { pickLevel } from "./actions";

/** `keep` is the query string of the search on screen, and `vocabulary` the size that it asks for. */
type Props = { context: RequestContext; keep?: string; vocabulary?: number };

export function LevelPicker({
  context: { legible, learner, t },
  keep = "",
  vocabulary,
}: Props): ReactElement {
  const { estimate } = legible.words.size(learner);
  const hasAnswers = learner.model.answers.size > 0;
  if (hasAnswers && !keep)
    return (
      <Link href="/words" className="chip">
        {t.words.size(estimate, cefrLevel(estimate))}
      </Link>
    );

  const chosen =
    vocabulary ?? (hasAnswers ? "" : (learner.preferences.pickedSize ?? Math.round(estimate / 100) * 100));
  const sizes = new Set([...VOCABULARY_CHOICES.map(({ size }) => size), ...(chosen ? [chosen] : [])]);
  return (
    <ActionForm action={pickLevel} live className="flex items-center gap-2">
      <input type="hidden" name="keep" value={keep} />
      <label className="hint flex items-center gap-2 whitespace-nowrap">
        {t.results.iKnow}
        <select
          key={chosen}
          name="vocabulary"
          defaultValue={chosen}
          className="min-h-9 rounded-lg border border-edge bg-card px-2 text-ink"
        >
          {hasAnswers && <option value="">{t.results.myLevel(estimate, cefrLevel(estimate))}</option>}
          {[...sizes]
            .sort((a, b) => a - b)
            .map((size) => (
              <option key={size} value={size}>
                {t.results.level(size, cefrLevel(size))}
              </option>
            ))}
        </select>
      </label>
      <noscript>
        <button type="submit" className="button button-small">
          {t.results.apply}
        </button>
      </noscript>
    </ActionForm>
  );
}
