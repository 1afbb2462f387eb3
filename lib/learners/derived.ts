// What is kept in memory of one learner: their log, and the model that it gives.

import type { Answer } from "@/lib/vocabulary/answers";
import { type ModelSettings, rebuildModel, updateBelief } from "@/lib/vocabulary/learning";
import type { LearnerModel } from "@/lib/vocabulary/model";

/** With fewer, one answer moves the belief too far for a one-step update, and a rebuild is cheap. */
const FEW_ANSWERS = 50;

export type LoggedAnswer = Answer & { at: Date };

export type Derived = {
  createdAt: number;
  settings: ModelSettings;
  log: LoggedAnswer[];
  /** The place in the log of each lemma's last row, and for each row that of its lemma's row before, or -1. */
  last: Map<string, number>;
  previous: number[];
  model: LearnerModel;
};

/** Where the log has rows about the lemma, oldest first. */
export function placesIn({ last, previous }: Derived, lemma: string): number[] {
  const places = [];
  for (let place = last.get(lemma) ?? -1; place >= 0; place = previous[place] as number) places.push(place);
  return places.reverse();
}

/** Takes in new rows at a cost that does not depend on how many came before. */
export function catchUp(derived: Derived, rows: LoggedAnswer[]): void {
  if (rows.length === 0) return;
  const { log, last, previous, model } = derived;
  const earlier = [...new Set(rows.map(({ lemma }) => lemma))]
    .flatMap((lemma) => placesIn(derived, lemma))
    .sort((a, b) => a - b)
    .map((place) => log[place] as LoggedAnswer);
  const belief = log.length >= FEW_ANSWERS ? updateBelief(model, rows, earlier) : undefined;
  // Changed in place, as a copy would cost as much as all the earlier answers.
  const answers = belief && (model.answers as Map<string, boolean>);
  for (const { lemma, known, source, at } of rows) {
    // An import's rows share their time and source, which would otherwise be half of the log's memory.
    const before = log.at(-1);
    previous.push(last.get(lemma) ?? -1);
    last.set(lemma, log.length);
    log.push({
      lemma,
      known,
      source: before?.source === source ? before.source : source,
      at: before?.at.getTime() === at.getTime() ? before.at : at,
    });
    if (known === null) answers?.delete(lemma);
    else answers?.set(lemma, known);
  }
  derived.model = belief ? { ...model, belief } : rebuildModel(log, derived.settings);
}
