import type { Answer, AnswerSource } from "@/lib/vocabulary/answers";
import { difficultyOf } from "@/lib/vocabulary/item";
import { rebuildModel, updateBelief } from "@/lib/vocabulary/learning";
import { kindAt, lexicon } from "@/lib/vocabulary/lexicon";
import type { LearnerModel } from "@/lib/vocabulary/model";
import { seededRandom } from "@/lib/vocabulary/random";

/** Easiest first. */
export const dictionary = lexicon().lemmas.filter((_, row) => kindAt(row) === "word");

/** `count` words spread evenly over the 12,000 easiest, in a mixed order. */
export function spread(count: number, from = 0) {
  const words = Array.from({ length: count }, (_, i) => dictionary[from + Math.floor((i * 12_000) / count)]);
  return words.sort((a, b) => seededRandom(a) - seededRandom(b));
}

/** Knows the words up to about this rank, with a blurred edge. */
export function reader(rank: number, id = "") {
  return (lemma: string) =>
    difficultyOf(lemma) + 2 * (seededRandom(`${id} knows ${lemma}`) - 0.5) < difficultyOf(dictionary[rank]);
}

export function logOf(words: string[], knows: (lemma: string) => boolean, source: AnswerSource = "asked") {
  return words.map((lemma): Answer => ({ lemma, known: knows(lemma), source }));
}

/** Keeps a log and a snapshot as the server does. */
export class Account {
  log: Answer[];
  model: LearnerModel;
  rebuilds = 0;

  constructor(log: Answer[] = []) {
    this.log = [...log];
    this.model = rebuildModel(log);
  }

  answer(answer: Answer) {
    const earlier = this.log.filter(({ lemma }) => lemma === answer.lemma);
    const belief = updateBelief(this.model, [answer], earlier);
    this.log.push(answer);
    if (!belief) this.rebuilds++;
    this.model = {
      answers: new Map(),
      belief: JSON.parse(JSON.stringify(belief ?? rebuildModel(this.log).belief)),
    };
    return this;
  }
}
