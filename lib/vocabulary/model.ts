// P(known) = σ(ability − slope · difficulty + weights · features), with a Gaussian belief about those parameters.
import { LRUCache } from "lru-cache";
import { MAX_VOCABULARY, MIN_VOCABULARY } from "@/lib/limits";
import { addOuter, addScaled, dot, type Gaussian, moderation, sigmoid, varianceAlong } from "./gaussian";
import { DIMENSIONS, emptyItem, type Item, itemOf } from "./item";
import { advantagesOf } from "./languages";
import { DEFAULT_VOCABULARY } from "./levels";
import { FEATURES, kindAt, lexicon } from "./lexicon";

/** Plain JSON, of the same size however many answers it sums up. */
export type Belief = Gaussian & {
  /** Words whose latest answer is "known". The vocabulary cannot be smaller. */
  knownWords: number;
  /** Those of them that the learner did not know when first asked. */
  learntWords: number;
  /** Clicks that count as evidence, by what they said. */
  clicks: { known: number; unknown: number };
  /** Rows of the log so far, and how often evidence was taken back since the last rebuild. */
  logLength: number;
  withdrawals: number;
  /** When the latest test was taken, in milliseconds, or 0. Earlier answers are no evidence. */
  testedAt: number;
};

/** Logits to add for words that this installation's learners know more often (+) or less often (−) than expected. */
export type WordAdjustments = ReadonlyMap<string, number>;

/** Treat it as immutable: what is derived from it is cached. */
export type LearnerModel = {
  readonly belief: Belief;
  /** The latest answer for each lemma. Only `get` is called, and only with lemmas that are being predicted. */
  readonly answers: ReadonlyMap<string, boolean>;
  readonly firstLanguage?: string;
  readonly adjustments?: WordAdjustments;
};

export type VocabularySize = { estimate: number; low: number; high: number };

export const SLOPE = { mean: 2, deviation: 0.7 };
const WEIGHT_DEVIATION = 0.2;
/** How far, in logits, a learner may be from the size that they picked, and from the default. */
const PICKED_DEVIATION = 1.2;
export const UNPICKED_DEVIATION = 2;
/** A Gaussian lets the slope be near zero, which no learner's is. Uncapped, that blurs very easy and very hard words. */
const MAX_VARIANCE = 1;
const INTERVAL_90 = 1.645;

/** A belief before any answer, about a learner who knows half the words of difficulty `pivot`. */
export function priorBelief(pivot: number, deviation: number): Belief {
  const mean = [SLOPE.mean * pivot, SLOPE.mean, ...FEATURES.map(() => 0)];
  const covariance = new Array<number>(DIMENSIONS * DIMENSIONS).fill(0);
  addOuter(
    covariance,
    mean.map((_, i) => [pivot, 1][i] ?? 0),
    SLOPE.deviation ** 2,
  );
  (covariance[0] as number) += deviation ** 2;
  for (let i = 2; i < DIMENSIONS; i++) covariance[i * DIMENSIONS + i] = WEIGHT_DEVIATION ** 2;
  const clicks = { known: 0, unknown: 0 };
  return {
    mean,
    covariance,
    knownWords: 0,
    learntWords: 0,
    clicks,
    logLength: 0,
    withdrawals: 0,
    testedAt: 0,
  };
}

let starts: LRUCache<number, LearnerModel> | undefined;

/** A learner with no answers who knows about `size` words. With no size, the default, held loosely. */
export function typicalModel(size?: number): LearnerModel {
  if (size !== undefined && !(size >= MIN_VOCABULARY && size <= MAX_VOCABULARY)) {
    throw new RangeError(`A vocabulary size must be from ${MIN_VOCABULARY} to ${MAX_VOCABULARY}.`);
  }
  starts ??= new LRUCache({
    max: 32,
    memoMethod: (picked) =>
      modelOfSize(picked || DEFAULT_VOCABULARY, picked ? PICKED_DEVIATION : UNPICKED_DEVIATION),
  });
  return starts.memo(size ?? 0);
}

function modelOfSize(size: number, deviation: number): LearnerModel {
  const at = (pivot: number): Belief => priorBelief(pivot, deviation);
  const pivot = leastWhere((value) => sizeCurve(at(value))(0, size) >= size, -8, 8);
  return { belief: at(pivot), answers: new Map() };
}

function leastWhere(holds: (x: number) => boolean, low: number, high: number): number {
  const middle = (low + high) / 2;
  if (high - low < 1e-5) return middle;
  return holds(middle) ? leastWhere(holds, low, middle) : leastWhere(holds, middle, high);
}

/** Gives each word as this learner meets it: with what their language and their installation add to its logit. */
export function itemsFor({
  firstLanguage,
  adjustments,
}: Omit<LearnerModel, "belief" | "answers">): typeof itemOf {
  const advantages = advantagesOf(firstLanguage);
  const weights = Float64Array.from([0, 0, ...FEATURES.map((name) => advantages[name] ?? 0)]);
  return (lemma, into) => {
    const item = itemOf(lemma, into);
    item.offset += dot(weights, item.inputs) + (adjustments?.get(lemma) ?? 0);
    return item;
  };
}

