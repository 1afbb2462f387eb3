// Which word to review next, and what its grade does.
import { z } from "zod";
import { checked } from "@/lib/input";
import type { Database } from "@/lib/store/database";
import { difficultyOf } from "@/lib/vocabulary/item";
import { type Reviewed, reviewedSince } from "./achieved";
import { lemma } from "./answering";
import { AT_STAGE, type CardStage, GRADES, type GradeName, reviewed } from "./cards";
import { calendarOf } from "./day";
import type { Learner, Learners } from "./learners";
import { MAX_SENTENCE } from "./statuses";

const NEW_WORDS_A_DAY = 15;
/** How many more come each time the learner asks. */
const MORE_WORDS = 10;
/** When nothing else is due, a word on one of its first short steps may come this much early. */
const LEARN_AHEAD_MS = 20 * 60_000;
/** The most useful word is looked for among this many, the latest due. More would slow every card. */
const MOST_COMPARED = 10_000;

export type DueWord = {
  lemma: string;
  note: string;
  sentence: string;
  stage: CardStage;
  /** Sent back with the grade, so that grading twice counts once. */
  dueAt: number;
  /** Minutes until the word comes back after each grade. Null means that it is learnt. */
  waits: Record<GradeName, number | null>;
};

/** `zone` is the learner's time zone, and `more` the `ticket` of an offer that they took. */
export type ReviewOptions = { zone?: string; more?: string };

export type Workload = {
  /** Words left for today. */
  due: number;
  /** From 0 to 1: the share of today's grades that have been given, if all goes well from here. */
  progress: number;
  today: Reviewed;
  /** New words that the day's limit holds back. The ticket raises it by `offered`, for today alone. */
  waiting: { words: number; offered: number; ticket: string };
};

export type Review = {
  workload(learner: Learner, options?: ReviewOptions): Promise<Workload>;
  /** With no `word`, `nextAt` is when there will be one. It is null when no word is being learnt. */
  next(
    learner: Learner,
    options?: ReviewOptions,
  ): Promise<Workload & { word: DueWord | null; nextAt: Date | null; isNextTomorrow: boolean }>;
  /** Checks its input, which comes from a request. */
  grade(learner: Learner, given: unknown): Promise<void>;
};

/** A commoner word will be met again sooner. */
export const mostUsefulFirst = (a: { lemma: string }, b: { lemma: string }): number =>
  difficultyOf(a.lemma) - difficultyOf(b.lemma) || (a.lemma < b.lemma ? -1 : 1);

function limitOn(dayStart: number, ticket = ""): number {
  const [day, limit = 0] = ticket.split("-").map(Number);
  return day === dayStart && Number.isInteger(limit) ? Math.max(NEW_WORDS_A_DAY, limit) : NEW_WORDS_A_DAY;
}

export function createReview(db: Database, learners: Learners): Review {
  async function planFor(learner: Learner, { zone, more }: ReviewOptions = {}) {
    const [now, dayOf, learnerId] = [new Date(), calendarOf(zone), learner.id];
    const day = dayOf(now.getTime());
    const where = {
      new: { learnerId, ...AT_STAGE.new, dueAt: { not: null } },
      steps: { learnerId, ...AT_STAGE.steps, dueAt: { lte: new Date(now.getTime() + LEARN_AHEAD_MS) } },
      days: { learnerId, ...AT_STAGE.days, dueAt: { lt: new Date(day.end) } },
    };
    const count = (stage: CardStage): Promise<number> => db.savedWord.count({ where: where[stage] });
    const [unseen, steps, days] = await Promise.all([count("new"), count("steps"), count("days")]);
    const today = reviewedSince(learner, day.start);
    const admitted = Math.min(unseen, Math.max(0, limitOn(day.start, more) - today.started));
    const due = admitted + steps + days;
    const offered = Math.min(MORE_WORDS, unseen - admitted);
    const workload: Workload = {
      due,
      // A new word comes twice on its first day.
      progress: due === 0 ? 1 : today.grades / (today.grades + due + admitted),
      today,
      waiting: {
        words: unseen - admitted,
        offered,
        ticket: `${day.start}-${today.started + admitted + offered}`,
      },
    };
    return { now, day, dayOf, where, days, admitted, workload };
  }
  type Plan = Awaited<ReturnType<typeof planFor>>;

  const soonest = (where: Plan["where"]["steps"] | { learnerId: string; dueAt: { not: null } }) =>
    db.savedWord.findFirst({ where, orderBy: [{ dueAt: "asc" }, { lemma: "asc" }] });

  async function mostUseful(where: Plan["where"]["new" | "days"]) {
    const words = await db.savedWord.findMany({
      where,
      select: { lemma: true },
      orderBy: { dueAt: "desc" },
      take: MOST_COMPARED,
    });
    if (words.length === 0) return null;
    const { lemma } = words.reduce((best, word) => (mostUsefulFirst(word, best) < 0 ? word : best));
    return db.savedWord.findFirst({ where: { ...where, lemma } });
  }

  /** What may be forgotten comes before what is new. */
  async function wordFor({ now, where, days, admitted }: Plan): Promise<DueWord | null> {
    const onSteps = await soonest(where.steps);
    const isPressing = onSteps?.dueAt && onSteps.dueAt <= now;
    const stage = isPressing ? "steps" : days > 0 ? "days" : admitted > 0 ? "new" : "steps";
    const saved = stage === "steps" ? onSteps : await mostUseful(where[stage]);
    if (!saved?.card || !saved.dueAt) return null;
    const { lemma, note, sentence, card, dueAt } = saved;
    const waitAfter = (grade: GradeName): number | null => {
      const back = reviewed(card, grade, now).dueAt;
      return back && Math.round((back.getTime() - now.getTime()) / 60_000);
    };
    const waits = Object.fromEntries(GRADES.map((grade) => [grade, waitAfter(grade)])) as DueWord["waits"];
    return { lemma, note, sentence: sentence.slice(0, MAX_SENTENCE), stage, dueAt: dueAt.getTime(), waits };
  }

  async function nextTime({ id: learnerId }: Learner, { day, dayOf }: Plan): Promise<number | null> {
    const dueAt = (await soonest({ learnerId, dueAt: { not: null } }))?.dueAt;
    // A new word that is held back has been due since it was added.
    return dueAt ? Math.max(day.end, dayOf(dueAt.getTime()).start) : null;
  }

  return {
    workload: async (learner, options) => (await planFor(learner, options)).workload,
    async next(learner, options) {
      const plan = await planFor(learner, options);
      const word = await wordFor(plan);
      const time = word ? plan.now.getTime() : await nextTime(learner, plan);
      const nextAt = time === null ? null : new Date(time);
      return { ...plan.workload, word, nextAt, isNextTomorrow: time === plan.day.end };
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
