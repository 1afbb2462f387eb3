// Takes in word lists and archives, all or nothing, and takes them out again.
import { randomUUID } from "node:crypto";
import { Refusal } from "@/lib/refusal";
import type { Database, Transaction } from "@/lib/store/database";
import type { Answer } from "@/lib/vocabulary/answers";
import type { WordList, WordStatus } from "@/lib/word-lists/types";
import { type Archive, archiveOf } from "./archive";
import { type Plan, planArchive, planList } from "./import-plan";
import type { Learner, Learners } from "./learners";
import type { Preferences } from "./preferences";
import { documentIdOf, MAX_DOCUMENTS } from "./target";
import { blank, isBlank, isSame, replaceSaved, type Saved, savedWords } from "./words";

const UNDOABLE_IMPORTS = 10;

export type Importable = { list: WordList } | { archive: Archive };
export type PastImport = { id: string; name: string; at: Date; changed: number };

/** `logLength` is the log's length just after the import. Words answered since then are left as they are. */
type Undo = {
  logLength: number;
  words: { known: boolean | null; before: Saved; after: Saved }[];
  preferences: Preferences | null;
  documents: string[];
  visits: string[];
};

/** Most of a large import's fields are empty, and are left out. */
const packed = (undo: Undo): string =>
  JSON.stringify({
    ...undo,
    words: undo.words.map(({ known, before, after }) => ({
      known,
      before: filled(before),
      after: filled(after),
    })),
  });

const filled = (row: Saved): Partial<Saved> => (isBlank(row) ? { lemma: row.lemma } : row);

function unpacked(json: string): Undo {
  const undo: Undo = JSON.parse(json);
  const whole = (row: Saved): Saved => ({
    ...blank(row.lemma),
    ...row,
    dueAt: row.dueAt ? new Date(row.dueAt) : null,
  });
  return {
    ...undo,
    words: undo.words.map(({ known, before, after }) => ({
      known,
      before: whole(before),
      after: whole(after),
    })),
  };
}

export type Imports = {
  plan(learner: Learner, file: Importable, unstated: WordStatus): Promise<Plan>;
  apply(learner: Learner, name: string, file: Importable, unstated: WordStatus): Promise<Plan>;
  past(learner: Learner): Promise<PastImport[]>;
  undo(learner: Learner, id: string): Promise<void>;
  /** Adds a guest's words and texts to an account, and deletes the guest. */
  merge(guest: Learner, account: Learner): Promise<void>;
};

const planFor = (db: Transaction, learner: Learner, file: Importable, unstated: WordStatus): Promise<Plan> =>
  "list" in file ? planList(db, learner, file.list, unstated) : planArchive(db, learner, file.archive, true);

const setPreferences = (tx: Transaction, id: string, preferences: Preferences): Promise<unknown> =>
  tx.learner.update({ where: { id }, data: { preferences: JSON.stringify(preferences) } });

async function write(tx: Transaction, learnerId: string, plan: Plan): Promise<void> {
  if ((await tx.document.count({ where: { learnerId } })) + plan.documents.length > MAX_DOCUMENTS) {
    throw new Refusal("too-many", (t) => t.errors.tooManyDocuments(MAX_DOCUMENTS), 413);
  }
  await replaceSaved(
    tx,
    learnerId,
    plan.words.map(({ before }) => before),
    plan.words.map(({ after }) => after),
  );
  await tx.document.createMany({ data: plan.documents.map((document) => ({ ...document, learnerId })) });
  await tx.visit.createMany({ data: plan.visits.map((visit) => ({ ...visit, learnerId })) });
  await tx.senseChoice.createMany({ data: plan.senses.map((sense) => ({ ...sense, learnerId })) });
  if (plan.preferences) await setPreferences(tx, learnerId, plan.preferences);
}

