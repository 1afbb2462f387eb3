import type { ReactElement } from "react";
import { cefrLevel, VOCABULARY_CHOICES } from "@/lib/features/words/client";
import { ActionForm } from "../_components/action-form";
import { Link } from "../_components/link";
import type { RequestContext } from "../_server/context";
import { pickLevel } from "./actions";
import { LevelSelect } from "./level-select";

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
    <ActionForm action={pickLevel} className="flex items-center gap-2">
      <input type="hidden" name="keep" value={keep} />
      <LevelSelect label={t.results.iKnow} apply={t.results.apply} chosen={String(chosen)}>
        {hasAnswers && <option value="">{t.results.myLevel(estimate, cefrLevel(estimate))}</option>}
        {[...sizes]
          .sort((a, b) => a - b)
          .map((size) => (
            <option key={size} value={size}>
              {t.results.level(size, cefrLevel(size))}
            </option>
          ))}
      </LevelSelect>
    </ActionForm>
  );
}
