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

/** A row of the log. `known: null` withdraws all that was said of the word. */
export type Answer = { lemma: string; known: boolean | null; source: AnswerSource };

export type Evidence = { lemma: string; known: boolean; isClick: boolean };

/** A word's latest answer, and the one that counts as evidence. Learning a word does not undo not having known it. */
export type WordState = { known: boolean; evidence: Evidence | undefined };

function nextState(state: WordState | undefined, { lemma, known, source }: Answer): WordState | undefined {
  if (known === null) return undefined;
  if (known === state?.known) return state;
  const isEvidence = source !== "review" && source !== "import" && source !== "edit";
  return { known, evidence: isEvidence ? { lemma, known, isClick: source === "click" } : state?.evidence };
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
