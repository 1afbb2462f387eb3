// What an installation's learners, taken together, say about single words.
import { type Answer, evidenceIn, wordStates } from "./answers";
import { sigmoid } from "./gaussian";
import { lexicon } from "./lexicon";
import { type LearnerModel, predictedLogit } from "./model";

export type CrowdMember = Pick<LearnerModel, "belief" | "firstLanguage"> & {
  /** Their log, oldest row first, or only the latest row for each lemma. */
  log: Iterable<Answer>;
  isGuest: boolean;
};

/** One learner on one word. `logit` is what the model expected of them. */
type Voice = { logit: number; known: boolean; isClick: boolean; weight: number };

/** How far, in logits, a word's true difficulty tends to be from the lexicon's. */
const WORD_DEVIATION = 1;
const MAX_ADJUSTMENT = 3;
/** Guests cost nothing to make, so each counts for less. */
const GUEST_WEIGHT = 0.3;
/** The voices that pull hardest are dropped, up to this weight: two accounts, or six guests. */
const TRIMMED_WEIGHT = 2;
const MAX_VOICES = 200;
const MIN_EVIDENCE = 8;
/** Someone who knows hard words about as often as easy ones is not answering in earnest. */
const MIN_SLOPE = 0.8;
/** For each click, others met the word and found the prediction right. They stand in as this much curvature. */
const SILENT_READERS = 0.5;
const SMALLEST_KEPT = 0.05;

/**
 * Logits to add for each word, from one pass over all learners. Memory is bounded by the lexicon, not by their
 * number: a word keeps the first 200 voices, so stream accounts before guests.
 */
export async function crowdAdjustments(
  members: AsyncIterable<CrowdMember> | Iterable<CrowdMember>,
): Promise<Map<string, number>> {
  const voices = new Map<string, Voice[]>();
  for await (const { belief, firstLanguage, log, isGuest } of members) {
    const evidence = evidenceIn(wordStates(log));
    const isOneWay = evidence.every(({ known }) => known === evidence[0]?.known);
    if (evidence.length < MIN_EVIDENCE || isOneWay || (belief.mean[1] ?? 0) < MIN_SLOPE) continue;
    const model: LearnerModel = { belief, firstLanguage, answers: new Map() };
    for (const { lemma, known, isClick } of evidence) {
      const heard = voices.get(lemma) ?? [];
      if (heard.length >= MAX_VOICES || !lexicon().rows.has(lemma)) continue;
      heard.push({
        logit: predictedLogit(model, lemma),
        known,
        isClick,
        weight: isGuest ? GUEST_WEIGHT : 1,
      });
      voices.set(lemma, heard);
    }
  }
  const adjustments = [...voices].map(([lemma, heard]): [string, number] => [lemma, robustFit(heard)]);
  return new Map(adjustments.filter(([, adjustment]) => Math.abs(adjustment) >= SMALLEST_KEPT));
}

function surprise({ known, logit }: Voice, adjustment: number): number {
  return Number(known) - sigmoid(logit + adjustment);
}

function robustFit(voices: Voice[]): number {
  const sign = Math.sign(posteriorMode(voices));
  const strongestFirst = voices.toSorted((a, b) => sign * (surprise(b, 0) - surprise(a, 0)));
  let dropped = 0;
  const rest = strongestFirst.filter(({ weight }) => {
    dropped += weight;
    return dropped > TRIMMED_WEIGHT;
  });
  const adjustment = posteriorMode(rest);
  return Math.sign(adjustment) === sign ? adjustment : 0;
}

/** By Newton's method in short steps. */
function posteriorMode(voices: Voice[]): number {
  const clicks = voices.reduce((sum, { isClick, weight }) => sum + (isClick ? weight : 0), 0);
  const stiffness = 1 / WORD_DEVIATION ** 2 + SILENT_READERS * clicks;
  let adjustment = 0;
  for (let step = 0, change = 1; step < 20 && Math.abs(change) > 1e-3; step++) {
    let gradient = -stiffness * adjustment;
    let curvature = stiffness;
    for (const voice of voices) {
      const error = surprise(voice, adjustment);
      gradient += voice.weight * error;
      curvature += voice.weight * Math.abs(error) * (1 - Math.abs(error));
    }
    change = Math.max(-1, Math.min(1, gradient / curvature));
    adjustment += change;
  }
  return Math.max(-MAX_ADJUSTMENT, Math.min(MAX_ADJUSTMENT, adjustment));
}
