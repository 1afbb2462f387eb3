// The log of answers, and the model of each learner that is derived from it and kept in memory.
import { LRUCache } from "lru-cache";
import { giveWay, slicesOf } from "@/lib/give-way";
import { checked } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import type { Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import type { Store } from "@/lib/store/store";
import type { Answer } from "@/lib/vocabulary/answers";
import { type ModelSettings, rebuildModel } from "@/lib/vocabulary/learning";
import type { LearnerModel, WordAdjustments } from "@/lib/vocabulary/model";
import { catchUp, type Derived, type LoggedAnswer, placesIn } from "./derived";
import { type Preferences, preferencesSchema, readPreferences } from "./preferences";

export type { LoggedAnswer };

const MAX_ANSWERS = 2_000_000;
const ANSWERS_IN_MEMORY = 400_000;
/** A longer log is read and learnt from in stretches, so that it holds nobody up. */
const ANSWERS_AT_ONCE = 20_000;
const ROWS_PER_QUERY = 2000;
/** What a learner with no answers weighs in that memory. */
const BASE_WEIGHT = 100;
/** About what a short row takes in the database, with its keys and indexes. */
export const ROW_BYTES = 150;

export type NewAnswer = Answer & { at?: Date };

/** A person as a request sees them. An id with no row is a guest who has done nothing yet. */
export type Learner = {
  id: string;
  model: LearnerModel;
  preferences: Preferences;
  log: readonly LoggedAnswer[];
  /** Where the log has rows about the lemma, oldest first. */
  placesOf(lemma: string): number[];
  /** The import that is being applied or undone. */
  importing: string | null;
  /** The language in which they see the site. */
  locale?: string;
};

/** Asked before every write of a learner's data, outside its transaction, with about its size. It rejects to refuse. */
export type Allowance = (learnerId: string, bytes: number) => Promise<void>;

/** Runs while nothing else can change the learner, and returns the answers to append. */
type Work = (tx: Transaction, learner: Learner) => Promise<NewAnswer[]>;

export type Learners = {
  load(id: string): Promise<Learner>;
  allow: Allowance;
  /**
   * Appends the answers, and does `alongside` in the same transaction. When it resolves, all is on disk.
   * `stored` is what `alongside` writes, which counts against the allowance.
   */
  record(
    id: string,
    answers: NewAnswer[],
    alongside?: (tx: Transaction) => Promise<unknown>,
    stored?: object,
  ): Promise<void>;
  /** Like `record`, for work that depends on the learner's present state. */
  update(id: string, work: Work, stored?: object): Promise<void>;
  /** Like `update`, for a slice of an import. Its answers are not the learner's own, and no limit refuses it. */
  advance(id: string, work: Work): Promise<void>;
  /** Makes the model afresh from a log of usual length, since learning from it in slices is only approximate. */
  relearn(id: string): void;
  /** Deletes the learner with all their data, and their account if they have one. */
  erase(id: string): Promise<void>;
  scrub: Store["scrub"];
  setPreferences(id: string, change: (old: Preferences) => Partial<Preferences>): Promise<void>;
  settingsOf(preferences: Preferences): ModelSettings;
  adjustments(): WordAdjustments | undefined;
};

const sameSettings = (a: ModelSettings, b: ModelSettings): boolean =>
  a.pickedSize === b.pickedSize && a.firstLanguage === b.firstLanguage && a.adjustments === b.adjustments;

const bytesOf = (stored: object = {}, answers = 0): number =>
  Buffer.byteLength(JSON.stringify(stored)) +
  ROW_BYTES * (answers + (Array.isArray(stored) ? stored.length : 1));

export function checkAnswerCount(count: number): void {
  if (count > MAX_ANSWERS) throw new Refusal("too-many", (t) => t.errors.tooManyAnswers(MAX_ANSWERS), 413);
}

/** Starts with a write, which locks the learner's row, or SQLite's whole file, for the rest of the transaction. */
export function claim(
  tx: Transaction,
  id: string,
  answers = 0,
): Promise<{ answerCount: number; preferences: string; importing: string | null }> {
  return tx.learner.upsert({
    where: { id },
    create: { id, answerCount: answers },
    update: { answerCount: { increment: answers } },
  });
}

/** From now on these words' statuses are the learner's own, and undoing an earlier import leaves them. */
export async function markAnswered(tx: Transaction, learnerId: string, lemmas: string[]): Promise<void> {
  if (lemmas.length === 0) return;
  const imports = await tx.import.findMany({ where: { learnerId, state: "done" }, select: { id: true } });
  if (imports.length === 0) return;
  for (const keys of slicesOf(lemmas)) {
    await tx.importedItem.updateMany({
      where: { importId: { in: imports.map(({ id }) => id) }, kind: "word", key: { in: keys } },
      data: { answered: true },
    });
  }
}

/** The rows as they were stored, and the log's new length. */
type Appended = [rows: LoggedAnswer[], count: number];

async function append(tx: Transaction, learnerId: string, answers: NewAnswer[]): Promise<Appended> {
  const { answerCount } = await claim(tx, learnerId, answers.length);
  const [first, now] = [answerCount - answers.length, new Date()];
  const rows = answers.map(({ lemma, known, source, at = now }, index) => {
    return { learnerId, number: first + index, lemma, known, source, at };
  });
  await insertRows(tx, "Answer", rows);
  return [rows, answerCount];
}

async function appendOwn(tx: Transaction, learnerId: string, answers: NewAnswer[]): Promise<Appended> {
  const [rows, count] = await append(tx, learnerId, answers);
  if (answers.length > 0) checkAnswerCount(count);
  await markAnswered(
    tx,
    learnerId,
    answers.map(({ lemma }) => lemma),
  );
  return [rows, count];
}

export function createLearners(
  { db, scrub }: Store,
  adjustments: () => WordAdjustments | undefined,
  allow: Allowance = async () => {},
): Learners {
  const memory = new LRUCache<string, Derived>({ maxSize: ANSWERS_IN_MEMORY });

  const settingsOf = ({ pickedSize, firstLanguage }: Preferences): ModelSettings => ({
    pickedSize: pickedSize ?? undefined,
    firstLanguage: firstLanguage ?? undefined,
    adjustments: adjustments(),
  });

  // Most requests are from learners with no answers, who can share one model and all that is derived from it.
  const newcomers = new LRUCache<string, LearnerModel>({ max: 100 });
  function newcomer(settings: ModelSettings): LearnerModel {
    const key = `${settings.pickedSize} ${settings.firstLanguage}`;
    const known = newcomers.get(key);
    const model = known && known.adjustments === settings.adjustments ? known : rebuildModel([], settings);
    newcomers.set(key, model);
    return model;
  }

  function derivedFor(id: string, createdAt: number, answerCount: number, settings: ModelSettings): Derived {
    const kept = memory.get(id);
    const isCurrent = kept && sameSettings(kept.settings, settings);
    // A guest's id is used again after their data was deleted or became an account's.
    const isUsable = kept?.createdAt === createdAt && (isCurrent || kept.log.length <= ANSWERS_AT_ONCE);
    if (isUsable && !isCurrent) Object.assign(kept, { settings, model: rebuildModel(kept.log, settings) });
    const derived = isUsable
      ? kept
      : { createdAt, settings, log: [], last: new Map(), previous: [], model: newcomer(settings) };
    // The size is only taken when the key is new.
    memory.delete(id);
    memory.set(id, derived, { size: Math.min(BASE_WEIGHT + answerCount, ANSWERS_IN_MEMORY / 2) });
    return derived;
  }

  async function readOn(
    from: Transaction,
    learnerId: string,
    derived: Derived,
    answerCount: number,
  ): Promise<void> {
    const had = derived.log.length;
    const end = Math.min(answerCount, had + (had === 0 ? ANSWERS_AT_ONCE : ROWS_PER_QUERY));
    const rows: LoggedAnswer[] = [];
    for (let number = had; number < end; number += ROWS_PER_QUERY) {
      if (answerCount - had > ROWS_PER_QUERY && from === db) await giveWay();
      const page = await from.answer.findMany({
        where: { learnerId, number: { gte: number, lt: number + ROWS_PER_QUERY } },
        orderBy: { number: "asc" },
        select: { lemma: true, known: true, source: true, at: true },
      });
      rows.push(...(page as LoggedAnswer[]));
    }
    // Another request may have taken in some of them meanwhile.
    catchUp(derived, rows.slice(derived.log.length - had));
  }

  async function load(id: string, from: Transaction = db): Promise<Learner> {
    const row = await from.learner.findUnique({ where: { id } });
    const preferences = readPreferences(row?.preferences);
    const settings = settingsOf(preferences);
    if (!row)
      return { id, preferences, model: newcomer(settings), log: [], placesOf: () => [], importing: null };

    const { createdAt, answerCount, importing } = row;
    const derived = derivedFor(id, createdAt.getTime(), answerCount, settings);
    // It also ends when nothing more comes, as the learner may be deleted meanwhile.
    for (let had = -1; had < derived.log.length && derived.log.length < answerCount; ) {
      had = derived.log.length;
      await readOn(from, id, derived, answerCount);
    }
    const { model, log } = derived;
    return { id, preferences, model, log, placesOf: (lemma) => placesIn(derived, lemma), importing };
  }

  /** This spares reading the rows back. */
  function remember(id: string, [rows, count]: Appended): void {
    const derived = memory.get(id);
    if (derived?.log.length === count - rows.length) catchUp(derived, rows);
  }

  return {
    load,
    settingsOf,
    adjustments,
    allow,
    scrub,
    async record(id, answers, alongside, stored) {
      await allow(id, bytesOf(stored, answers.length));
      const appended = await db.$transaction(async (tx) => {
        const appended = await appendOwn(tx, id, answers);
        await alongside?.(tx);
        return appended;
      });
      // Many answers are left to `load`, which learns from them in stretches.
      if (answers.length === 1) remember(id, appended);
    },
    async update(id, work, stored) {
      await allow(id, bytesOf(stored));
      await db.$transaction(async (tx) => {
        await claim(tx, id);
        await appendOwn(tx, id, await work(tx, await load(id, tx)));
      });
    },
    async advance(id, work) {
      // A long log that has left the memory must not be read while the database is locked.
      if (!memory.has(id)) await load(id);
      const appended = await db.$transaction(async (tx): Promise<Appended> => {
        const locked = await tx.learner.updateMany({
          where: { id },
          data: { answerCount: { increment: 0 } },
        });
        const answers = locked.count > 0 ? await work(tx, await load(id, tx)) : [];
        return answers.length > 0 ? append(tx, id, answers) : [[], 0];
      });
      remember(id, appended);
    },
    relearn(id) {
      const derived = memory.get(id);
      if (derived && derived.log.length <= ANSWERS_AT_ONCE)
        derived.model = rebuildModel(derived.log, derived.settings);
    },
    async erase(id) {
      await db.learner.deleteMany({ where: { id } });
      memory.delete(id);
      await scrub();
    },
    async setPreferences(id, change) {
      await allow(id, ROW_BYTES);
      await db.$transaction(async (tx) => {
        const old = readPreferences((await claim(tx, id)).preferences);
        const preferences = JSON.stringify(checked(preferencesSchema, { ...old, ...change(old) }));
        await tx.learner.update({ where: { id }, data: { preferences } });
      });
    },
  };
}