async function keepUndo(tx: Transaction, learner: Learner, name: string, plan: Plan): Promise<void> {
  const undo: Undo = {
    logLength: learner.log.length + plan.answers.length,
    words: plan.words.map(({ before, after }) => ({
      known: learner.model.answers.get(before.lemma) ?? null,
      before,
      after,
    })),
    preferences: plan.preferences && learner.preferences,
    documents: plan.documents.map(({ id }) => id),
    visits: plan.visits.map(({ target }) => target),
  };
  const learnerId = learner.id;
  await tx.import.create({
    data: { id: randomUUID(), learnerId, name, changed: plan.words.length, undo: packed(undo) },
  });
  const old = await tx.import.findMany({
    where: { learnerId },
    select: { id: true },
    orderBy: { at: "desc" },
    skip: UNDOABLE_IMPORTS,
  });
  await tx.import.deleteMany({ where: { id: { in: old.map(({ id }) => id) } } });
}

async function takeOut(tx: Transaction, learner: Learner, undo: Undo): Promise<Answer[]> {
  const learnerId = learner.id;
  const since = learner.log.slice(undo.logLength);
  // Undoing a later import leaves rows in the log too, but does not make a word the learner's own.
  const answeredSince = new Set(since.filter(({ source }) => source !== "import").map(({ lemma }) => lemma));
  const words = undo.words.filter(({ before }) => !answeredSince.has(before.lemma));
  const now = await savedWords(
    tx,
    learnerId,
    words.map(({ before }) => before.lemma),
  );
  const restored = words.map(({ before, after }, at) => {
    const current = now[at] as Saved;
    if (isSame(current, after)) return before;
    return { ...before, note: current.note === after.note ? before.note : current.note };
  });
  await replaceSaved(tx, learnerId, now, restored);
  await tx.document.deleteMany({ where: { learnerId, id: { in: undo.documents } } });
  for (const target of undo.visits) await tx.visit.deleteMany({ where: { learnerId, target } });
  if (undo.preferences) await setPreferences(tx, learnerId, undo.preferences);
  return words
    .filter(({ known, before }) => known !== (learner.model.answers.get(before.lemma) ?? null))
    .map(({ known, before }) => ({ lemma: before.lemma, known, source: "import" }));
}

const withoutHistory = (archive: Archive): Archive => ({
  ...archive,
  words: archive.words.map((word) => ({ ...word, url: "" })),
  visits: archive.visits.filter(({ target }) => documentIdOf(target)),
  senses: archive.senses.filter(({ target }) => documentIdOf(target)),
});

const withLevelOf = (guest: Preferences, account: Preferences): Preferences => ({
  ...account,
  firstLanguage: account.firstLanguage ?? guest.firstLanguage,
  ...(account.pickedSize === null &&
    !account.placementSeen && { pickedSize: guest.pickedSize, placementSeen: guest.placementSeen }),
});

export function createImports(db: Database, learners: Learners): Imports {
  return {
    plan: (learner, file, unstated) => planFor(db, learner, file, unstated),
    async apply({ id }, name, file, unstated) {
      let plan: Plan | undefined;
      await learners.allow(id, JSON.stringify(file).length);
      await learners.update(id, async (tx, learner) => {
        plan = await planFor(tx, learner, file, unstated);
        if (plan.isEmpty) return [];
        await write(tx, id, plan);
        await keepUndo(tx, learner, name, plan);
        return plan.answers;
      });
      return plan as Plan;
    },
    past: ({ id: learnerId }) =>
      db.import.findMany({
        where: { learnerId },
        select: { id: true, name: true, at: true, changed: true },
        orderBy: { at: "desc" },
      }),
    undo: ({ id: learnerId }, id) =>
      learners.update(learnerId, async (tx, learner) => {
        const past = await tx.import.findFirst({ where: { id, learnerId } });
        if (!past?.undo) return [];
        await tx.import.delete({ where: { id } });
        return takeOut(tx, learner, unpacked(past.undo));
      }),
    async merge(guest, { id }) {
      const archive = await archiveOf(db, guest);
      await learners.update(id, async (tx, learner) => {
        const plan = await planArchive(
          tx,
          learner,
          learner.preferences.keepHistory ? archive : withoutHistory(archive),
          false,
        );
        plan.preferences = withLevelOf(guest.preferences, learner.preferences);
        await write(tx, id, plan);
        await tx.learner.deleteMany({ where: { id: guest.id } });
        return plan.answers;
      });
    },
  };
}
