// The placement test, as pure functions of the answers so far.
import type { Answer } from "./answers";
import { dot, moderation, sigmoid, varianceAlong } from "./gaussian";
import { DIMENSIONS, difficultyOf, type Item } from "./item";
import { borderOf, type ModelSettings, rebuildModel } from "./learning";
import {
  type Belief,
  itemsFor,
  type LearnerModel,
  predictedLogit,
  SLOPE,
  UNPICKED_DEVIATION,
  type VocabularySize,
  vocabularySize,
} from "./model";
import { placementWords } from "./placement-words";
import { seededRandom } from "./random";

export type PlacementAnswer = { word: string; known: boolean };

export type PlacementOutcome = {
  /** To append to the log. They hold no made-up word and no claim that is in doubt. */
  answers: Answer[];
  /** What the answers give a learner who has no others and picked no size. */
  size: VocabularySize;
  /** The learner claimed a made-up word. */
  overClaimed: boolean;
};

/** A picked size is left out: the test is there to replace a guess. */
type Settings = Omit<ModelSettings, "pickedSize">;

export const PLACEMENT_LENGTH = 15;
const MADE_UP_COUNT = 3;
/** Of this many words of about the right difficulty, one of the most telling is drawn. */
const NEARBY = 120;
const CHOICES = 12;
/** The test opens with a word this much easier than the default learner's border, to show how it works. */
const WARM_UP = 0.8;
/** How often learners claim a word that they do not know, and how common each habit is. */
const FALSE_CLAIMS = [
  { rate: 0.03, share: 0.75 },
  { rate: 0.2, share: 0.15 },
  { rate: 0.5, share: 0.06 },
  { rate: 0.97, share: 0.04 },
];

function isMadeUp({ word }: PlacementAnswer): boolean {
  return placementWords().madeUp.includes(word);
}

function realAnswers(answers: readonly PlacementAnswer[]): Answer[] {
  const latest = new Map(answers.map(({ word, known }) => [word, known]));
  return [...latest]
    .filter(([word]) => placementWords().real.includes(word))
    .map(([lemma, known]) => ({ lemma, known, source: "placement" }));
}

/**
 * How much an answer would narrow the belief about an ordinary word of this difficulty. An unusual word, such as a
 * loanword, says more about the learner's background than about their level.
 */
function worthAsking({ mean, covariance }: Belief, { inputs, offset }: Item, difficulty: number): number {
  const variance = varianceAlong(covariance, inputs);
  const probability = sigmoid(moderation(variance) * (dot(mean, inputs) + offset));
  const curvature = moderation(variance) * probability * (1 - probability);
  const link = dot(inputs, covariance) - difficulty * dot(inputs, covariance.slice(DIMENSIONS));
  return (link * link * curvature) / (1 + curvature * variance);
}

/** The next word to ask, or null when the test is over. The same answers and seed give the same word. */
export function nextPlacementWord(
  answers: readonly PlacementAnswer[],
  seed: string | number,
  settings: Settings = {},
): string | null {
  const turn = answers.length;
  if (turn >= PLACEMENT_LENGTH) return null;
  const isUnasked = (word: string): boolean => !answers.some((answer) => answer.word === word);
  const draw = (words: string[]): string =>
    words[Math.floor(seededRandom(`${seed} word ${turn}`) * words.length)] as string;

  // One made-up word falls somewhere in each stretch of the test, though never on its first turn.
  const stretch = PLACEMENT_LENGTH / MADE_UP_COUNT;
  const place = 1 + Math.floor(seededRandom(`${seed} place ${Math.floor(turn / stretch)}`) * (stretch - 1));
  if (turn % stretch === place) return draw(placementWords().madeUp.filter(isUnasked));

  // An answer says most when it could go either way.
  const { belief } = rebuildModel(realAnswers(answers), settings);
  const target = borderOf(belief) - (turn === 0 ? WARM_UP : 0);
  const { real } = placementWords();
  const nearest = real.findLastIndex((word) => difficultyOf(word) <= target);
  const from = Math.max(0, Math.min(real.length - NEARBY, nearest - NEARBY / 2));
  const itemOf = itemsFor(settings);
  const ranked = real
    .slice(from, from + NEARBY)
    .filter(isUnasked)
    .map((word) => ({ word, worth: worthAsking(belief, itemOf(word), target) }))
    .sort((a, b) => b.worth - a.worth);
  return draw(ranked.slice(0, CHOICES).map(({ word }) => word));
}

/** The posterior mean of how far the learner is above `start`, in logits, allowing that a "yes" may be false. */
function discountedShift(start: LearnerModel, real: Answer[], madeUp: PlacementAnswer[]): number {
  const logits = real.map(({ lemma }) => SLOPE.mean * (borderOf(start.belief) - difficultyOf(lemma)));
  let total = 0;
  let moment = 0;
  for (let shift = -8; shift <= 8; shift += 0.25) {
    for (const { rate, share } of FALSE_CLAIMS) {
      const chance = (known: boolean | null, probability: number): number =>
        known ? probability + rate * (1 - probability) : (1 - rate) * (1 - probability);
      let weight = share * Math.exp(-0.5 * (shift / UNPICKED_DEVIATION) ** 2);
      for (const { known } of madeUp) weight *= chance(known, 0);
      for (const [i, { known }] of real.entries())
        weight *= chance(known, sigmoid((logits[i] as number) + shift));
      total += weight;
      moment += weight * shift;
    }
  }
  return moment / total;
}

/**
 * An over-claimer is discounted by leaving out their least likely claims, until the rest place them where the
 * whole test does once false claims are allowed for. So the log needs no mark, and a rebuild gives the same size.
 */
export function placementOutcome(
  asked: readonly PlacementAnswer[],
  settings: Settings = {},
): PlacementOutcome {
  const madeUp = asked.filter(isMadeUp);
  const overClaimed = madeUp.some(({ known }) => known);
  let answers = realAnswers(asked);
  if (overClaimed && answers.length > 0) {
    const start = rebuildModel([], settings);
    const fairBorder = borderOf(start.belief) + discountedShift(start, answers, madeUp) / SLOPE.mean;
    const claims = answers.filter(({ known }) => known);
    claims.sort((a, b) => predictedLogit(start, a.lemma) - predictedLogit(start, b.lemma));
    // One answer always stays, or the log would not show that this test replaces an earlier one.
    const options = Array.from({ length: Math.min(claims.length + 1, answers.length) }, (_, dropped) => {
      const kept = answers.filter((answer) => !claims.slice(0, dropped).includes(answer));
      return { kept, error: Math.abs(borderOf(rebuildModel(kept, settings).belief) - fairBorder) };
    });
    answers = options.reduce((best, option) => (option.error <= best.error ? option : best)).kept;
  }
  return { answers, size: vocabularySize(rebuildModel(answers, settings)), overClaimed };
}
