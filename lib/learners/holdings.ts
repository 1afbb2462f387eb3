// What a learner has, so that a question about moving or deleting it can name all of it.
import { isDeepStrictEqual } from "node:util";
import type { Database } from "@/lib/store/database";
import type { Learner } from "./learners";
import { readPreferences } from "./preferences";
import { DOCUMENT_PREFIX } from "./target";

export type Holdings = { words: number; notes: number; texts: number; history: number; settings: boolean };

/** Null when the learner has nothing. */
export async function holdingsOf(db: Database, learner: Learner): Promise<Holdings | null> {
  const { id: learnerId, model, preferences } = learner;
  const learning = await db.savedWord.findMany({
    where: { learnerId, dueAt: { not: null } },
    select: { lemma: true },
  });
  const holdings = {
    words: model.answers.size + learning.filter(({ lemma }) => !model.answers.has(lemma)).length,
    notes: await db.savedWord.count({ where: { learnerId, note: { not: "" } } }),
    texts: await db.document.count({ where: { learnerId } }),
    history: await db.visit.count({ where: { learnerId, NOT: { target: { startsWith: DOCUMENT_PREFIX } } } }),
    settings: !isDeepStrictEqual(
      { ...preferences, placementSeen: false, hintsSeen: false },
      readPreferences(),
    ),
  };
  return Object.values(holdings).some(Boolean) ? holdings : null;
}
