// How answers change a belief.
import { type Answer, type Evidence, evidenceIn, type WordState, wordStates } from "./answers";
import { dot, type Observation, observe, observeAll, unobserve } from "./gaussian";
import { DIMENSIONS } from "./item";
import { lemmaOf } from "./lemma";
import { type Belief, itemsFor, type LearnerModel, priorBelief, typicalModel } from "./model";

/** All that a belief depends on besides the log. `pickedSize` is the vocabulary size that the learner chose. */
export type ModelSettings = Pick<LearnerModel, "firstLanguage" | "adjustments"> & { pickedSize?: number };

type ItemOf = ReturnType<typeof itemsFor>;

/** Fewer plain answers in a row than this are learnt one by one, which is quicker. */
const BATCH = 8;
/**
 * A click says less than a plain answer. "Unknown" says least: easy words are met more often than hard ones, and
 * a missing meaning is noticed more than a needless one. Set on simulated learners.
 * Past `memory` clicks the belief narrows ever more slowly, so it can follow a learner who is learning.
 */
const CLICK = { known: 0.8, unknown: 0.45, curvature: 0.25, memory: 100 };

/**
 * Many learners click to get a meaning and never to remove one, which must not be read as knowing less and less.
 * So after the first few, clicks one way count in full only while clicks the other way keep half their pace.
 */
function clickWeight({ clicks }: Belief, known: boolean): number {
  const [same, other] = known ? [clicks.known, clicks.unknown] : [clicks.unknown, clicks.known];
  const balance = Math.min(1, (2 * other) / (same + 1) + (4 / (4 + same)) ** 2);
  return balance * (known ? CLICK.known : CLICK.unknown);
}

function observationOf(belief: Belief, { lemma, known, isClick }: Evidence, itemOf: ItemOf): Observation {
  const { inputs, offset } = itemOf(lemma);
  if (!isClick) return { inputs, offset, known, weight: 1, direction: inputs };
  // Clicks are unknown easy words and known hard ones, so taken plainly they would teach that difficulty does not
  // matter. A click therefore acts as if its word had the one difficulty that says nothing about the slope.
  const withSlope = belief.covariance.slice(DIMENSIONS, 2 * DIMENSIONS);
  const direction = inputs.with(1, -dot(withSlope, inputs.with(1, 0)) / (withSlope[1] as number));
  const curvature = CLICK.curvature / (1 + (belief.clicks.known + belief.clicks.unknown) / CLICK.memory);
  return { inputs, offset, known, weight: clickWeight(belief, known), curvature, direction };
}

/** The difficulty of the words that the learner is as likely to know as not. */
export function borderOf({ mean: [ability = 0, slope = 0] }: Belief): number {
  return Math.max(-3, Math.min(4, ability / Math.max(0.5, slope)));
}

function absorb(belief: Belief, evidence: Evidence[], itemOf: ItemOf): void {
  let plain: Observation[] = [];
  const flush = (): void => {
    if (plain.length >= BATCH) observeAll(belief, plain);
    else for (const observation of plain) observe(belief, observation);
    plain = [];
  };
  for (const one of evidence) {
    if (one.isClick) {
      flush();
      observe(belief, observationOf(belief, one, itemOf));
      belief.clicks[one.known ? "known" : "unknown"]++;
    } else plain.push(observationOf(belief, one, itemOf));
  }
  flush();
}

function takeBack(belief: Belief, evidence: Evidence, itemOf: ItemOf): boolean {
  if (evidence.isClick) belief.clicks[evidence.known ? "known" : "unknown"]--;
  belief.withdrawals++;
  return unobserve(belief, observationOf(belief, evidence, itemOf));
}

function tally(belief: Belief, state: WordState | undefined, by: 1 | -1): void {
  if (state?.known) belief.knownWords += by;
  if (state?.known && state.evidence?.known === false) belief.learntWords += by;
}

/**
 * The belief after `answers` are appended to the log, at a cost that does not depend on the log's length.
 * `earlier` is the log's rows for the same lemmas, oldest first.
 *
 * Taking back old evidence is approximate. Once in a number of times that grows with the log, this gives undefined
 * instead, and the caller must use `rebuildLearner`.
 */
export function updateBelief(
  model: Omit<LearnerModel, "answers">,
  answers: readonly Answer[],
  earlier: readonly Answer[],
): Belief | undefined {
  const belief = structuredClone(model.belief);
  const itemOf = itemsFor(model);
  const before = wordStates(earlier);
  const after = wordStates([...earlier, ...answers]);
  const isSame = (a?: Evidence, b?: Evidence): boolean => a?.known === b?.known && a?.isClick === b?.isClick;
  belief.logLength += answers.length;

  for (const [lemma, state] of before) {
    tally(belief, state, -1);
    if (!state.evidence || isSame(state.evidence, after.get(lemma)?.evidence)) continue;
    if (belief.withdrawals >= 2 + belief.logLength / 20 || !takeBack(belief, state.evidence, itemOf))
      return undefined;
  }
  for (const state of after.values()) tally(belief, state, 1);
  const added = evidenceIn(after).filter(
    (evidence) => !isSame(evidence, before.get(evidence.lemma)?.evidence),
  );
  absorb(belief, added, itemOf);
  return belief;
}

function learnFrom(prior: Belief, log: readonly Answer[], settings: ModelSettings): LearnerModel {
  const belief = { ...structuredClone(prior), logLength: log.length };
  const states = wordStates(log);
  const answers = new Map<string, boolean>();
  for (const [lemma, state] of states) {
    tally(belief, state, 1);
    answers.set(lemma, state.known);
  }
  absorb(belief, evidenceIn(states), itemsFor(settings));
  return { belief, answers, firstLanguage: settings.firstLanguage, adjustments: settings.adjustments };
}

/** The learner that a whole log describes, oldest row first, in linear time. An empty log gives a new learner. */
export function rebuildModel(log: readonly Answer[], settings: ModelSettings = {}): LearnerModel {
  return learnFrom(typicalModel(settings.pickedSize).belief, log, settings);
}

/**
 * A learner from answers to words as typed, which were not chosen for their answers.
 * Order matters only where one word is answered both ways: the last stands.
 */
export function modelFromAnswers(
  answers: readonly { word: string; known: boolean }[],
  firstLanguage?: string,
  adjustments?: LearnerModel["adjustments"],
): LearnerModel {
  const settings = { firstLanguage, adjustments };
  const latest = new Map(answers.map(({ word, known }) => [lemmaOf(word), known]));
  latest.delete("");
  const log = [...latest.keys()]
    .sort()
    .map((lemma): Answer => ({ lemma, known: !!latest.get(lemma), source: "asked" }));
  return learnFrom(priorBelief(0, 1.5), log, settings);
}
