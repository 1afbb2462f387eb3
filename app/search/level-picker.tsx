import type { ReactElement } from "react";
import { cefrLevel, DEFAULT_VOCABULARY, VOCABULARY_CHOICES } from "@/lib/features/words/client";
import { ActionForm } from "../_components/action-form";
import { LevelText } from "../_components/level-text";
import { Link } from "../_components/link";
import type { RequestContext } from "../_server/context";
import { ownLevel } from "../_server/own-level";
import { pickLevel } from "./actions";
import { LevelSelect } from "./level-select";

/** `keep` is the query string of the search on screen, and `vocabulary` the size that it asks for. */
type Props = { context: RequestContext; keep?: string; vocabulary?: number };

export function LevelPicker({ context, keep = "", vocabulary }: Props): ReactElement {
  const { learner, t } = context;
  const own = ownLevel(context);
  if (own.hasAnswers && !keep)
    return (
      <Link href="/words" className="chip">
        <LevelText drawn={own} />
      </Link>
    );

  const start = learner.preferences.pickedSize ?? DEFAULT_VOCABULARY;
  const sizes = new Set([...VOCABULARY_CHOICES.map(({ size }) => size), start, vocabulary ?? start]);
  return (
    <ActionForm action={pickLevel} className="flex items-center gap-2">
      <input type="hidden" name="keep" value={keep} />
      <LevelSelect
        label={t.results.iKnow}
        apply={t.results.apply}
        drawn={own}
        start={start}
        previewed={vocabulary}
      >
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
