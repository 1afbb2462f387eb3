// The placement test, as pure functions of the answers so far.
import type { Answer } from "./answers";
import { sigmoid } from "./gaussian";
import { difficultyOf } from "./item";
import { borderOf, type ModelSettings, rebuildModel } from "./learning";
import {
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
/** A word is drawn from this many of about the right difficulty. */
const CHOICES = 30;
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

/** The next word to ask, or null when the test is over. The same answers and seed give the same word. */
export function nextPlacementWord(
  answers: readonly PlacementAnswer[],
  seed: string | number,
  settings: Settings = {},
): string | null {
  const turn = answers.length;
  if (turn >= PLACEMENT_LENGTH) return null;
  const draw = (words: readonly string[]): string => {
    const unasked = words.filter((word) => !answers.some((answer) => answer.word === word));
    return unasked[Math.floor(seededRandom(`${seed} word ${turn}`) * unasked.length)] as string;
  };

  // One made-up word falls somewhere in each stretch of the test, though never on its first turn.
  const stretch = PLACEMENT_LENGTH / MADE_UP_COUNT;
  const place = 1 + Math.floor(seededRandom(`${seed} place ${Math.floor(turn / stretch)}`) * (stretch - 1));
  if (turn % stretch === place) return draw(placementWords().madeUp);

  // An answer says most when it could go either way.
  const { belief } = rebuildModel(realAnswers(answers), settings);
  const target = borderOf(belief) - (turn === 0 ? WARM_UP : 0);
  const { real } = placementWords();
  const nearest = real.findLastIndex((word) => difficultyOf(word) <= target);
  const from = Math.max(0, Math.min(real.length - CHOICES, nearest - CHOICES / 2));
  return draw(real.slice(from, from + CHOICES));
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
