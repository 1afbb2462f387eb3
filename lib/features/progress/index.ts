// What follows from reading: the end of a text, and what the home page remembers.
import type { Library } from "@/lib/features/library";
import type { Parts } from "@/lib/features/parts";
import type { Reader } from "@/lib/features/reader";
import type { Search } from "@/lib/features/search";
import { learntSince } from "@/lib/learners/achieved";
import { calendarOf } from "@/lib/learners/day";
import type { Learner } from "@/lib/learners/learners";
import { withoutEndedLinks } from "@/lib/learners/links";
import type { Target } from "@/lib/learners/target";
import { isFinished } from "./client";
import { type LookedUp, lookedUpIn, withMeanings } from "./looked-up";
import { createNextPages, type Onward } from "./next-page";
import { type Exercise, exercisesFor } from "./practice";
import { sittingOf } from "./sitting";

export type { LookedUp } from "./looked-up";
export type { NextPage, Onward } from "./next-page";
export type { Exercise } from "./practice";

const DAY_MS = 86_400_000;
const DAYS_IN_WEEK = 7;
/** A text that was left for longer, or with this many others read since, has been given up. */
const UNFINISHED = { days: 30, texts: 5 };

/** `share` is how much of that part has been read. */
export type Unfinished = { target: Target; title: string; part: number; share: number };

export type Recap = { words: LookedUp[]; exercises: Exercise[] };

export type StudyProgress = {
  /** These two check what they are given: a part of a text, and when it was opened. */
  recap(learner: Learner, given: unknown): Promise<Recap>;
  onward(learner: Learner, given: unknown): Promise<Onward>;
  /** The text that was last left before its end. None with history off. */
  unfinished(learner: Learner): Promise<Unfinished | null>;
  /** Of today and the six days before it, the latest first. */
  learntThisWeek(learner: Learner, zone?: string): string[];
};

type Features = { reader: Reader; search: Search; library: Library };

export function createProgress(parts: Parts, { reader, search, library }: Features): StudyProgress {
  const { db } = parts;
  const nextPages = createNextPages(parts, search.lister, library.serves);
  return {
    async recap(learner, given) {
      const sitting = await sittingOf(reader, learner, given);
      const lookedUp = await withMeanings(sitting, await lookedUpIn(db, sitting));
      return { words: lookedUp, exercises: exercisesFor(lookedUp, sitting) };
    },
    async onward(learner, given) {
      const sitting = await sittingOf(reader, learner, given);
      const lemmas = (await lookedUpIn(db, sitting)).map(({ lemma }) => lemma);
      return nextPages(sitting, lemmas);
    },
    async unfinished({ id: learnerId, preferences }) {
      if (!preferences.keepHistory) return null;
      const visits = await db.visit.findMany({
        where: { learnerId, at: { gte: new Date(Date.now() - UNFINISHED.days * DAY_MS) } },
        orderBy: { at: "desc" },
        take: UNFINISHED.texts,
      });
      const visit = (await withoutEndedLinks(db, visits)).find(({ place }) => !isFinished(place));
      if (!visit) return null;
      const { target, title, place } = visit;
      return { target, title, part: Math.floor(place) + 1, share: place % 1 };
    },
    learntThisWeek(learner, zone) {
      const dayOf = calendarOf(zone);
      // From noon, so that a change of the clocks does not change the day.
      const firstNoon = dayOf(Date.now()).start + DAY_MS / 2 - (DAYS_IN_WEEK - 1) * DAY_MS;
      return learntSince(learner, dayOf(firstNoon).start);
    },
  };
}
