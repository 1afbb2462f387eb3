// A learner's word list: what they have said of each word, and what they keep about it.
import { z } from "zod";
import { checked, shortText } from "@/lib/input";
import type { Database, Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import type { Answer } from "@/lib/vocabulary/answers";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import type { WordStatus } from "@/lib/word-lists/types";
import { lemma, sentence, sourceUrl } from "./answering";
import { type CardColumns, isLearning, NO_CARD, newCard } from "./cards";
import type { Learner, Learners } from "./learners";
import { MAX_NOTE, WORD_STATUSES } from "./statuses";

export const note = shortText(MAX_NOTE);
/** Databases limit how many values one statement may hold. */
const LEMMAS_PER_QUERY = 900;

export type Saved = {
  lemma: string;
  note: string;
  sentence: string;
  url: string;
  sense: string | null;
} & CardColumns;
export type ListedWord = Omit<Saved, keyof CardColumns> & { status: WordStatus };
export type WordFilter = { search: string; status?: WordStatus };

/** `status: null` forgets the word altogether. What is not given stays as it is. */
type WordChange = { lemma: string; status: WordStatus | null } & Partial<Omit<Saved, "lemma">>;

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

export const statusOf = ({ model }: Learner, saved: Saved): WordStatus | null => {
  const known = model.answers.get(saved.lemma);
  return known === undefined ? null : isLearning(saved) ? "learning" : known ? "known" : "unknown";
};

function* batches(lemmas: string[]): Iterable<string[]> {
  for (let at = 0; at < lemmas.length; at += LEMMAS_PER_QUERY) yield lemmas.slice(at, at + LEMMAS_PER_QUERY);
}

/** One row for each lemma, blank where nothing is kept. */
export async function savedWords(db: Transaction, learnerId: string, lemmas: string[]): Promise<Saved[]> {
  const query = (where: object): Promise<Saved[]> =>
    db.savedWord.findMany({ where: { learnerId, ...where }, omit: { learnerId: true } });
  const rows = await query(lemmas.length > LEMMAS_PER_QUERY ? {} : { lemma: { in: lemmas } });
  const byLemma = new Map(rows.map((row) => [row.lemma, row]));
  return lemmas.map((lemma) => byLemma.get(lemma) ?? blank(lemma));
}

export const isBlank = ({ note, sentence, url, sense, card }: Saved): boolean =>
  !note && !sense && !sentence && !url && card === null;

export const isSame = (a: Saved, b: Saved): boolean =>
  a.note === b.note &&
  a.sentence === b.sentence &&
  a.url === b.url &&
  a.sense === b.sense &&
  a.card === b.card;

/** Writes the rows of `after` that differ from their place in `before`. */
export async function replaceSaved(
  tx: Transaction,
  learnerId: string,
  before: Saved[],
  after: Saved[],
): Promise<void> {
  const differs = (_: Saved, at: number): boolean => !isSame(before[at] as Saved, after[at] as Saved);
  const outdated = before.filter(differs).filter((row) => !isBlank(row));
  for (const lemmas of batches(outdated.map(({ lemma }) => lemma))) {
    await tx.savedWord.deleteMany({ where: { learnerId, lemma: { in: lemmas } } });
  }
  // In the order of the table's index, which a large import then fills page by page.
  const data = after
    .filter(differs)
    .filter((row) => !isBlank(row))
    .sort((a, b) => (a.lemma < b.lemma ? -1 : 1));
  await insertRows(
    tx,
    "SavedWord",
    data.map((row) => ({ ...row, learnerId })),
  );
}

/** The row and the answer, if one is needed, that give a word its new status. */
export function applyChange(
  learner: Learner,
  before: Saved,
  { status, ...kept }: WordChange,
): [Saved, Answer?] {
  const { lemma } = before;
  const was = statusOf(learner, before);
  if (status === null) return [blank(lemma), was ? { lemma, known: null, source: "import" } : undefined];
  if (status === was) return [{ ...before, ...kept }];
  const known = status === "known";
  return [
    { ...before, ...(status === "learning" ? newCard() : NO_CARD), ...kept },
    // Words picked out by hand are no sample of what the learner knows, any more than an imported list is.
    learner.model.answers.get(lemma) === known ? undefined : { lemma, known, source: "import" },
  ];
}

export function createWordStore(db: Database, learners: Learners): WordStore {
  async function change(learner: Learner, given: WordChange[]): Promise<void> {
    const changes = [...new Map(given.map((one) => [one.lemma, one])).values()];
    const lemmas = changes.map(({ lemma }) => lemma);
    await learners.update(
      learner.id,
      async (tx, current) => {
        const before = await savedWords(tx, learner.id, lemmas);
        const applied = changes.map((one, at) => applyChange(current, before[at] as Saved, one));
        await replaceSaved(
          tx,
          learner.id,
          before,
          applied.map(([saved]) => saved),
        );
        return applied.flatMap(([, answer]) => answer ?? []);
      },
      changes,
    );
  }

  return {
    async find(learner, { search, status }) {
      const where = { learnerId: learner.id, card: { not: null } };
      const learning = new Set(
        (await db.savedWord.findMany({ where, select: { lemma: true } })).map((row) => row.lemma),
      );
      const typed = search.trim().toLowerCase();
      const noted = await db.savedWord.findMany({
        where: { learnerId: typed && learner.id, note: { not: "" } },
        select: { lemma: true, note: true },
      });
      const exact = new Set([
        lemmaOf(typed),
        ...noted.filter(({ note }) => note.toLowerCase().includes(typed)).map((row) => row.lemma),
      ]);
      const counts = { learning: 0, unknown: 0, known: 0 };
      const lemmas: string[] = [];
      for (const lemma of new Set(learner.log.map((answer) => answer.lemma).reverse())) {
        const known = learner.model.answers.get(lemma);
        if (known === undefined || !(lemma.includes(typed) || exact.has(lemma))) continue;
        const found = learning.has(lemma) ? "learning" : known ? "known" : "unknown";
        counts[found]++;
        if (!status || status === found) lemmas.push(lemma);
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
      const listed = lemmas.filter((lemma) => learner.model.answers.has(lemma));
      await change(
        learner,
        listed.map((lemma) => ({ lemma, status: status === "forget" ? null : status })),
      );
    },
    async study(learner, given) {
      const words = checked(z.array(z.object({ lemma, sentence, url: sourceUrl })).max(1000), given);
      const source = (sentence: string, url: string) =>
        sentence && { sentence, url: learner.preferences.keepHistory ? url : "" };
      await change(
        learner,
        words.map(({ lemma, sentence, url }) => ({ lemma, status: "learning", ...source(sentence, url) })),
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
