import { z } from "zod";
import { checked } from "@/lib/input";
import type { Database } from "@/lib/store/database";
import { lemma } from "./answering";
import { GRADES, type GradeName, reviewed } from "./cards";
import type { Learner, Learners } from "./learners";
import { MAX_SENTENCE } from "./statuses";

/** When nothing else is due, a word on one of its first short steps may come this much early. */
const LEARN_AHEAD_MS = 20 * 60_000;

export type DueWord = {
  lemma: string;
  note: string;
  sentence: string;
  /** Sent back with the grade, so that grading twice counts once. */
  dueAt: number;
  /** Minutes until the word comes back after each grade. Null means that it is learnt. */
  waits: Record<GradeName, number | null>;
};

export type Review = {
  next(learner: Learner): Promise<{ word: DueWord | null; due: number; nextAt: Date | null }>;
  /** Checks its input, which comes from a request. */
  grade(learner: Learner, given: unknown): Promise<void>;
};

export function createReview(db: Database, learners: Learners): Review {
  return {
    async next({ id: learnerId }) {
      const now = new Date();
      const horizon = new Date(now.getTime() + LEARN_AHEAD_MS);
      const first = await db.savedWord.findFirst({
        where: { learnerId, dueAt: { not: null } },
        orderBy: [{ dueAt: "asc" }, { lemma: "asc" }],
      });
      if (!first?.card || !first.dueAt || first.dueAt > horizon)
        return { word: null, due: 0, nextAt: first?.dueAt ?? null };
      const { lemma, note, sentence, card, dueAt } = first;
      const waitAfter = (grade: GradeName): number | null => {
        const back = reviewed(card, grade, now).dueAt;
        return back && Math.round((back.getTime() - now.getTime()) / 60_000);
      };
      const waits = Object.fromEntries(GRADES.map((grade) => [grade, waitAfter(grade)])) as DueWord["waits"];
      const due = await db.savedWord.count({ where: { learnerId, dueAt: { lte: horizon } } });
      return {
        word: { lemma, note, sentence: sentence.slice(0, MAX_SENTENCE), dueAt: dueAt.getTime(), waits },
        due,
        nextAt: dueAt,
      };
    },
    async grade({ id: learnerId }, given) {
      const graded = checked(z.object({ lemma, grade: z.enum(GRADES), dueAt: z.coerce.number() }), given);
      await learners.update(learnerId, async (tx) => {
        const where = { learnerId_lemma: { learnerId, lemma: graded.lemma } };
        const saved = await tx.savedWord.findUnique({ where });
        if (!saved?.card || saved.dueAt?.getTime() !== graded.dueAt) return [];
        const { known, ...data } = reviewed(saved.card, graded.grade, new Date());
        await tx.savedWord.update({ where, data });
        return [{ lemma: graded.lemma, known, source: "review" }];
      });
    },
  };
}
