// Picks among matched passages for one learner. Pure, so a click chooses again with no model run.
import { type LearnerModel, probabilityKnown } from "@/lib/vocabulary/model";
import { isLikelyKnown } from "@/lib/vocabulary/prediction";
import type { Match, SentenceRun } from "./match";
import type { Question } from "./question";

/** Passages within this many logits of the best one answer as well as it does. */
export const AS_GOOD = 2.5;
/** One page's passages on a question are mostly about different things, so only the best is trusted. */
const AS_GOOD_ON_PAGE = { term: AS_GOOD, question: 0.3 };
/** Below these a passage is not even worth showing on its card. */
const UNRELATED = { term: -14, question: -7 };
/** A logit of score is worth this many new words. */
const WORDS_PER_LOGIT = 0.35;
/** The easiest page there can be is worth this many new words more than the hardest. */
const WORDS_PER_PAGE_EASE = 1;
/** The easiest definition often says least. Lacking four words of substance is as bad as three new words, and six as seven. */
const lackingCost = (lacking: number): number => 0.2 * lacking ** 2;
/** More of the explanation is shown for as long as the whole has no more new words than this. */
const COMFORTABLE = 2;

export type Passage = {
  text: string;
  /** From 0 to 1, with the query's words known. */
  coverage: number;
  /** Every lemma that this learner probably does not know, the query's aside. */
  unknownWords: string[];
};

/** `effort` is about how many new words it has, plus what its score falls short by. */
type Choice = { passage: Passage; score: number; effort: number };

export type Audience = { model: LearnerModel; queryTerms: ReadonlySet<string> };

function weigh(
  { text, lemmas }: SentenceRun,
  { model, queryTerms }: Audience,
): Passage & { newWords: number } {
  const known = (lemma: string): number =>
    lemma.split(" ").every((word) => queryTerms.has(word)) || queryTerms.has(lemma)
      ? 1
      : probabilityKnown(model, lemma);
  const distinct = [...new Set(lemmas)];
  const unknownWords = distinct.filter((lemma) => !isLikelyKnown(known(lemma)));
  const expected = distinct.reduce((sum, lemma) => sum + 1 - known(lemma), 0);
  const coverage =
    lemmas.length > 0 ? lemmas.reduce((sum, lemma) => sum + known(lemma), 0) / lemmas.length : 1;
  // The count is what the learner is shown. The expectation also tells near misses from sure words.
  return { text, coverage, unknownWords, newWords: (unknownWords.length + expected) / 2 };
}

const easier = (a: Choice, b: Choice): Choice => (b.effort < a.effort ? b : a);

function choiceOf({ score, runs }: Match, audience: Audience): Choice {
  const weighed = runs.map((run) => {
    const { newWords, ...passage } = weigh(run, audience);
    return { passage, score, effort: newWords + lackingCost(run.lacking) - WORDS_PER_LOGIT * score };
  });
  const best = weighed.reduce(easier);
  const affordable = Math.max(COMFORTABLE, best.passage.unknownWords.length);
  const { passage } = weighed.findLast((one) => one.passage.unknownWords.length <= affordable) ?? best;
  return { ...best, passage };
}

/** The page's easiest passage among those that answer about as well as its best. Where none answers, its closest. */
function choiceOnPage(
  matches: Match[],
  floor: number,
  question: Question,
  audience: Audience,
): Choice | null {
  const [top] = matches;
  if (!top) return null;
  const onPage = top.score - AS_GOOD_ON_PAGE[question.isTerm ? "term" : "question"];
  const least = Math.min(top.score, Math.max(onPage, top.score >= floor ? floor : 0));
  const choices = matches.filter(({ score }) => score >= least).map((match) => choiceOf(match, audience));
  return choices.reduce(easier);
}

/** `ease` is the whole page's, from 0 to 1: the learner will read on there. */
export type MatchedPage = { matches: Match[]; ease: number };

export type Chosen = {
  /** For each page, in the order given. Null where it has nothing on the query. */
  passages: (Passage | null)[];
  /** The places of the pages that answer, in the order in which to offer them. The first has the best passage. */
  answering: number[];
};

export function choosePassages(pages: MatchedPage[], question: Question, audience: Audience): Chosen {
  const best = Math.max(...pages.map(({ matches }) => matches[0]?.score ?? -Infinity));
  const floor = Math.max(0, best - AS_GOOD);
  const choices = pages.map(({ matches }) => choiceOnPage(matches, floor, question, audience));
  const answering = choices
    .flatMap((choice, at) => {
      if (!choice || choice.score < Math.max(0, floor - AS_GOOD)) return [];
      const hardness = 1 - (pages[at] as MatchedPage).ease;
      return { at, isAsGood: choice.score >= floor, effort: choice.effort + WORDS_PER_PAGE_EASE * hardness };
    })
    .sort((a, b) => Number(b.isAsGood) - Number(a.isAsGood) || a.effort - b.effort);
  const least = UNRELATED[question.isTerm ? "term" : "question"];
  const passages = choices.map((choice) => (choice && choice.score >= least ? choice.passage : null));
  return { passages, answering: answering.map(({ at }) => at) };
}
