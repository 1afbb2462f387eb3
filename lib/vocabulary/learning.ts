// How answers change a belief.
import {
  type Answer,
  type Evidence,
  nextState,
  sinceLatestTest,
  superseded,
  type WordState,
  wordStates,
} from "./answers";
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
const CLICK = { known: 0.9, unknown: 0.35, curvature: 0.25, memory: 100 };
/** Keeps any click, and any change of one, from moving the size by 15%, however little is known of the learner. */
const CLICK_REACH = 0.25;
/** Everybody knows a few rare words from their work or hobbies, and searches for just those subjects. */
const SPECIAL_WORD = 0.1;
/** The chance of a slip of the finger, such as not knowing "the". */
const SLIP = 0.005;

/**
 * Many learners click to get a meaning and never to remove one, which must not be read as knowing less and less.
 * So after the first few, clicks one way count in full only while clicks the other way keep half their pace.
 */
function clickShare({ clicks }: Belief, known: boolean): number {
  const [same, other] = known ? [clicks.known, clicks.unknown] : [clicks.unknown, clicks.known];
  return Math.min(1, (2 * other) / (same + 1) + (4 / (4 + same)) ** 2);
}

function observationOf(belief: Belief, { lemma, known, isClick }: Evidence, itemOf: ItemOf): Observation {
  const { inputs, offset } = itemOf(lemma);
  if (!isClick) return { inputs, offset, known, weight: 1, fluke: SLIP, direction: inputs };
  // Clicks are unknown easy words and known hard ones, so taken plainly they would teach that difficulty does not
  // matter. A click therefore acts as if its word had the one difficulty that says nothing about the slope.
  const withSlope = belief.covariance.slice(DIMENSIONS, 2 * DIMENSIONS);
  const direction = inputs.with(1, -dot(withSlope, inputs.with(1, 0)) / (withSlope[1] as number));
  const curvature = CLICK.curvature / (1 + (belief.clicks.known + belief.clicks.unknown) / CLICK.memory);
  return {
    inputs,
    offset,
    known,
    weight: known ? CLICK.known : CLICK.unknown,
    share: clickShare(belief, known),
    fluke: known ? SPECIAL_WORD : SLIP,
    reach: CLICK_REACH,
    curvature,
    direction,
  };
}

/** The difficulty of the words that the learner is as likely to know as not. */
export function borderOf({ mean: [ability = 0, slope = 0] }: Belief): number {
  return Math.max(-3, Math.min(4, ability / Math.max(0.5, slope)));
}

/** Evidence that arrives, or that is taken back. */
type Step = { evidence: Evidence; isBack: boolean };

/**
 * The steps that `rows` make, from `states`, which they change. Evidence that comes and goes within them makes none,
 * but for a click that another took back. Leaving that out would weigh all the clicks between them anew.
 */
function stepsOf(states: Map<string, WordState>, rows: readonly Answer[]): Step[] {
  const steps = new Set<Step>();
  const arrivals = new Map<Evidence, Step>();
  for (const row of rows) {
    const before = states.get(row.lemma);
    const after = nextState(before, row);
    if (after) states.set(row.lemma, after);
    else states.delete(row.lemma);
    const [old, evidence] = [before?.evidence, after?.evidence];
    if (old === evidence) continue;
    if (old) {
      const arrival = old.isClick && row.source === "click" ? undefined : arrivals.get(old);
      if (arrival) steps.delete(arrival);
      else steps.add({ evidence: old, isBack: true });
    }
    if (evidence) {
      const arrival = { evidence, isBack: false };
      arrivals.set(evidence, arrival);
      steps.add(arrival);
    }
  }
  return [...steps];
}

/** False if the belief held too little to take some evidence back. */
function absorb(belief: Belief, steps: Step[], itemOf: ItemOf): boolean {
  let plain: Observation[] = [];
  const flush = (): void => {
    if (plain.length >= BATCH) observeAll(belief, plain);
    else for (const observation of plain) observe(belief, observation);
    plain = [];
  };
  let isWhole = true;
  for (const { evidence, isBack } of steps) {
    const way = evidence.known ? "known" : "unknown";
    if (isBack) {
      flush();
      if (evidence.isClick) belief.clicks[way]--;
      if (!unobserve(belief, observationOf(belief, evidence, itemOf))) isWhole = false;
    } else if (evidence.isClick) {
      flush();
      observe(belief, observationOf(belief, evidence, itemOf));
      belief.clicks[way]++;
    } else plain.push(observationOf(belief, evidence, itemOf));
  }
  flush();
  return isWhole;
}

function tally(belief: Belief, state: WordState | undefined, by: 1 | -1): void {
  if (state?.known) belief.knownWords += by;
  if (state?.known && state.evidence?.known === false) belief.learntWords += by;
}

/**
 * The belief after `answers` are appended to the log, at a cost that does not depend on the log's length.
 * `earlier` is the log's rows for the same lemmas, oldest first.
 *
 * Taking back old evidence is approximate. Once in a number of times that grows with the log, and when a test comes or
 * goes, this gives undefined instead, and the caller must use `rebuildModel`.
 */
export function updateBelief(
  model: Omit<LearnerModel, "answers">,
  answers: readonly Answer[],
  earlier: readonly Answer[],
): Belief | undefined {
  const isTested = ({ source }: Answer): boolean => source === "placement";
  if (answers.some(isTested) || (earlier.some(isTested) && answers.some(({ known }) => known === null)))
    return undefined;
  const belief = structuredClone(model.belief);
  const states = wordStates(earlier.map((answer) => superseded(answer, belief.testedAt)));
  for (const state of states.values()) tally(belief, state, -1);
  const steps = stepsOf(states, answers);
  for (const state of states.values()) tally(belief, state, 1);
  belief.logLength += answers.length;
  // Where one click takes back another, a rebuild would do just the same.
  if (answers.some(({ source }) => source !== "click") || steps.some(({ evidence }) => !evidence.isClick))
    belief.withdrawals += steps.filter(({ isBack }) => isBack).length;
  if (belief.withdrawals >= 3 + belief.logLength / 20) return undefined;
  return absorb(belief, steps, itemsFor(model)) ? belief : undefined;
}

function learnFrom(prior: Belief, log: readonly Answer[], settings: ModelSettings): LearnerModel {
  const { rows, testedAt } = sinceLatestTest(log);
  const belief = { ...structuredClone(prior), logLength: log.length, testedAt };
  const states = new Map<string, WordState>();
  absorb(belief, stepsOf(states, rows), itemsFor(settings));
  const answers = new Map<string, boolean>();
  for (const [lemma, state] of states) {
    tally(belief, state, 1);
    answers.set(lemma, state.known);
  }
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
