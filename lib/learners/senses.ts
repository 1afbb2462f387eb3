// The senses that a learner keeps: one with each of their words, and those that they chose on a page.
import type { Database } from "@/lib/store/database";
import type { Learner, Learners } from "./learners";
import { documentIdOf, type Target, urlOf } from "./target";

/** `sense: null` leaves the choice to the model again. With a `page`, the word was met there, in that sentence. */
export type ChosenSense = {
  lemma: string;
  sense: string | null;
  page?: { target: Target; sentence: string };
};

export type SenseStore = {
  /** Sense keys by lemma. */
  chosenOn(learner: Learner, target: Target): Promise<Map<string, string>>;
  choose(learner: Learner, chosen: ChosenSense): Promise<void>;
  /** Gives a word its sense, if it is kept with this sentence and has none yet. */
  fillIn(
    learner: Learner,
    lemma: string,
    sentence: string,
    senseOf: () => Promise<string | null>,
  ): Promise<void>;
};

export function createSenseStore(db: Database, learners: Learners): SenseStore {
  return {
    async chosenOn({ id: learnerId }, target) {
      const rows = await db.senseChoice.findMany({ where: { learnerId, target } });
      return new Map(rows.map(({ lemma, sense }) => [lemma, sense]));
    },
    choose({ id: learnerId, preferences }, chosen) {
      const { lemma, sense, page } = chosen;
      const isOwn = page && documentIdOf(page.target) !== null;
      // The sentence is kept with the sense, or Review would show one that it does not fit.
      const source = page && {
        sentence: page.sentence,
        url: preferences.keepHistory ? urlOf(page.target) : "",
      };
      return learners.record(
        learnerId,
        [],
        async (tx) => {
          await tx.savedWord.upsert({
            where: { learnerId_lemma: { learnerId, lemma } },
            create: { learnerId, lemma, sense, ...source },
            update: { sense, ...source },
          });
          if (!page) return;
          const place = { learnerId, target: page.target, lemma };
          await tx.senseChoice.deleteMany({ where: place });
          // A page's address is history.
          if (sense && (isOwn || preferences.keepHistory))
            await tx.senseChoice.create({ data: { ...place, sense } });
        },
        chosen,
      );
    },
    async fillIn({ id: learnerId }, lemma, sentence, senseOf) {
      const where = { learnerId, lemma, sentence, sense: null };
      const sense = (await db.savedWord.count({ where })) > 0 && (await senseOf());
      if (sense) await db.savedWord.updateMany({ where, data: { sense } });
    },
  };
}
