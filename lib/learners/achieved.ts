// What a learner has got done lately, read from their log of answers.
import type { Learner, LoggedAnswer } from "./learners";

/** A word that is called known sooner than this after it was looked up was a slip, or known all along. */
const TIME_TO_LEARN_MS = 12 * 3_600_000;

const rowsAbout = ({ log, placesOf }: Learner, lemma: string): LoggedAnswer[] =>
  placesOf(lemma).map((place) => log[place] as LoggedAnswer);

/** `started` counts the words whose first grade is among these. */
export type Reviewed = { grades: number; words: number; started: number };

export function reviewedSince(learner: Learner, time: number): Reviewed {
  const grades = learner.log.filter(({ source, at }) => source === "review" && at.getTime() >= time);
  const lemmas = [...new Set(grades.map(({ lemma }) => lemma))];
  const isOlder = ({ source, at }: LoggedAnswer): boolean => source === "review" && at.getTime() < time;
  const started = lemmas.filter((lemma) => !rowsAbout(learner, lemma).some(isOlder));
  return { grades: grades.length, words: lemmas.length, started: started.length };
}

/** The words that became known by study, and still are, the latest first. */
export function learntSince(learner: Learner, time: number): string[] {
  const mayTeach = ({ known, source, at }: LoggedAnswer): boolean =>
    known === true &&
    (source === "review" || source === "click" || source === "edit") &&
    at.getTime() >= time;
  function isLearnt(lemma: string): boolean {
    const rows = rowsAbout(learner, lemma);
    const turn = rows.findLastIndex(({ known }) => !known) + 1;
    const row = rows[turn];
    if (!row || !mayTeach(row)) return false;
    const wasUnknown = ({ known, at }: LoggedAnswer): boolean =>
      known === false && at.getTime() <= row.at.getTime() - TIME_TO_LEARN_MS;
    return row.source === "review" || rows.slice(0, turn).some(wasUnknown);
  }
  const latestFirst = learner.log.filter(mayTeach).reverse();
  return [...new Set(latestFirst.map(({ lemma }) => lemma))].filter(isLearnt);
}
