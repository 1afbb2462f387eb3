import type { ReactElement } from "react";
import { ActionForm } from "../_components/action-form";
import type { RequestContext } from "../_server/context";
import { setWeights } from "./actions";

export function WeightsForm({ context: { learner, t } }: { context: RequestContext }): ReactElement {
  const values = { words: learner.preferences.wordsWeight, looks: learner.preferences.looksWeight };
  return (
    <div className="grid gap-4">
      {(["words", "looks"] as const).map((name) => (
        // A form each, so that moving one slider never undoes what another tab did to the other.
        <ActionForm key={name} action={setWeights} live>
          <label className="label gap-0">
            {t.results.weights[name]}
            <input
              type="range"
              name={name}
              min={0}
              max={2}
              step={0.5}
              defaultValue={values[name]}
              className="h-8 w-full"
            />
            <span aria-hidden className="flex justify-between text-sm font-normal text-soft">
              {t.results.weightMarks.map((mark) => (
                <span key={mark}>{mark}</span>
              ))}
            </span>
          </label>
          <noscript>
            <button type="submit" className="button button-small">
              {t.results.apply}
            </button>
          </noscript>
        </ActionForm>
      ))}
    </div>
  );
}
