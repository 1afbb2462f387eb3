// A learner's word list: what they have said of each word, and what they keep about it.
import { z } from "zod";
import { asSlice, giveWay, slicesOf } from "@/lib/give-way";
import { checked, shortText } from "@/lib/input";
import type { Database, Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import type { Answer } from "@/lib/vocabulary/answers";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import type { WordStatus } from "@/lib/word-lists/types";
import { lemma, optionalSense, sentence, sourceUrl } from "./answering";
import { type CardColumns, isLearning, NO_CARD, newCard, scheduled } from "./cards";
import { type Learner, type Learners, markAnswered } from "./learners";
import { MAX_NOTE, WORD_STATUSES } from "./statuses";

const note = shortText(MAX_NOTE);
const ROWS_PER_QUERY = 5000;
const ANSWERS_PER_TURN = 25_000;

export type Saved = {
  lemma: string;
  note: string;
  sentence: string;
  url: string;
  sense: string | null;
} & CardColumns;
export type ListedWord = Omit<Saved, keyof CardColumns> & { status: WordStatus };
export type WordFilter = { search: string; status?: WordStatus };

export type WordStore = {
  /** The lemmas that match, the last answered first, and how many of each status the search finds. */
  find(
    learner: Learner,
    filter: WordFilter,
  ): Promise<{ lemmas: string[]; counts: Record<WordStatus, number> }>;
  details(learner: Learner, lemmas: string[]): Promise<ListedWord[]>;
  /** These three check their input, which comes from a request. */
  setStatus(learner: Learner, lemmas: string[], status: string): Promise<void>;
  study(learner: Learner, given: unknown): Promise<void>;
  setNote(learner: Learner, given: unknown): Promise<void>;
};

export const blank = (lemma: string): Saved => ({
  lemma,
  note: "",
  sentence: "",
  url: "",
  sense: null,
  ...NO_CARD,
});

export const statusFrom = (known: boolean | null | undefined, isLearning: boolean): WordStatus | null =>
  isLearning ? "learning" : known ? "known" : known === false ? "unknown" : null;

const statusOf = ({ model }: Learner, saved: Saved): WordStatus | null =>
  statusFrom(model.answers.get(saved.lemma), isLearning(saved));

/** One row for each lemma, blank where nothing is kept. */
export async function savedWords(db: Transaction, learnerId: string, lemmas: string[]): Promise<Saved[]> {
  const byLemma = new Map<string, Saved>();
  for (const slice of slicesOf(lemmas)) {
    const where = { learnerId, lemma: { in: slice } };
    for (const row of await db.savedWord.findMany({ where, omit: { learnerId: true } }))
      byLemma.set(row.lemma, row);
  }
  return lemmas.map((lemma) => byLemma.get(lemma) ?? blank(lemma));
}

const isSame = (a: Saved, b: Saved): boolean =>
  (["note", "sentence", "url", "sense", "card"] as const).every((field) => a[field] === b[field]) &&
  isLearning(a) === isLearning(b);

const isKept = (row: Saved): boolean => !isSame(row, blank(row.lemma));

/** Writes a slice of rows, each given as it is and as it is to be. */
export async function replaceSaved(
  tx: Transaction,
  learnerId: string,
  pairs: [from: Saved, to: Saved][],
): Promise<void> {
  const changed = pairs.filter(([from, to]) => !isSame(from, to));
  const outdated = changed.map(([{ lemma }]) => lemma);
  if (outdated.length > 0) await tx.savedWord.deleteMany({ where: { learnerId, lemma: { in: outdated } } });
  await insertRows(
    tx,
    "SavedWord",
    changed.flatMap(([, to]) => (isKept(to) ? { ...to, learnerId } : [])),
  );
}

const withCard = (saved: Saved): Saved => ({ ...saved, ...(saved.card ? scheduled(saved.card) : newCard()) });

/** The row and the answer, if one is needed, that give a word its new status. Null forgets it altogether. */
function withStatus(learner: Learner, saved: Saved, status: WordStatus | null): [Saved, Answer?] {
  if (status === statusOf(learner, saved)) return [saved];
  const { lemma } = saved;
  const row =
    status === null ? blank(lemma) : status === "learning" ? withCard(saved) : { ...saved, ...NO_CARD };
  return [row, { lemma, known: status && status === "known", source: "edit" }];
}

export function createWordStore(db: Database, learners: Learners): WordStore {
  /** Each slice of the words is changed in a transaction of its own. */
  async function change<Word extends { lemma: string }>(
    { id }: Learner,
    given: Word[],
    changed: (learner: Learner, saved: Saved, word: Word) => [Saved, Answer?],
  ): Promise<void> {
    for (const words of slicesOf(new Map(given.map((word) => [word.lemma, word])).values())) {
      const lemmas = words.map(({ lemma }) => lemma);
      async function work(tx: Transaction, learner: Learner): Promise<Answer[]> {
        const before = await savedWords(tx, id, lemmas);
        const after = before.map((saved, at) => changed(learner, saved, words[at] as Word));
        await replaceSaved(
          tx,
          id,
          after.map(([to], at) => [before[at] as Saved, to]),
        );
        await markAnswered(
          tx,
          id,
          lemmas.filter((_, at) => !after[at]?.[1]),
        );
        return after.flatMap(([, answer]) => answer ?? []);
      }
      await asSlice(() => learners.update(id, work, words));
    }
  }

  /** Of each row that matches, in slices. */
  async function* eachSaved(
    where: { learnerId: string },
    note = false,
  ): AsyncIterable<{ lemma: string; note?: string }> {
    for (let last = ""; ; await giveWay()) {
      const rows = await db.savedWord.findMany({
        where: { ...where, lemma: { gt: last } },
        select: { lemma: true, note },
        orderBy: { lemma: "asc" },
        take: ROWS_PER_QUERY,
      });
      yield* rows;
      if (rows.length < ROWS_PER_QUERY) return;
      last = rows.at(-1)?.lemma as string;
    }
  }

  async function learningOf({ id: learnerId }: Learner): Promise<Set<string>> {
    const [lemmas, where] = [new Set<string>(), { learnerId, dueAt: { not: null } }];
    for await (const { lemma } of eachSaved(where)) lemmas.add(lemma);
    return lemmas;
  }

  return {
    async find(learner, { search, status }) {
      const { id: learnerId, log, model } = learner;
      const learning = await learningOf(learner);
      const typed = search.trim().toLowerCase();
      const exact = new Set([lemmaOf(typed)]);
      const noted = { learnerId, note: { not: "" } };
      for await (const { lemma, note } of typed ? eachSaved(noted, true) : []) {
        if (note?.toLowerCase().includes(typed)) exact.add(lemma);
      }
      const counts = { learning: 0, unknown: 0, known: 0 };
      const lemmas: string[] = [];
      function list(lemma: string): void {
        const found = statusFrom(model.answers.get(lemma), learning.has(lemma));
        if (!found || !(lemma.includes(typed) || exact.has(lemma))) return;
        counts[found]++;
        if (!status || status === found) lemmas.push(lemma);
      }
      for (const lemma of learning) if (learner.placesOf(lemma).length === 0) list(lemma);
      const seen = new Set<string>();
      for (let place = log.length - 1; place >= 0; place--) {
        const { lemma } = log[place] as Answer;
        if (!seen.has(lemma) && seen.add(lemma)) list(lemma);
        if (place > 0 && place % ANSWERS_PER_TURN === 0) await giveWay();
      }
      return { lemmas, counts };
    },
    async details(learner, lemmas) {
      return (await savedWords(db, learner.id, lemmas)).map((saved) => {
        const { lemma, note, sentence, url, sense } = saved;
        return { lemma, note, sentence, url, sense, status: statusOf(learner, saved) ?? "unknown" };
      });
    },
    async setStatus(learner, lemmas, given) {
      const status = checked(z.enum([...WORD_STATUSES, "forget"]), given);
      const learning = await learningOf(learner);
      const listed = lemmas.filter((lemma) => learner.model.answers.has(lemma) || learning.has(lemma));
      await change(
        learner,
        listed.map((lemma) => ({ lemma })),
        (current, saved) => withStatus(current, saved, status === "forget" ? null : status),
      );
    },
    async study(learner, given) {
      const word = z.object({ lemma, sentence, url: sourceUrl, sense: optionalSense });
      // Wanting to practise a word is no answer about it, so the learner's model and coverage stay as they are.
      await change(
        learner,
        checked(z.array(word).max(1000), given),
        ({ preferences }, saved, { sentence, url, sense }) => {
          const source = { sentence, url: preferences.keepHistory ? url : "", sense };
          return [withCard(sentence && !saved.sentence ? { ...saved, ...source } : saved)];
        },
      );
    },
    async setNote({ id: learnerId }, given) {
      const data = checked(z.object({ lemma, note }), given);
      await learners.record(
        learnerId,
        [],
        (tx) =>
          tx.savedWord.upsert({
            where: { learnerId_lemma: { learnerId, lemma: data.lemma } },
            create: { learnerId, ...data },
            update: data,
          }),
        data,
      );
    },
  };
}