type Logit = (item: Item, shift: number) => number;

/** Gives the logit of an item's probability, averaged over the belief. */
function logitUnder(belief: Gaussian): Logit {
  const [mean, covariance] = [Float64Array.from(belief.mean), Float64Array.from(belief.covariance)];
  return ({ inputs, offset }, shift) =>
    moderation(Math.min(MAX_VARIANCE, varianceAlong(covariance, inputs))) *
    (dot(mean, inputs) + offset + shift);
}

/** Each holds a number for every word of the lexicon, so only those of the latest learners are kept. */
const predictors = new LRUCache<LearnerModel, (lemma: string) => number>({
  max: 50,
  memoMethod: predictorFor,
});

function predictorFor(model: LearnerModel): (lemma: string) => number {
  const [itemFor, item] = [itemsFor(model), emptyItem()];
  const [logitOf, shift] = [logitUnder(model.belief), shiftToFit(model.belief)];
  // The pages of one search share most of their words.
  const { rows, lemmas } = lexicon();
  const cache = new Float32Array(lemmas.length);
  return (lemma) => {
    const row = rows.get(lemma);
    if (row === undefined) return logitOf(itemFor(lemma, item), shift);
    cache[row] ||= logitOf(itemFor(lemmas[row] as string, item), shift);
    return cache[row] as number;
  };
}

/** What the model expects, whatever the learner said of this word. */
export function predictedLogit(model: LearnerModel, lemma: string): number {
  return predictors.memo(model)(lemma);
}

/** The learner's own answer stands, as 1 or 0. */
export function probabilityKnown(model: LearnerModel, lemma: string): number {
  const answer = model.answers.get(lemma);
  return answer === undefined ? sigmoid(predictedLogit(model, lemma)) : Number(answer);
}

let sample: { item: Item; weight: number }[] | undefined;

/** The dictionary's words in order of difficulty, ever more thinly, each with how many it stands for. */
function dictionarySample(): { item: Item; weight: number }[] {
  if (sample) return sample;
  const words = lexicon().lemmas.filter((_, row) => kindAt(row) === "word");
  const itemFor = itemsFor({});
  sample = [];
  for (let rank = 0, weight = 1; rank < words.length; rank += weight) {
    weight = Math.min(1 + Math.floor(rank / 200), 60, words.length - rank);
    sample.push({ item: itemFor(words[rank + (weight >> 1)] as string), weight });
  }
  return sample;
}

/** Gives the expected number of known words, were every logit shifted. Counting stops at `enough`. */
function sizeCurve(belief: Belief): (shift: number, enough?: number) => number {
  const logitOf = logitUnder(belief);
  const lines: { logit: number; rise: number }[] = [];
  return (shift, enough = Infinity) => {
    let size = 0;
    for (const [index, { item, weight }] of dictionarySample().entries()) {
      lines[index] ??= { logit: logitOf(item, 0), rise: logitOf(item, 1) - logitOf(item, 0) };
      size += weight * sigmoid(lines[index].logit + lines[index].rise * shift);
      if (size >= enough) break;
    }
    return size;
  };
}

/** A list of known words is a biased sample. All it proves is that the learner knows at least that many. */
function shiftToFit(belief: Belief, sizeAt = sizeCurve(belief)): number {
  const least = Math.min(belief.knownWords - belief.learntWords, MAX_VOCABULARY);
  const isEnough = (shift: number): boolean => sizeAt(shift, least) >= least;
  return isEnough(0) ? 0 : leastWhere(isEnough, 0, 30);
}

const sizes = new WeakMap<Belief, VocabularySize>();

/** How many dictionary words the learner knows, with a 90% interval. */
export function vocabularySize({ belief }: Pick<LearnerModel, "belief">): VocabularySize {
  if (!sizes.has(belief)) sizes.set(belief, sizeOf(belief));
  return sizes.get(belief) as VocabularySize;
}

function sizeOf(belief: Belief): VocabularySize {
  // The size depends on the parameters mostly through the words that are in doubt.
  const logitOf = logitUnder(belief);
  const doubtful = new Float64Array(DIMENSIONS);
  for (const { item, weight } of dictionarySample()) {
    const probability = sigmoid(logitOf(item, 0));
    addScaled(doubtful, item.inputs, weight * probability * (1 - probability));
  }
  const reach = (INTERVAL_90 * Math.sqrt(varianceAlong(belief.covariance, doubtful))) / (doubtful[0] || 1);
  const sizeAt = sizeCurve(belief);
  const shift = shiftToFit(belief, sizeAt);
  const count = (by: number): number => {
    const size = sizeAt(shift + by) + belief.learntWords;
    return Math.round(Math.min(MAX_VOCABULARY, Math.max(MIN_VOCABULARY, belief.knownWords, size)));
  };
  return { estimate: count(0), low: count(-reach), high: count(reach) };
}

/** Only the learner's own answers are exactly 0 or 1. */
export function shownProbability(model: LearnerModel, lemma: string): number {
  const probability = probabilityKnown(model, lemma);
  return model.answers.has(lemma)
    ? probability
    : Math.min(9999, Math.max(1, Math.round(probability * 1e4))) / 1e4;
}
