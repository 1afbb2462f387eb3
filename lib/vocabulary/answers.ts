// What a log of answers amounts to.

/**
 * How the word came to be answered, which decides what the answer says about other words.
 * - `placement`, `asked`: the word was chosen without knowing the answer, so it is plain evidence.
 * - `click`: the learner corrected a prediction, so it is evidence that came only because the model was wrong.
 * - `review`, `import`, `edit`: the word was studied, or listed or picked out by hand because of its answer.
 *   It says nothing of other words.
 */
export const ANSWER_SOURCES = ["placement", "click", "asked", "review", "import", "edit"] as const;
export type AnswerSource = (typeof ANSWER_SOURCES)[number];

/** A row of the log. `known: null` withdraws all that was said of the word. The rows of one test share their `at`. */
export type Answer = { lemma: string; known: boolean | null; source: AnswerSource; at?: Date };

export type Evidence = { lemma: string; known: boolean; isClick: boolean };

/** A word's latest answer, and the one that counts as evidence. Learning a word does not undo not having known it. */
export type WordState = { known: boolean; evidence: Evidence | undefined };

export function nextState(
  state: WordState | undefined,
  { lemma, known, source }: Answer,
): WordState | undefined {
  if (known === null) return undefined;
  const [isPlain, isClick] = [source === "placement" || source === "asked", source === "click"];
  const old = state?.evidence;
  if (known === state?.known && (old || !isPlain)) return state;
  // One answer of a short test weighs far more than a click may, so a click leaves it.
  const isEvidence = isPlain || (isClick && old?.isClick !== false);
  return { known, evidence: isEvidence ? { lemma, known, isClick } : old };
}

/** The state of each answered word, in the order in which their evidence came. */
export function wordStates(log: Iterable<Answer>): Map<string, WordState> {
  const states = new Map<string, WordState>();
  for (const answer of log) {
    const before = states.get(answer.lemma);
    const after = nextState(before, answer);
    if (!after || after.evidence !== before?.evidence) states.delete(answer.lemma);
    if (after) states.set(answer.lemma, after);
  }
  return states;
}

export function evidenceIn(states: Map<string, WordState>): Evidence[] {
  return [...states.values()].flatMap(({ evidence }) => evidence ?? []);
}

export const timeOf = ({ at }: Answer): number => at?.getTime() ?? 0;

/** From before a test, an answer still stands for its own word, but says nothing of others. */
export const superseded = (answer: Answer, testedAt: number): Answer =>
  timeOf(answer) < testedAt ? { ...answer, source: "edit" } : answer;

/** The log as it counts since its latest test. One whose answers were all withdrawn, as by undoing an import, is none. */
export function sinceLatestTest(log: readonly Answer[]): { rows: readonly Answer[]; testedAt: number } {
  const tested = new Map<string, number>();
  for (const answer of log) {
    if (answer.known === null) tested.delete(answer.lemma);
    else if (answer.source === "placement") tested.set(answer.lemma, timeOf(answer));
  }
  const testedAt = [...tested.values()].reduce((latest, time) => Math.max(latest, time), 0);
  const end = log.findLastIndex((answer) => answer.source === "placement" && timeOf(answer) === testedAt);
  // What came later counts whatever the clock said, unless it is an older test that an import brought.
  const rows = log.map((answer, place) =>
    place < end || answer.source === "placement" ? superseded(answer, testedAt) : answer,
  );
  return { rows, testedAt };
}
