// The log of answers, and the model of each learner that is derived from it and kept in memory.
import { LRUCache } from "lru-cache";
import { checked } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import type { Database, Transaction } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import type { Answer } from "@/lib/vocabulary/answers";
import { type ModelSettings, rebuildModel, updateBelief } from "@/lib/vocabulary/learning";
import type { LearnerModel, WordAdjustments } from "@/lib/vocabulary/model";
import { type Preferences, preferencesSchema, readPreferences } from "./preferences";

export const MAX_ANSWERS = 2_000_000;
const ANSWERS_IN_MEMORY = 400_000;
/** With fewer, one answer moves the belief too far for a one-step update, and a rebuild is cheap. */
const FEW_ANSWERS = 50;
/** What a learner with no answers weighs in that memory. */
const BASE_WEIGHT = 100;
const ROW_BYTES = 150;

export type LoggedAnswer = Answer & { at: Date };
type NewAnswer = Answer & { at?: Date };

/** A person as a request sees them. An id with no row is a guest who has done nothing yet. */
export type Learner = {
  id: string;
  model: LearnerModel;
  preferences: Preferences;
  log: readonly LoggedAnswer[];
  /** The language in which they see the site. */
  locale?: string;
};

/** Asked before every write of a learner's data, outside its transaction, with about its size. It rejects to refuse. */
export type Allowance = (learnerId: string, bytes: number) => Promise<void>;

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
  /** Like `record`, for work that depends on the learner's present state. It returns the answers to append. */
  update(
    id: string,
    work: (tx: Transaction, learner: Learner) => Promise<NewAnswer[]>,
    stored?: object,
  ): Promise<void>;
  /** Deletes the learner with all their data, and their account if they have one. */
  erase(id: string): Promise<void>;
  setPreferences(id: string, change: (old: Preferences) => Partial<Preferences>): Promise<void>;
  settingsOf(preferences: Preferences): ModelSettings;
  adjustments(): WordAdjustments | undefined;
};

type Derived = {
  createdAt: number;
  settings: ModelSettings;
  log: LoggedAnswer[];
  byLemma: Map<string, Answer[]>;
  model: LearnerModel;
};

const sameSettings = (a: ModelSettings, b: ModelSettings): boolean =>
  a.pickedSize === b.pickedSize && a.firstLanguage === b.firstLanguage && a.adjustments === b.adjustments;

/** Takes in new rows at a cost that does not depend on how many came before. */
function catchUp(derived: Derived, rows: LoggedAnswer[]): void {
  const { log, byLemma, model } = derived;
  const earlier = [...new Set(rows.map(({ lemma }) => lemma))].flatMap((lemma) => byLemma.get(lemma) ?? []);
  const belief = log.length >= FEW_ANSWERS ? updateBelief(model, rows, earlier) : undefined;
  // Changed in place, as a copy would cost as much as all the earlier answers.
  const answers = belief && (model.answers as Map<string, boolean>);
  for (const row of rows) {
    log.push(row);
    if (!byLemma.get(row.lemma)?.push(row)) byLemma.set(row.lemma, [row]);
    if (row.known === null) answers?.delete(row.lemma);
    else answers?.set(row.lemma, row.known);
  }
  derived.model = belief ? { ...model, belief } : rebuildModel(log, derived.settings);
}

/** Starts with a write, which locks the learner's row, or SQLite's whole file, for the rest of the transaction. */
function claim(
  tx: Transaction,
  id: string,
  answers: number,
): Promise<{ answerCount: number; preferences: string }> {
  return tx.learner.upsert({
    where: { id },
    create: { id, answerCount: answers },
    update: { answerCount: { increment: answers } },
  });
}

async function append(tx: Transaction, learnerId: string, answers: NewAnswer[]): Promise<void> {
  const { answerCount } = await claim(tx, learnerId, answers.length);
  if (answers.length === 0) return;
  if (answerCount > MAX_ANSWERS)
    throw new Refusal("too-many", (t) => t.errors.tooManyAnswers(MAX_ANSWERS), 413);
  const [first, now] = [answerCount - answers.length, new Date()];
  const data = answers.map(({ lemma, known, source, at = now }, index) => {
    return { learnerId, number: first + index, lemma, known, source, at };
  });
  await insertRows(tx, "Answer", data);
}

/** About what the rows take in the database, with their keys and indexes. */
const bytesOf = (stored: object = {}, answers = 0): number =>
  Buffer.byteLength(JSON.stringify(stored)) +
  ROW_BYTES * (answers + (Array.isArray(stored) ? stored.length : 1));

export function createLearners(
  db: Database,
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

  async function load(id: string, from: Transaction = db): Promise<Learner> {
    const row = await from.learner.findUnique({ where: { id } });
    const preferences = readPreferences(row?.preferences);
    const settings = settingsOf(preferences);
    if (!row) return { id, preferences, model: newcomer(settings), log: [] };

    let derived = memory.get(id);
    // A guest's id is used again after their data was deleted or became an account's.
    if (derived?.createdAt !== row.createdAt.getTime()) {
      const model = newcomer(settings);
      derived = { createdAt: row.createdAt.getTime(), settings, log: [], byLemma: new Map(), model };
    }
    if (row.answerCount > derived.log.length) {
      const had = derived.log.length;
      const rows = await from.answer.findMany({
        where: { learnerId: id, number: { gte: had } },
        orderBy: { number: "asc" },
        select: { lemma: true, known: true, source: true, at: true },
      });
      // Another request may have taken in some of them meanwhile.
      catchUp(derived, rows.slice(derived.log.length - had) as LoggedAnswer[]);
    }
    if (!sameSettings(derived.settings, settings)) {
      Object.assign(derived, { settings, model: rebuildModel(derived.log, settings) });
    }
    // The size is only taken when the key is new.
    memory.delete(id);
    memory.set(id, derived, { size: Math.min(BASE_WEIGHT + derived.log.length, ANSWERS_IN_MEMORY / 2) });
    return { id, preferences, model: derived.model, log: derived.log };
  }

  return {
    load,
    settingsOf,
    adjustments,
    allow,
    async record(id, answers, alongside, stored) {
      await allow(id, bytesOf(stored, answers.length));
      await db.$transaction(async (tx) => {
        await append(tx, id, answers);
        await alongside?.(tx);
      });
    },
    async update(id, work, stored) {
      await allow(id, bytesOf(stored));
      await db.$transaction(async (tx) => {
        await claim(tx, id, 0);
        await append(tx, id, await work(tx, await load(id, tx)));
      });
    },
    async erase(id) {
      await db.learner.deleteMany({ where: { id } });
      memory.delete(id);
    },
    async setPreferences(id, change) {
      await allow(id, ROW_BYTES);
      await db.$transaction(async (tx) => {
        const old = readPreferences((await claim(tx, id, 0)).preferences);
        const preferences = JSON.stringify(checked(preferencesSchema, { ...old, ...change(old) }));
        await tx.learner.update({ where: { id }, data: { preferences } });
      });
    },
  };
}
